package dev.colonnade.ecs.inspector.route;

import dev.colonnade.ecs.Prefab;
import dev.colonnade.ecs.World;
import dev.colonnade.ecs.inspector.access.RuntimeAccess;
import dev.colonnade.ecs.inspector.control.FrameController;
import dev.colonnade.ecs.inspector.executor.WorldExecutor;
import dev.colonnade.ecs.inspector.http.Request;
import dev.colonnade.ecs.inspector.http.Route;
import dev.colonnade.ecs.inspector.resource.FieldEdit;
import dev.colonnade.ecs.inspector.resource.ResourceEditor;
import dev.colonnade.ecs.inspector.resource.StateEditor;
import java.util.Map;
import java.util.stream.Stream;

/** The page's HTTP API. */
public final class Routes {
  private Routes() {}

  /**
   * Returns the routes by method and path. {@code prefabs} is read by each request that needs it.
   */
  public static Map<String, Route> createRoutes(
      RuntimeAccess runtime,
      WorldExecutor executor,
      FrameController controller,
      Map<String, Prefab<?>> prefabs) {
    RouteTable table = new RouteTable(executor);
    addFrameRoutes(table, controller);
    addResourceRoutes(table, runtime.getWorld());
    new BrowseRoutes(runtime, executor, controller.watches).addTo(table);
    new EntityRoutes(runtime, controller, prefabs).addTo(table);
    return Map.copyOf(table.routes);
  }

  private static void addFrameRoutes(RouteTable table, FrameController controller) {
    table.addQuery(
        "status",
        request ->
            controller.readStatus(
                table.executor.getClockMillis(), request.getLong("after", Long.MAX_VALUE)));
    table.addCommand("pause", request -> controller.setPaused(request.getBoolean("enabled")));
    table.addCommand("step", _ -> controller.stepForward());
    table.addCommand("step-back", _ -> controller.stepBackward());
    table.addCommand(
        "record", request -> controller.history.setEnabled(request.getBoolean("enabled")));
    table.addCommand(
        "switch",
        request ->
            controller.schedule.setEnabled(
                request.getLong("id", -1), request.getBoolean("enabled")));
  }

  private static void addResourceRoutes(RouteTable table, World world) {
    ResourceEditor resources = new ResourceEditor(world);
    StateEditor states = new StateEditor(world);
    table.addQuery(
        "resources",
        _ ->
            Stream.concat(states.listStates().stream(), resources.listResources().stream())
                .toList());
    table.addQuery(
        "state-form",
        request ->
            states.createForm(request.getString("id"), request.getString("type")).describeFields());
    table.addCommand(
        "set-state",
        request ->
            states.enterState(
                request.getString("id"),
                request.getString("type"),
                request.getStringMap("fields")));
    table.addCommandWithResult(
        "edit-state", request -> states.setField(request.getString("id"), parseEdit(request)));
    table.addCommandWithResult(
        "edit-resource",
        request -> resources.setField(request.getString("id"), parseEdit(request)));
  }

  private static FieldEdit parseEdit(Request request) {
    return new FieldEdit(
        request.getString("valueType"),
        request.getString("field"),
        request.getNullableString("value"));
  }
}
