package dev.colonnade.ecs.storage;

import dev.colonnade.ecs.Entity;
import dev.colonnade.ecs.collection.IntArray;
import dev.colonnade.ecs.spi.EntityIds;
import dev.colonnade.ecs.spi.ModificationCount;
import java.util.Arrays;
import java.util.function.LongBinaryOperator;
import org.jspecify.annotations.Nullable;

/** The record of every entity index, the free list of indices, and the cache of handles. */
public final class EntityIndex extends EntityIds {
  /** In the row bits of a free record, marks the end of the free list. */
  private static final int END_OF_LIST = EntityRecord.ROW_MASK;

  /** In the row bits, marks an index that is taken but whose entity is not alive yet. */
  private static final int RESERVED = END_OF_LIST - 1;

  private static final int MAX_ENTITIES = RESERVED;
  private static final long FIRST_GENERATION = 1L << EntityRecord.GENERATION_SHIFT;

  public final ModificationCount modificationCount = new ModificationCount();

  /** Whether a move between tables updates {@link ComponentStorage#movedRowCount}. */
  public boolean countsMoves;

  private final EntityHandle.Factory handleFactory;

  /** By entity index. A free record holds the next generation, and the next free index as row. */
  private long[] records = {};

  /** By entity index, grown on demand. An element is null or the handle of the current entity. */
  private @Nullable EntityHandle[] handles = {};

  /** By entity index, the epoch in which the entity was spawned. */
  private final IntArray spawnEpochs = new IntArray(0);

  /** The number of restores so far. An id is issued at most once in each epoch. */
  private int epoch;

  private int indexLimit;
  private int firstFree = END_OF_LIST;
  private int livingCount;
  private boolean showsPendingDespawns;

  public EntityIndex(EntityHandle.Factory handleFactory) {
    this.handleFactory = handleFactory;
  }

  public long getRecord(int entity) {
    return records[entity];
  }

  /** Returns the record at the index of {@code id}, or a free record if that is out of range. */
  public long findRecord(long id) {
    long[] array = records;
    int entity = EntityRecord.toIndex(id);
    return entity >= 0 && entity < array.length ? array[entity] : EntityRecord.DESPAWNED;
  }

  public long getId(int entity) {
    return EntityRecord.getGeneration(records[entity]) << Integer.SIZE | entity;
  }

  public boolean isAlive(long id) {
    long record = findRecord(id);
    return !EntityRecord.isDespawned(record) && hasGeneration(record, id);
  }

  /** Whether the entity is alive, or despawned but not yet destroyed by the flush. */
  public boolean exists(long id) {
    long record = findRecord(id);
    return hasGeneration(record, id)
        && (EntityRecord.getTableId(record) != EntityRecord.NO_TABLE
            || EntityRecord.hasQueuedCommands(record));
  }

  public boolean isReserved(long id) {
    long record = findRecord(id);
    return EntityRecord.getLocation(record) == RESERVED && hasGeneration(record, id);
  }

  private static boolean hasGeneration(long record, long id) {
    return EntityRecord.getGeneration(record) == id >>> Integer.SIZE;
  }

  public int getLivingCount() {
    return livingCount;
  }

  /** Returns one more than the highest entity index that was ever used. */
  public int getIndexLimit() {
    return indexLimit;
  }

  /** Folds the ids that later spawns get from reused indices, in their order. */
  public long foldFreeIds(LongBinaryOperator combine) {
    long result = 0;
    for (int entity = firstFree;
        entity != END_OF_LIST;
        entity = EntityRecord.getRow(records[entity])) {
      // An index whose reservation was cancelled is as good as unused.
      if (EntityRecord.getGeneration(records[entity]) > 1) {
        result = combine.applyAsLong(result, getId(entity));
      }
    }
    return result;
  }

  /** Throws unless {@code count} more entities fit. */
  public void requireCapacity(int count) {
    if (count > MAX_ENTITIES - livingCount) {
      throw createLimitException();
    }
  }

