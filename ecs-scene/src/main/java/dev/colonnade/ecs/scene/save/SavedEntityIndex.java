package dev.colonnade.ecs.scene.save;

import dev.colonnade.ecs.Entity;
import dev.colonnade.ecs.World;
import dev.colonnade.ecs.scene.identity.IdMap;
import dev.colonnade.ecs.scene.identity.LoadedEntityIndex;
import dev.colonnade.ecs.scene.identity.LoadedEntityIndex.LoadedEntity;
import java.util.Arrays;
import java.util.BitSet;
import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/**
 * The entities of a save, with their file order and file ids: those that have a saved component or
 * were loaded from a file, and their ancestors. Each hierarchy is written in pre-order. Loaded
 * roots keep their load order, and the other roots follow by entity index.
 */
final class SavedEntityIndex {

  private final World world;
  private final LoadedEntityIndex loadedEntities;

  // By entity index. An entity outside the save has no file id.
  private final long[] entities;
  private final SavedTable[] tables;
  private final int[] rows;
  private final @Nullable Object[] fileIds;
  private final @Nullable LoadedEntity[] loaded;
  private final BitSet included = new BitSet();
  private final BitSet parents = new BitSet();

  /** The indexes of the saved entities, in the file's order. */
  final int[] order;

  SavedEntityIndex(World world, List<SavedTable> savedTables) {
    this.world = world;
    loadedEntities = LoadedEntityIndex.of(world);
    int capacity = computeCapacity(savedTables);
    entities = new long[capacity];
    tables = new SavedTable[capacity];
    rows = new int[capacity];
    fileIds = new Object[capacity];
    loaded = new LoadedEntity[capacity];
    savedTables.forEach(this::indexRows);
    includeAncestors();
    order = new int[included.cardinality()];
    sortEntities();
    assignIds();
  }

  /** One more than the highest entity index. */
  int getCapacity() {
    return entities.length;
  }

  long getEntityId(int index) {
    return entities[index];
  }

  SavedTable getTable(int index) {
    return tables[index];
  }

  int getRow(int index) {
    return rows[index];
  }

  /** Returns null for an entity that is dead or not saved. */
  @Nullable Object getFileId(long entity) {
    int index = LoadedEntityIndex.getIndex(entity);
    return index < entities.length && entities[index] == entity ? fileIds[index] : null;
  }

  @Nullable Object getFileId(@Nullable Entity entity) {
    return entity != null && entity.world().equals(world) && entity.isAlive()
        ? getFileId(entity.id())
        : null;
  }

  private static int computeCapacity(List<SavedTable> savedTables) {
    int capacity = 0;
    for (SavedTable table : savedTables) {
      for (int row = 0, size = table.getRowCount(); row < size; row++) {
        capacity = Math.max(capacity, LoadedEntityIndex.getIndex(table.getEntityId(row)) + 1);
      }
    }
    return capacity;
  }

  private void indexRows(SavedTable table) {
    for (int row = 0, size = table.getRowCount(); row < size; row++) {
      long entity = table.getEntityId(row);
      int index = LoadedEntityIndex.getIndex(entity);
      entities[index] = entity;
      tables[index] = table;
      rows[index] = row;
      loaded[index] = loadedEntities.find(index);
      if (loaded[index] != null || table.hasSavedComponent(row)) {
        included.set(index);
      }
    }
  }

  private long getParentId(int index) {
    return tables[index].getParentId(rows[index]);
  }

  private void includeAncestors() {
    for (int index = included.nextSetBit(0); index >= 0; index = included.nextSetBit(index + 1)) {
      long ancestor = getParentId(index);
      while (ancestor != 0 && !parents.get(LoadedEntityIndex.getIndex(ancestor))) {
        parents.set(LoadedEntityIndex.getIndex(ancestor));
        ancestor = getParentId(LoadedEntityIndex.getIndex(ancestor));
      }
    }
    included.or(parents);
  }

  /** Fills {@link #order} by a pre-order traversal, using the end of that array as the stack. */
  private void sortEntities() {
    // A sort key is the load order, followed by the entity index in the low indexBits bits.
    int indexBits = Integer.SIZE - Integer.numberOfLeadingZeros(entities.length);
    long[] roots = new long[order.length];
    int rootCount = 0;
    for (int index = included.nextSetBit(0); index >= 0; index = included.nextSetBit(index + 1)) {
      if (getParentId(index) == 0) {
        LoadedEntity entry = loaded[index];
        long loadOrder = entry == null ? loadedEntities.getLoadedCount() : entry.loadOrder();
        roots[rootCount++] = loadOrder << indexBits | index;
      }
    }
    Arrays.sort(roots, 0, rootCount);
    int stackTop = order.length;
    while (rootCount > 0) {
      order[--stackTop] = (int) roots[--rootCount] & ((1 << indexBits) - 1);
    }
    for (int position = 0; position < order.length; position++) {
      int index = order[stackTop++];
      order[position] = index;
      if (parents.get(index)) {
        List<Entity> children = Objects.requireNonNull(world.entity(entities[index])).children();
        for (int childIndex = children.size() - 1; childIndex >= 0; childIndex--) {
          int child = LoadedEntityIndex.getIndex(children.get(childIndex).id());
          if (included.get(child)) {
            order[--stackTop] = child;
          }
        }
      }
    }
  }

  /** A loaded entity keeps its file id. Any other uses its index, with a suffix on a collision. */
  private void assignIds() {
    IdMap<Boolean> usedIds = new IdMap<>();
    for (int index : order) {
      LoadedEntity entry = loaded[index];
      Object id = entry == null ? null : entry.fileId();
      if (id != null && usedIds.get(id) == null) {
        usedIds.put(id, true);
        fileIds[index] = id;
      }
    }
    for (int index : order) {
      if (fileIds[index] == null) {
        Object id = index;
        for (int suffix = 2; usedIds.get(id) != null; suffix++) {
          id = index + "-" + suffix;
        }
        fileIds[index] = id;
      }
    }
  }
}
