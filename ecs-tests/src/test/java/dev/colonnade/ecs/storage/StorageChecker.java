package dev.colonnade.ecs.storage;

/** Checks that the entity records, tables, sparse sets and indexes of a storage agree. */
public final class StorageChecker {
  private static final int NONE = EntityRecord.NONE;

  private final Storage storage;
  private final EntityIndex entities;

  /** Whether no command is queued, so that indexes and tables must agree too. */
  private final boolean isIdle;

  public StorageChecker(Storage storage, boolean isIdle) {
    this.storage = storage;
    this.entities = storage.entities;
    this.isIdle = isIdle;
  }

  /** Throws an {@link AssertionError} for the first violated invariant. */
  public void checkAll() {
    checkRecords();
    for (Table table : storage.tables.getValueTables()) {
      checkUnusedRows(table);
    }
    storage.tables.getActive().forEach(this::checkArchetypeTable);
    for (ComponentStorage component : storage.components.getAll()) {
      if (component.sparseSet != null) {
        checkSparseSet(component.sparseSet, entities.getIndexLimit());
      }
      if (component.relationIndex != null) {
        checkRelationIndex(component);
      }
      if (component.linkTable != null && isIdle) {
        checkLinkTable(component);
      }
      for (ValueIndex index : component.valueIndexes) {
        checkValueIndex(component, index);
      }
    }
  }

  private void checkRecords() {
    int livingCount = 0;
    for (int entity = 0; entity < entities.getIndexLimit(); entity++) {
      long record = entities.getRecord(entity);
      Table table = storage.tables.getTableOf(entity);
      livingCount += EntityRecord.isDespawned(record) ? 0 : 1;
      check(!isIdle || !EntityRecord.hasQueuedCommands(record), "has no queued command", entity);
      if (table.id != EntityRecord.NO_TABLE) {
        int row = EntityRecord.getRow(record);
        check(table.isActive, "is in an active table", entity);
        check(row < table.size && table.keys[row] == entity, "is in its row", entity);
        check(!isIdle || !EntityRecord.isDespawned(record), "is alive in its table", entity);
      } else if (!EntityRecord.isDespawned(record)) {
        check(EntityRecord.hasQueuedCommands(record), "has a row or a queued spawn", entity);
      }
    }
    check(livingCount == entities.getLivingCount(), "counts the living", "the entity index");
    entities.foldFreeIds((_, id) -> {
      check(!entities.exists(id) && !entities.isAlive(id), "is free", id);
      return 0;
    });
  }

  private void checkArchetypeTable(Table table) {
    int livingCount = 0;
    for (int row = 0; row < table.size; row++) {
      long record = entities.getRecord(table.keys[row]);
      check(
          EntityRecord.getLocation(record) == EntityRecord.toLocation(table.id, row),
          "has the location of its row",
          table.keys[row]);
      check(
          table.isDespawnPending(row) == EntityRecord.isDespawned(record),
          "is skipped exactly if it is despawned",
          table.keys[row]);
      livingCount += EntityRecord.isDespawned(record) ? 0 : 1;
    }
    check(livingCount == table.getLivingCount(), "counts its living rows", table.getComponents());
  }

  private static void checkUnusedRows(Table table) {
    for (Object array : table.columns.arrays) {
      for (int row = table.size; array instanceof Object[] cells && row < cells.length; row++) {
        check(cells[row] == null, "holds no object after its end", table.getComponents());
      }
    }
  }

  private void checkSparseSet(SparseSet set, int keyLimit) {
    int count = 0;
    for (int key = 0; key < keyLimit; key++) {
      if (set.contains(key)) {
        int row = EntityRecord.getRow(set.locate(key));
        check(row < set.table.size && set.table.keys[row] == key, "is in its sparse row", key);
        check(entities.exists(entities.getId(key)), "exists while it has a sparse value", key);
        count++;
      }
    }
    check(count == set.table.size, "has one row for each key", set.table.getComponents());
  }

  private void checkRelationIndex(ComponentStorage relation) {
    RelationIndex index = relation.getRelationIndex();
    int linkCount = 0;
    for (int target = 0; target < entities.getIndexLimit(); target++) {
      int count = 0;
      for (int link = index.getFirstLink(target); link != NONE; link = index.getNextLink(link)) {
        int source = index.getSource(link);
        check(index.getTarget(link) == target, "is listed under its target", link);
        check(isAlive(source) && isAlive(target), "connects living entities", link);
        long location =
            relation.isMultiple()
                ? storage.locateLink(link, relation)
                : storage.locate(source, relation);
        check(
            !isIdle || relation.readId(location, index.options.column()) == entities.getId(target),
            "stores its target",
            link);
        count++;
      }
      check(count == index.getLinkCount(target), "counts its links", target);
      linkCount += count;
    }
    check(!isIdle || linkCount == countValues(relation), "indexes every value", relation);
  }

  private void checkLinkTable(ComponentStorage relation) {
    LinkTable links = relation.getLinkTable();
    for (int source = 0; source < entities.getIndexLimit(); source++) {
      int count = 0;
      for (int link = links.getFirstLink(source); link != NONE; link = links.getNextLink(link)) {
        int target = relation.getRelationIndex().getTarget(link);
        check(links.isLive(link) && links.values.contains(link), "is live and applied", link);
        check(links.findLink(source, target) == link, "is found by its pair", link);
        check(links.getStagingCommand(link) == NONE, "has no staged value", link);
        count++;
      }
      check(count == links.getLiveCount(source), "counts its live links", source);
      check(
          (count != 0) == (storage.locate(source, relation) != EntityRecord.ABSENT),
          "has the tag exactly if it has a link",
          source);
    }
  }

  private void checkValueIndex(ComponentStorage component, ValueIndex index) {
    for (int entity = 0; isIdle && entity < entities.getIndexLimit(); entity++) {
      long location = storage.locate(entity, component);
      if (location != EntityRecord.ABSENT && index.getKey(component.read(location)) != null) {
        int first = index.findFirstWithKeyOf(component.read(location));
        int occurrenceCount = 0;
        for (int other = first; other != NONE; other = index.getNext(first, other)) {
          check(
              storage.locate(other, component) != EntityRecord.ABSENT,
              "has the component that it is indexed by",
              other);
          occurrenceCount += other == entity ? 1 : 0;
        }
        check(occurrenceCount == 1, "is listed once under its key", entity);
      }
    }
  }

  private int countValues(ComponentStorage component) {
    return storage.tables.getValueTables().stream()
        .filter(table -> component.isIn(table.id) && table.storesValuesOf(component))
        .mapToInt(Table::size)
        .sum();
  }

  private boolean isAlive(int entity) {
    return entities.isAlive(entities.getId(entity));
  }

  private static void check(boolean holds, String invariant, Object subject) {
    if (!holds) {
      throw new AssertionError("Violated storage invariant: " + subject + " " + invariant);
    }
  }
}
