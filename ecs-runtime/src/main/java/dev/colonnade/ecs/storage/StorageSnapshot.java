package dev.colonnade.ecs.storage;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;

/** A copy of everything that a {@link Storage} holds. Reference fields are copied as references. */
public final class StorageSnapshot {
  private final Storage storage;
  private final EntityIndex entities;
  private final ChangeReaderSnapshot readers;

  /** In the order of the active tables. */
  private final List<TableSnapshot> tables = new ArrayList<>();

  /** By component id. */
  private final List<ComponentSnapshot> components = new ArrayList<>();

  public StorageSnapshot(Storage storage) {
    this.storage = storage;
    this.entities = storage.entities.createEmptyCopy();
    this.readers = new ChangeReaderSnapshot(storage);
  }

  public void save() {
    entities.copyFrom(storage.entities);
    readers.save();
    List<Table> active = storage.tables.getActive();
    while (tables.size() > active.size()) {
      tables.remove(tables.size() - 1);
    }
    for (int position = 0; position < active.size(); position++) {
      Table table = active.get(position);
      if (position == tables.size()) {
        tables.add(new TableSnapshot(table));
      } else if (!tables.get(position).hasComponentsOf(table)) {
        tables.set(position, new TableSnapshot(table));
      }
      tables.get(position).saveRows(table);
    }
    for (int id = 0; id < storage.components.getAll().size(); id++) {
      getComponentSnapshot(id).save();
    }
  }

  public void restore() {
    readers.beginRestore();
    storage.entities.restore(entities);
    List<Table> active = storage.tables.getActive();
    int keptCount = 0;
    while (keptCount < Math.min(tables.size(), active.size())
        && tables.get(keptCount).hasComponentsOf(active.get(keptCount))) {
      keptCount++;
    }
    storage.tables.deactivateFrom(keptCount);
    for (int position = 0; position < tables.size(); position++) {
      TableSnapshot snapshot = tables.get(position);
      Table table =
          position < keptCount
              ? active.get(position)
              : storage.tables.getArchetype(Arrays.asList(snapshot.components));
      snapshot.restoreRows(table);
      if (table.id != snapshot.tableId) {
        storage.entities.setLocations(table.keys, table.id, 0, table.size, 0);
      }
    }
    for (int id = 0; id < storage.components.getAll().size(); id++) {
      getComponentSnapshot(id).restore();
    }
    readers.endRestore();
  }

  private ComponentSnapshot getComponentSnapshot(int id) {
    if (id == components.size()) {
      components.add(new ComponentSnapshot(storage.components.getAll().get(id)));
    }
    return components.get(id);
  }
}
