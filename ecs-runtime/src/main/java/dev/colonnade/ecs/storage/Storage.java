package dev.colonnade.ecs.storage;

import dev.colonnade.ecs.ChildOfType;
import dev.colonnade.ecs.DisabledType;

/** The entities, tables and components of one world, in the state that queries see. */
public final class Storage implements EntityState {
  public final EntityIndex entities;
  public final Tables tables;
  public final ComponentRegistry components;
  public final ComponentStorage childOf;
  public final ComponentStorage disabled;

  /** The index of {@link #childOf}. */
  public final RelationIndex hierarchy;

  public Storage(EntityHandle.Factory handleFactory) {
    this.entities = new EntityIndex(handleFactory);
    this.tables = new Tables(entities);
    this.components = new ComponentRegistry(tables);
    this.childOf = components.register(ChildOfType.INSTANCE);
    this.disabled = components.register(DisabledType.INSTANCE);
    this.hierarchy = childOf.getRelationIndex();
  }

  @Override
  public int getTableId(int entity) {
    return EntityRecord.getTableId(entities.getRecord(entity));
  }

  @Override
  public long locate(int entity, ComponentStorage component) {
    if (component.sparseSet != null) {
      return component.sparseSet.locate(entity);
    }
    long record = entities.getRecord(entity);
    return component.isIn(EntityRecord.getTableId(record))
        ? EntityRecord.getLocation(record)
        : EntityRecord.ABSENT;
  }

  @Override
  public long locateLink(int link, ComponentStorage relation) {
    return relation.getLinkTable().values.locate(link);
  }

  /** Makes a living entity read as despawned, and loops skip its row, until {@link #destroy}. */
  public void markDespawned(int entity) {
    long record = entities.getRecord(entity);
    entities.markDespawned(entity);
    tables.get(EntityRecord.getTableId(record)).addPendingDespawns(1, EntityRecord.getRow(record));
  }

  /** Removes every value of a despawned entity, and frees its index. */
  public void destroy(int entity) {
    long record = entities.getRecord(entity);
    Table table = tables.get(EntityRecord.getTableId(record));
    removeExternalValues(entity);
    table.removePendingDespawns(1);
    table.removeRow(EntityRecord.getRow(record));
    entities.free(entity);
    entities.modificationCount.increment();
  }

  /** Destroys every entity of a table. None may be despawned, indexed or the target of a link. */
  public void destroyAll(Table table) {
    for (int row = 0; components.getExternal().length != 0 && row < table.size; row++) {
      removeExternalValues(table.keys[row]);
    }
    entities.freeAll(table.keys, table.size);
    entities.modificationCount.add(table.size);
    table.truncate(0);
  }

  /** Removes the entity from every sparse set, and frees its links. */
  public void removeExternalValues(int entity) {
    for (ComponentStorage component : components.getExternal()) {
      if (component.sparseSet != null) {
        component.sparseSet.remove(entity);
      }
      LinkTable links = component.linkTable;
      while (links != null && links.getFirstLink(entity) != EntityRecord.NONE) {
        links.freeLink(links.getFirstLink(entity));
      }
    }
  }

  /** Returns the set that holds the values of a sparse component or a multiple relation. */
  public static SparseSet getExternalValues(ComponentStorage component) {
    return component.linkTable != null ? component.linkTable.values : component.getSparseSet();
  }

  /** Frees unused memory. Every staging table and table edge is invalid afterwards. */
  public void compact() {
    tables.compact();
    entities.compact();
    for (ComponentStorage component : components.getAll()) {
      if (component.sparseSet != null) {
        component.sparseSet.compact();
      }
      if (component.linkTable != null) {
        component.linkTable.compact();
      }
      if (component.relationIndex != null) {
        component.relationIndex.compact();
      }
      for (ValueIndex index : component.valueIndexes) {
        index.compact();
      }
    }
  }
}
