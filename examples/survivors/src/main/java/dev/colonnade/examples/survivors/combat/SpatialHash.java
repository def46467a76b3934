package dev.colonnade.examples.survivors.combat;

import com.badlogic.gdx.math.Vector2;
import dev.colonnade.ecs.Entity;
import dev.colonnade.ecs.World;
import dev.colonnade.examples.survivors.movement.PositionView;
import java.util.Arrays;
import java.util.function.Consumer;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;

/**
 * A spatial hash of the enemies, as of the last {@link #rebuild}. Cell coordinates wrap modulo
 * {@code GRID_SIZE}, so positions are unbounded. Concurrent reads are safe.
 */
public final class SpatialHash {
  private static final float CELL_SIZE = 16;
  private static final int GRID_SIZE = 256;

  private final World world;

  /** Indexed by bucket: its first slot. The next element is its exclusive end. */
  private final int[] bucketOffsets = new int[GRID_SIZE * GRID_SIZE + 1];

  /** Indexed by slot. */
  private long[] entityIds = {};

  /** Three floats per slot: x, y and radius, interleaved for cache locality. */
  private float[] circles = {};

  private float maxRadius;

  SpatialHash(World world) {
    this.world = world;
  }

  /** Counting-sorts {@code enemies} by bucket, reading their columns directly. */
  void rebuild(EnemiesQuery enemies) {
    ensureCapacity(enemies.count());
    maxRadius = 0;
    Arrays.fill(bucketOffsets, 0);
    enemies.forEachBatch(this::countPerBucket);
    for (int bucket = 1; bucket < bucketOffsets.length; bucket++) {
      bucketOffsets[bucket] += bucketOffsets[bucket - 1];
    }
    enemies.forEachBatch(this::insertBatch);
  }

  private void ensureCapacity(int count) {
    if (entityIds.length < count) {
      int capacity = count + count / 2;
      entityIds = new long[capacity];
      circles = new float[capacity * 3];
    }
  }

  private void countPerBucket(EnemiesBatch batch) {
    float[] x = batch.position().x();
    float[] y = batch.position().y();
    for (int row = 0; row < batch.size(); row++) {
      bucketOffsets[getBucketIndex(toCellCoordinate(x[row]), toCellCoordinate(y[row]))]++;
    }
  }

  private void insertBatch(EnemiesBatch batch) {
    float[] x = batch.position().x();
    float[] y = batch.position().y();
    float[] radius = batch.body().radius();
    for (int row = 0; row < batch.size(); row++) {
      int slot =
          --bucketOffsets[getBucketIndex(toCellCoordinate(x[row]), toCellCoordinate(y[row]))];
      entityIds[slot] = batch.id(row);
      circles[slot * 3] = x[row];
      circles[slot * 3 + 1] = y[row];
      circles[slot * 3 + 2] = radius[row];
      if (radius[row] > maxRadius) {
        maxRadius = radius[row];
      }
    }
  }

  /**
   * Calls {@code action} for each live enemy that overlaps the circle of {@code radius} around
   * {@code centre}.
   */
  public void forEachOverlapping(PositionView centre, float radius, Consumer<Entity> action) {
    for (Cursor cursor = createCursor(centre, radius + maxRadius); cursor.next(); ) {
      Entity enemy = cursor.getDistance() < radius + cursor.getRadius() ? cursor.getEntity() : null;
      if (enemy != null) {
        action.accept(enemy);
      }
    }
  }

  /** Returns the nearest live enemy within {@code range} that matches {@code filter}, or null. */
  public @Nullable Entity findNearest(PositionView centre, float range, Predicate<Entity> filter) {
    Entity nearest = null;
    float minDistance = range;
    for (Cursor cursor = createCursor(centre, range); cursor.next(); ) {
      Entity enemy = cursor.getDistance() < minDistance ? cursor.getEntity() : null;
      if (enemy != null && filter.test(enemy)) {
        nearest = enemy;
        minDistance = cursor.getDistance();
      }
    }
    return nearest;
  }

  /** Returns a cursor over a superset of the enemies whose centres are within {@code range}. */
  public Cursor createCursor(PositionView centre, float range) {
    return new Cursor(centre.x(), centre.y(), range);
  }

  private static int toCellCoordinate(float coordinate) {
    return (int) Math.floor(coordinate / CELL_SIZE);
  }

  private static int getBucketIndex(int column, int row) {
    return (row & (GRID_SIZE - 1)) * GRID_SIZE + (column & (GRID_SIZE - 1));
  }

  /** Iterates over the buckets of a square of cells, each at most once. */
  public final class Cursor {
    private final float x;
    private final float y;

    private final int firstColumn;
    private final int firstRow;
    private final int columnCount;
    private int remainingRowCount;
    private int column;
    private int slot;
    private int endSlot;

    private Cursor(float x, float y, float range) {
      this.x = x;
      this.y = y;

      int maxCellCount = (int) Math.min(GRID_SIZE, 2 * range / CELL_SIZE + 2);
      firstColumn = toCellCoordinate(x - range);
      firstRow = toCellCoordinate(y - range);
      columnCount = Math.min(maxCellCount, toCellCoordinate(x + range) - firstColumn + 1);
      remainingRowCount = Math.min(maxCellCount, toCellCoordinate(y + range) - firstRow + 1);
    }

    /** Advances to the next enemy. Returns false if there is none. */
    public boolean next() {
      slot++;
      while (slot >= endSlot) {
        if (remainingRowCount <= 0) {
          return false;
        }
        // Adjacent buckets have contiguous slots, up to the column where the grid wraps.
        int firstBucket = getBucketIndex(firstColumn + column, firstRow + remainingRowCount - 1);
        int bucketCount = Math.min(columnCount - column, GRID_SIZE - firstBucket % GRID_SIZE);
        slot = bucketOffsets[firstBucket];
        endSlot = bucketOffsets[firstBucket + bucketCount];
        column += bucketCount;
        if (column == columnCount) {
          column = 0;
          remainingRowCount--;
        }
      }
      return true;
    }

    /** Returns the x offset from the search centre to the enemy. */
    public float getOffsetX() {
      return circles[slot * 3] - x;
    }

    public float getOffsetY() {
      return circles[slot * 3 + 1] - y;
    }

    public float getDistance() {
      return Vector2.len(getOffsetX(), getOffsetY());
    }

    public float getRadius() {
      return circles[slot * 3 + 2];
    }

    /** Returns null if the enemy was despawned after the last rebuild. */
    private @Nullable Entity getEntity() {
      return world.entity(entityIds[slot]);
    }
  }
}
