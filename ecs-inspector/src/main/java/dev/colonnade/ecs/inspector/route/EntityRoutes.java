package dev.colonnade.ecs.inspector.route;

import dev.colonnade.ecs.Entity;
import dev.colonnade.ecs.Prefab;
import dev.colonnade.ecs.World;
import dev.colonnade.ecs.inspector.access.EntityIds;
import dev.colonnade.ecs.inspector.access.RuntimeAccess;
import dev.colonnade.ecs.inspector.access.StoredValue;
import dev.colonnade.ecs.inspector.control.EntityCommands;
import dev.colonnade.ecs.inspector.control.FrameController;
import dev.colonnade.ecs.inspector.field.ShownFields;
import dev.colonnade.ecs.inspector.http.HttpException;
import dev.colonnade.ecs.inspector.http.Request;
import java.util.List;
import java.util.Map;

/** The commands that spawn and change entities, and the choices that the page offers for them. */
final class EntityRoutes {
  private final RuntimeAccess runtime;
  private final World world;
  private final FrameController controller;
  private final Map<String, Prefab<?>> prefabs;
  private final EntityCommands commands;

  EntityRoutes(RuntimeAccess runtime, FrameController controller, Map<String, Prefab<?>> prefabs) {
    this.runtime = runtime;
    this.controller = controller;
    this.prefabs = prefabs;
    world = runtime.getWorld();
    commands = new EntityCommands(runtime);
  }

  void addTo(RouteTable table) {
    table.addQuery("prefabs", _ -> List.copyOf(prefabs.keySet()));
    table.addQuery("components", _ -> listAddableComponents());
    table.addQuery(
        "link-form",
        request -> commands.createLinkForm(request.getString("component")).describeFields());
    table.addCommandWithResult("spawn", request -> describeSpawn(spawnEntity(request)));
    table.addCommandWithResult("copy", request -> describeSpawn(requireEntity(request).copy()));
    table.addCommand("despawn", request -> requireEntity(request).despawn());
    table.addCommand("enable", this::setEnabled);
    table.addCommand(
        "add",
        request ->
            commands.addComponent(
                requireEntity(request),
                request.getString("component"),
                request.getStringMap("fields")));
    table.addCommand("remove", request -> requireValue(request).removeFromEntity());
    table.addCommand("watch", this::setWatched);
    table.addCommandWithResult(
        "parent",
        request -> commands.setParent(requireEntity(request), request.getNullableString("value")));
    table.addCommandWithResult(
        "edit",
        request ->
            commands.setField(
                requireValue(request),
                request.getString("field"),
                request.getNullableString("value")));
  }

  private Object listAddableComponents() {
    return ShownFields.sortByName(runtime.getRegisteredComponents()).stream()
        .filter(EntityCommands::isAddable)
        .map(component ->
            Map.of(
                "id", component.type().getName(),
                "name", component.key(),
                "relation", RuntimeAccess.isRelation(component),
                "multiple", RuntimeAccess.isMultiple(component)))
        .toList();
  }

  private Entity spawnEntity(Request request) {
    String name = request.getString("prefab", "");
    if (name.isEmpty()) {
      return world.spawn();
    }
    Prefab<?> prefab = prefabs.get(name);
    if (prefab == null) {
      throw new HttpException(
          HttpException.NOT_FOUND, "The inspector has no prefab \"" + name + "\". Call addPrefab.");
    }
    return world.spawn(prefab).root();
  }

  private static Object describeSpawn(Entity entity) {
    return Map.of("id", EntityIds.formatId(entity.id()));
  }

  private void setEnabled(Request request) {
    if (request.getBoolean("enabled")) {
      requireEntity(request).enable();
    } else {
      requireEntity(request).disable();
    }
  }

  private void setWatched(Request request) {
    controller.watches.setWatched(requireValue(request), request.getBoolean("enabled"));
    controller.startProfiling();
  }

  private Entity requireEntity(Request request) {
    return EntityIds.requireAlive(world, EntityIds.parseId(request.getString("id")));
  }

  private StoredValue requireValue(Request request) {
    String target = request.getString("target", "");
    return ShownFields.requireValue(
        requireEntity(request),
        request.getString("component"),
        target.isEmpty() ? null : EntityIds.requireAlive(world, EntityIds.parseId(target)));
  }
}