  /** Takes an index for an entity that is not alive until {@link #activate}. */
  public int reserve() {
    int entity = firstFree;
    if (entity == END_OF_LIST) {
      entity = appendRecord();
    } else {
      firstFree = EntityRecord.getRow(records[entity]);
    }
    setLocation(entity, RESERVED);
    if (epoch != 0) {
      spawnEpochs.set(entity, epoch);
    }
    return entity;
  }

  /** Makes a reserved entity alive, in no table. */
  public void activate(int entity) {
    records[entity] &= EntityRecord.GENERATION_MASK;
    livingCount++;
  }

  /** Undoes {@link #reserve}. Cancelling in reverse order restores the free list. */
  public void cancelReservation(int entity) {
    setLocation(entity, firstFree);
    firstFree = entity;
  }

  /** Creates an entity for each of {@code count} rows, and stores its index in {@code entities}. */
  void createAll(int[] entities, int tableId, int firstRow, int count) {
    long tableLocation = EntityRecord.toLocation(tableId, 0);
    long[] array = records;
    int endRow = firstRow + count;
    int row = firstRow;
    int free = firstFree;
    while (row < endRow && free != END_OF_LIST && epoch == 0) {
      // Consecutive indices are taken without a data dependency on each link of the free list.
      int entity = free;
      do {
        long record = array[entity];
        array[entity] = (record & EntityRecord.GENERATION_MASK) | (tableLocation + row);
        entities[row++] = entity++;
        free = EntityRecord.getRow(record);
      } while (free == entity && row < endRow);
    }
    firstFree = free;
    livingCount += row - firstRow;
    for (; row < endRow; row++) {
      entities[row] = reserve();
      activate(entities[row]);
      setLocation(entities[row], tableLocation + row);
    }
  }

  private int appendRecord() {
    if (indexLimit == records.length) {
      if (indexLimit == MAX_ENTITIES) {
        throw createLimitException();
      }
      records = Arrays.copyOf(records, Math.min(MAX_ENTITIES, Math.max(64, indexLimit * 2)));
      Arrays.fill(records, indexLimit, records.length, EntityRecord.DESPAWNED);
    }
    records[indexLimit] = EntityRecord.DESPAWNED | FIRST_GENERATION;
    return indexLimit++;
  }

  private static IllegalStateException createLimitException() {
    return new IllegalStateException(
        "A world holds at most "
            + MAX_ENTITIES
            + " entities. Despawn some, or use several worlds.");
  }

  void markDespawned(int entity) {
    records[entity] |= EntityRecord.DESPAWNED;
    livingCount--;
  }

  /** Frees the index of a despawned entity. An index with no generation left is never reused. */
  void free(int entity) {
    firstFree = freeRecord(entity, firstFree);
  }

  /** Frees the indices of living entities, such that they are reused in the order given. */
  void freeAll(int[] entities, int count) {
    int free = firstFree;
    for (int row = count - 1; row >= 0; row--) {
      free = freeRecord(entities[row], free);
    }
    firstFree = free;
    livingCount -= count;
  }

  /** Prepends {@code entity} to the free list that starts at {@code free}, and returns the head. */
  private int freeRecord(int entity, int free) {
    if (entity < handles.length && handles[entity] != null) {
      handles[entity] = null;
    }
    long nextGeneration = (records[entity] & EntityRecord.GENERATION_MASK) + FIRST_GENERATION;
    records[entity] = EntityRecord.DESPAWNED | nextGeneration | free;
    return nextGeneration == 0 ? free : entity;
  }

  void setLocation(int entity, long location) {
    records[entity] = (records[entity] & ~EntityRecord.LOCATION_MASK) | location;
  }

  /** Sets the location of each entity in a range of rows, and clears {@code flags}. */
  void setLocations(int[] entities, int tableId, int firstRow, int count, long flags) {
    long[] array = records;
    long tableLocation = EntityRecord.toLocation(tableId, 0);
    long keptBits = ~(EntityRecord.LOCATION_MASK | flags);
    for (int row = firstRow; row < firstRow + count; row++) {
      array[entities[row]] = (array[entities[row]] & keptBits) | (tableLocation + row);
    }
  }

