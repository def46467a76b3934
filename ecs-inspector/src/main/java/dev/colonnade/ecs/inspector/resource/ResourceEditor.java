package dev.colonnade.ecs.inspector.resource;

import dev.colonnade.ecs.World;
import dev.colonnade.ecs.inspector.field.FieldValue;
import dev.colonnade.ecs.inspector.http.HttpException;
import dev.colonnade.ecs.spi.Backend;
import java.util.Comparator;
import java.util.List;

/** Lists and edits a world's resources. World's thread only. */
public final class ResourceEditor {
  private final World world;

  public ResourceEditor(World world) {
    this.world = world;
  }

  /** Returns the shown resources and then the hidden ones, each by name. */
  public List<ResourceDetail> listResources() {
    return Backend.of(world).getResources().entrySet().stream()
        .map(entry ->
            ResourceDetail.readDetail("resource", entry.getKey(), entry.getValue(), List.of()))
        .sorted(
            Comparator.comparing((ResourceDetail resource) -> !resource.shown())
                .thenComparing(ResourceDetail::name))
        .toList();
  }

  public FieldValue setField(String className, FieldEdit edit) {
    for (Class<?> type : Backend.of(world).getResources().keySet()) {
      if (type.getName().equals(className)) {
        return editResource(type, edit);
      }
    }
    throw new HttpException(
        HttpException.NOT_FOUND, "The world has no resource " + className + ".");
  }

  private <T> FieldValue editResource(Class<T> type, FieldEdit edit) {
    return edit.applyTo(
        type, world.resource(type), world, edited -> world.setResource(type, edited));
  }
}
