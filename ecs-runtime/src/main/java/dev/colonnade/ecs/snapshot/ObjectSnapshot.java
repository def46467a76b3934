package dev.colonnade.ecs.snapshot;

import dev.colonnade.ecs.event.EventSnapshot;
import dev.colonnade.ecs.module.ImportedModule;
import dev.colonnade.ecs.value.GraphSnapshot;
import java.util.ArrayList;
import java.util.List;

/**
 * The part of a snapshot that holds the user's objects. The graph's roots are the resources, then
 * the modules, then the values of the columns, then the unread events.
 */
final class ObjectSnapshot {
  /**
   * A column with values that a restore replaces.
   *
   * @param componentIndex the component's index in its table
   * @param column the column's index in the component, or {@link #WHOLE_RECORD}
   * @param firstRoot the index of the graph's root for row 0
   */
  record ReplacedColumn(int tableIndex, int componentIndex, int column, int firstRoot) {
    static final int WHOLE_RECORD = -1;
  }

  final GraphSnapshot graph = new GraphSnapshot();
  final List<Class<?>> resourceTypes = new ArrayList<>();
  final List<ImportedModule<?>> copiedModules = new ArrayList<>();
  final List<ReplacedColumn> replacedColumns = new ArrayList<>();
  final EventSnapshot events = new EventSnapshot();

  void clearState() {
    graph.clearState();
    resourceTypes.clear();
    copiedModules.clear();
    replacedColumns.clear();
    events.clearState();
  }
}
