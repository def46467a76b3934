package dev.colonnade.ecs.storage;

import dev.colonnade.ecs.collection.IntList;
import dev.colonnade.ecs.spi.ChangeRecorder;
import dev.colonnade.ecs.spi.Columns;
import java.util.Arrays;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** For each row of one table, when it gained one tracked component and when that was written. */
public final class ChangeTicks implements ChangeRecorder {
  /** The number of arrays that it keeps among those of its table, so that they move with rows. */
  static final int ARRAY_COUNT = 3;

  long[] addedTicks = {};
  long[] changedTicks = {};

  /** By row, which {@link ChangeReader} made the last write in its loop, or zero. */
  long[] writerIds = {};

  private final ChangeClock clock;
  private final int firstArray;
  private final DirtyBitmap dirtyRows = new DirtyBitmap();

  /** Has one item for each word of {@link #dirtyRows}. */
  private final DirtyBitmap dirtyWords = new DirtyBitmap();

  ChangeTicks(ChangeClock clock, int firstArray) {
    this.clock = clock;
    this.firstArray = firstArray;
  }

  /** Returns the ticks that belong to the columns of a tracked component. */
  public static ChangeTicks of(Columns columns) {
    return (ChangeTicks) Objects.requireNonNull(Columns.getRecorder(columns));
  }

  ChangeTicks attachArrays(Object[] arrays) {
    addedTicks = (long[]) arrays[firstArray];
    changedTicks = (long[]) arrays[firstArray + 1];
    writerIds = (long[]) arrays[firstArray + 2];
    dirtyRows.resize(changedTicks.length);
    dirtyWords.resize(DirtyBitmap.toWord(changedTicks.length) + 1);
    return this;
  }

  @Override
  public void recordWrite(int row, @Nullable Object writer) {
    writerIds[row] = writer == null ? 0 : ((ChangeReader.Pass) writer).getWriterId(this, row);
    changedTicks[row] = clock.tick;
    markWord(DirtyBitmap.toWord(row), 1L << row);
  }

  public void recordWrites(int firstRow, int count) {
    Arrays.fill(changedTicks, firstRow, firstRow + count, clock.tick);
    Arrays.fill(writerIds, firstRow, firstRow + count, 0);
    markDirty(firstRow, count);
  }

  void recordAdds(int firstRow, int count) {
    Arrays.fill(addedTicks, firstRow, firstRow + count, clock.tick);
    recordWrites(firstRow, count);
  }

  /** Makes readers examine rows whose ticks were copied in, or that several threads may write. */
  public void markDirty(int firstRow, int count) {
    int lastWord = DirtyBitmap.toWord(firstRow + count - 1);
    for (int word = DirtyBitmap.toWord(firstRow); count > 0 && word <= lastWord; word++) {
      markWord(word, count == 1 ? 1L << firstRow : -1L);
    }
  }

  private void markWord(int word, long bits) {
    if (dirtyRows.mark(word, bits, clock.tick)) {
      dirtyWords.mark(DirtyBitmap.toWord(word), 1L << word, clock.tick);
      clock.dirtyCount++;
    }
  }

  /** Appends at least each row below {@code size} that was written or moved after {@code tick}. */
  public void collectDirtyRows(int size, long tick, IntList rows) {
    int lastWord = DirtyBitmap.toWord(size - 1);
    for (int group = 0; group <= DirtyBitmap.toWord(lastWord); group++) {
      for (long bits = dirtyWords.getMarkedSince(group, tick); bits != 0; bits &= bits - 1) {
        int word = group * Long.SIZE + Long.numberOfTrailingZeros(bits);
        if (word <= lastWord) {
          rows.addSetBits(
              word * Long.SIZE,
              dirtyRows.getMarkedSince(word, tick) & (word < lastWord ? -1L : -1L >>> -size));
        }
      }
    }
  }
}
