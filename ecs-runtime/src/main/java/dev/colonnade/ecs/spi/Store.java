package dev.colonnade.ecs.spi;

import dev.colonnade.ecs.Entity;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/**
 * One component in one world, as its lookup and bound refs access it. A location is a table id and
 * a row in one {@code long}, and is valid until the next change to the world.
 */
public abstract class Store {
  /** The location of a value that does not exist. */
  public static final long ABSENT = -1;

  /** The lowest bits of a location or an entity record are the row. */
  public static final int ROW_BITS = 26;

  /** The table id follows the row. */
  public static final int TABLE_BITS = 18;

  /** In an entity record, flags follow the table id, and the generation follows the flags. */
  public static final int FLAG_BITS = 2;

  protected Store() {}

  public static int getRow(long location) {
    return (int) location & ((1 << ROW_BITS) - 1);
  }

  public static int getTableId(long location) {
    return (int) (location >>> ROW_BITS) & ((1 << TABLE_BITS) - 1);
  }

  /** Whether {@code record} is that of the entity {@code id}, alive and with no queued change. */
  public static boolean isSettled(long record, long id) {
    return record >>> (ROW_BITS + TABLE_BITS) == (id >>> Integer.SIZE) << FLAG_BITS;
  }

  /**
   * Returns the entity record for {@code id}. It is the location of the value if it {@link
   * #isSettled} and {@link #getReadableColumns} has its table. Generated lookups make these tests
   * themselves, so that the JIT profiles each component separately.
   */
  public abstract long findRecord(long id);

  /** Returns the columns by table id. The array is empty while reads need further checks. */
  public abstract @Nullable Columns[] getReadableColumns();

  /** Whether a write needs no more checks than a read. */
  public abstract boolean isWritable();

  public abstract Columns getColumns(long location);

  /** Returns the location of the entity's value. Throws if the entity or the component is gone. */
  public abstract long locate(long id);

  /**
   * As {@link #locate}, and throws unless the value may be written. The caller records the write.
   */
  public abstract long locateForWrite(long id);

  /**
   * As {@link #locateForWrite}, and adds the component if it is absent. The caller must write every
   * field. Returns {@link #ABSENT}, having changed nothing, if the caller must use {@link
   * #overwriteOrInsert}.
   */
  public abstract long locateOrAdd(long id);

  /** Writes a whole value in place, and fires nothing. Throws if the entity lacks the component. */
  public abstract void overwrite(long id, Record value);

  /** As {@link #overwrite}, but adds the component if it is absent, with no set callback. */
  public abstract void overwriteOrInsert(long id, Record value);

  public abstract boolean has(long id);

  public abstract void remove(long id);

  /** Returns the id to store for {@code entity}, or zero for null. Throws for another world's. */
  public abstract long toId(@Nullable Entity entity);

  /** As {@link #toId}, and throws for null. */
  public final long toRequiredId(Entity entity) {
    return toId(Objects.requireNonNull(entity, "entity"));
  }

  /** Returns the component's only lookup in this world. */
  public abstract Lookup getLookup();

  /** Returns the index of an {@code @Indexed} field, by its position among those fields. */
  public abstract FieldIndex getFieldIndex(int position);

  /** Returns text for a debugger. Never throws. */
  public abstract String describe(long id);
}
