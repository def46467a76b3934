package dev.colonnade.ecs.inspector.browse;

import dev.colonnade.ecs.ComponentType;
import dev.colonnade.ecs.Entity;
import dev.colonnade.ecs.inspector.access.EntityIds;
import dev.colonnade.ecs.inspector.access.LinkCursor;
import dev.colonnade.ecs.inspector.access.RuntimeAccess;
import dev.colonnade.ecs.inspector.executor.Job;
import dev.colonnade.ecs.inspector.field.FieldWatches;
import dev.colonnade.ecs.inspector.field.ShownFields;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.function.BooleanSupplier;
import java.util.function.ToLongFunction;
import org.jspecify.annotations.Nullable;

/** Reads one entity, once a cursor has reached the requested page of each multiple relation. */
public final class EntityDetailJob implements Job<EntityDetail> {
  private final RuntimeAccess runtime;
  private final FieldWatches watches;
  private final long id;
  private final ToLongFunction<String> linkOffsets;
  private final Map<ComponentType<?, ?>, LinkCursor> cursors = new HashMap<>();
  private @Nullable EntityDetail detail;

  /**
   * {@code linkOffsets} maps the class name of a multiple relation to the offset of a link on the
   * requested page. An offset past the last link selects the last page.
   */
  public EntityDetailJob(
      RuntimeAccess runtime, FieldWatches watches, long id, ToLongFunction<String> linkOffsets) {
    this.runtime = runtime;
    this.watches = watches;
    this.id = id;
    this.linkOffsets = linkOffsets;
  }

  @Override
  public boolean runSlice(BooleanSupplier hasTime) {
    Entity entity = EntityIds.requireAlive(runtime.getWorld(), id);
    List<ComponentType<?, ?>> components = ShownFields.sortByName(entity.components());
    for (ComponentType<?, ?> component : components) {
      if (component.showInEditor() && RuntimeAccess.isMultiple(component)) {
        LinkCursor cursor =
            cursors.computeIfAbsent(component, _ -> new LinkCursor(runtime, component, id));
        long offset = linkOffsets.applyAsLong(component.type().getName());
        if (!cursor.seekOffset(Page.alignOffset(offset, cursor.getLinkCount()), hasTime)) {
          return false;
        }
      }
    }
    detail =
        EntityDetail.readDetail(
            runtime,
            entity,
            components.stream()
                .map(component ->
                    ComponentDetail.readDetail(watches, entity, component, cursors.get(component)))
                .toList());
    return true;
  }

  @Override
  public EntityDetail getResult() {
    return Objects.requireNonNull(detail);
  }
}
