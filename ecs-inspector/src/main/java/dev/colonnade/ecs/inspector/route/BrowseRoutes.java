package dev.colonnade.ecs.inspector.route;

import dev.colonnade.ecs.ComponentType;
import dev.colonnade.ecs.inspector.access.EntityIds;
import dev.colonnade.ecs.inspector.access.RuntimeAccess;
import dev.colonnade.ecs.inspector.browse.ChildScanJob;
import dev.colonnade.ecs.inspector.browse.EntityDetailJob;
import dev.colonnade.ecs.inspector.browse.EntityScanJob;
import dev.colonnade.ecs.inspector.browse.TableReport;
import dev.colonnade.ecs.inspector.browse.TableScanJob;
import dev.colonnade.ecs.inspector.executor.WorldExecutor;
import dev.colonnade.ecs.inspector.field.FieldWatches;
import dev.colonnade.ecs.inspector.http.Request;
import java.util.List;

/** The reads of entities and tables, which may take several frames. */
record BrowseRoutes(RuntimeAccess runtime, WorldExecutor executor, FieldWatches watches) {
  void addTo(RouteTable table) {
    table.addSlicedQuery("entities", this::getEntities);
    table.addSlicedQuery("children", this::getChildren);
    table.addSlicedQuery("entity", this::getEntity);
    table.addSlicedQuery("tables", this::getTables);
  }

  private Object getEntities(Request request) {
    String search = request.getString("search", "");
    List<ComponentType<?, ?>> components =
        search.isBlank() ? List.of() : executor.runTask(runtime::getRegisteredComponents);
    return executor.runJob(
        new EntityScanJob(
            runtime, search, components, request.getLong("offset", 0), parseAnchor(request)));
  }

  private Object getChildren(Request request) {
    long parentId = EntityIds.parseId(request.getString("id"));
    return executor.runJob(
        new ChildScanJob(runtime, parentId, request.getLong("offset", 0), parseAnchor(request)));
  }

  private static long parseAnchor(Request request) {
    return EntityIds.findId(request.getString("anchor", ""));
  }

  private Object getEntity(Request request) {
    long id = EntityIds.parseId(request.getString("id"));
    return executor.runJob(
        new EntityDetailJob(
            runtime, watches, id, className -> request.getLong("links:" + className, 0)));
  }

  private Object getTables(Request request) {
    return TableReport.createReport(
        executor.runJob(new TableScanJob(runtime)),
        request.getString("sort", "bytes"),
        !request.getString("order", "descending").equals("ascending"),
        request.getLong("offset", 0));
  }
}