  /** Returns the previous record. */
  public long setQueuedFlag(int entity) {
    long record = records[entity];
    records[entity] = record | EntityRecord.QUEUED;
    return record;
  }

  public void clearQueuedFlag(int entity) {
    records[entity] &= ~EntityRecord.QUEUED;
  }

  /** Returns the cached handle of an existing entity, and creates it on first use. */
  public Entity getHandle(int entity) {
    @Nullable EntityHandle[] cache = handles;
    EntityHandle handle = entity < cache.length ? cache[entity] : null;
    return handle != null ? handle : cacheHandle(entity);
  }

  private Entity cacheHandle(int entity) {
    growHandleCache();
    EntityHandle handle = createHandle(getId(entity));
    handles[entity] = handle;
    return handle;
  }

  /** Returns the cached handles by entity index. A handle stays there until it is freed. */
  @Nullable Entity[] getHandles() {
    return handles;
  }

  /** Returns a handle that is not cached, for an id that was issued in the current state. */
  public EntityHandle createHandle(long id) {
    return handleFactory.createHandle(this, id, spawnEpochs.get(EntityRecord.toIndex(id)));
  }

  /** After this call, and until the next spawn, several threads may call {@link #getHandle}. */
  public void growHandleCache() {
    if (handles.length < indexLimit) {
      handles = Arrays.copyOf(handles, records.length);
    }
  }

  /** Sets whether entity fields read targets whose despawn is pending, as in remove callbacks. */
  public void showPendingDespawns(boolean visible) {
    showsPendingDespawns = visible;
  }

  @Override
  public @Nullable Entity findEntity(long id) {
    return isVisible(id) ? getHandle(EntityRecord.toIndex(id)) : null;
  }

  @Override
  public boolean isVisible(long id) {
    return EntityRecord.isSettled(findRecord(id), id)
        || isAlive(id)
        || (showsPendingDespawns && exists(id));
  }

  @Override
  public long toId(@Nullable Entity entity) {
    if (entity == null) {
      return 0;
    }
    EntityHandle handle = (EntityHandle) entity;
    if (handle.entities != this) {
      throw new IllegalArgumentException(
          EntityRecord.describe(handle.id)
              + " belongs to another world. Use an entity of this world, or keep its id() in a"
              + " long.");
    }
    return resolveId(handle);
  }

  long resolveId(EntityHandle handle) {
    return epoch == 0 || spawnEpochs.get(EntityRecord.toIndex(handle.id)) == handle.spawnEpoch
        ? handle.id
        : handle.id | EntityRecord.STALE_ID;
  }

  void compact() {
    records = Arrays.copyOf(records, indexLimit);
    handles = new EntityHandle[0];
    spawnEpochs.compact();
  }

  /** Makes this index, which belongs to a snapshot, a copy of {@code source}. */
  void copyFrom(EntityIndex source) {
    if (records.length < source.indexLimit) {
      records = new long[source.indexLimit + source.indexLimit / 8];
      Arrays.fill(records, source.indexLimit, records.length, EntityRecord.DESPAWNED);
    }
    System.arraycopy(source.records, 0, records, 0, source.indexLimit);
    if (source.indexLimit < indexLimit) {
      Arrays.fill(records, source.indexLimit, indexLimit, EntityRecord.DESPAWNED);
    }
    spawnEpochs.copyFrom(source.spawnEpochs);
    indexLimit = source.indexLimit;
    firstFree = source.firstFree;
    livingCount = source.livingCount;
  }

  /** Restores the records of {@code snapshot}, and starts a new epoch. */
  void restore(EntityIndex snapshot) {
    for (int entity = Math.min(indexLimit, handles.length) - 1; entity >= 0; entity--) {
      if (entity >= snapshot.indexLimit
          || ((records[entity] ^ snapshot.records[entity]) & ~EntityRecord.LOCATION_MASK) != 0
          || spawnEpochs.get(entity) != snapshot.spawnEpochs.get(entity)) {
        handles[entity] = null;
      }
    }
    copyFrom(snapshot);
    epoch++;
    modificationCount.increment();
  }

  EntityIndex createEmptyCopy() {
    return new EntityIndex(handleFactory);
  }
}
