package dev.colonnade.ecs.query;

import dev.colonnade.ecs.Entity;
import dev.colonnade.ecs.collection.ColumnArrays;
import dev.colonnade.ecs.scope.Failures;
import dev.colonnade.ecs.spi.BatchRows;
import dev.colonnade.ecs.spi.Columns;
import dev.colonnade.ecs.spi.ComponentSpec;
import dev.colonnade.ecs.storage.ChangeTicks;
import java.lang.reflect.Array;
import java.util.Arrays;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** The current table of a loop, as a batch. */
@SuppressWarnings("SuspiciousSystemArraycopy")
final class TableBatch implements BatchRows {
  private final QueryLoop loop;
  private final Filter filter;

  /** By term with a declared constructor, its arrays as they were before the batch wrote them. */
  private final Object[] @Nullable [] backups;

  /** By term, whether its backup is of the current table. */
  private final boolean[] isBackedUp;

  TableBatch(QueryLoop loop, Filter filter) {
    this.loop = loop;
    this.filter = filter;
    this.backups = new Object[filter.components.length][];
    this.isBackedUp = new boolean[filter.components.length];
  }

  @Override
  public int size() {
    return loop.getEnd();
  }

  @Override
  public @Nullable Columns getColumns(int term) {
    return loop.getColumns(term);
  }

  @Override
  public @Nullable Columns getWritableColumns(int term) {
    Columns columns = getColumns(term);
    if (columns == null) {
      return null;
    }
    if (Columns.getRecorder(columns) != null) {
      ChangeTicks.of(columns).recordWrites(0, size());
    }
    if (filter.components[term].definition.hasOption(ComponentSpec.Option.VALIDATED)
        && !isBackedUp[term]) {
      backUp(term, columns);
    }
    return columns;
  }

  private void backUp(int term, Columns columns) {
    Object[] backup = backups[term];
    if (backup == null) {
      backup = new Object[filter.components[term].definition.getColumns().size()];
      backups[term] = backup;
    }
    for (int field = 0; field < backup.length; field++) {
      Object array = Columns.getArray(columns, field);
      if (backup[field] == null || Array.getLength(backup[field]) < size()) {
        backup[field] = ColumnArrays.copyOf(array, loop.getRows().getCapacity());
      }
      System.arraycopy(array, 0, backup[field], 0, size());
    }
    isBackedUp[term] = true;
  }

  @Override
  public void validateWrites() {
    Throwable failure = null;
    for (int term = 0; term < backups.length; term++) {
      if (isBackedUp[term]) {
        isBackedUp[term] = false;
        failure = validateTerm(term, Objects.requireNonNull(backups[term]), failure);
      }
    }
    Failures.throwIfPresent(failure);
  }

  private @Nullable Throwable validateTerm(
      int term, Object[] backup, @Nullable Throwable earlierFailure) {
    Throwable failure = earlierFailure;
    Columns columns = Objects.requireNonNull(getColumns(term));
    for (int row = 0; row < size(); row++) {
      try {
        if (isModified(columns, backup, row)) {
          filter.components[term].definition.revalidateRow(columns, row);
        }
      } catch (Throwable thrown) {
        failure = Failures.merge(failure, thrown);
        for (int field = 0; field < backup.length; field++) {
          ColumnArrays.copyCell(backup[field], row, Columns.getArray(columns, field), row);
        }
      }
    }
    for (Object array : backup) {
      if (array instanceof Object[] references) {
        Arrays.fill(references, null);
      }
    }
    return failure;
  }

  private static boolean isModified(Columns columns, Object[] backup, int row) {
    for (int field = 0; field < backup.length; field++) {
      if (!ColumnArrays.isSameCell(backup[field], Columns.getArray(columns, field), row)) {
        return true;
      }
    }
    return false;
  }

  @Override
  public int[] getSlotFields(int term) {
    return filter.getSlotFields(term);
  }

  @Override
  public Entity getEntity(int row) {
    return loop.claimEntity(checkRow(row));
  }

  @Override
  public long getId(int row) {
    return loop.getRows().getId(checkRow(row));
  }

  @Override
  public boolean isAlive(int row) {
    return !loop.getRows().isDespawnPending(checkRow(row));
  }

  private int checkRow(int row) {
    if (row < 0 || row >= size()) {
      throw new IndexOutOfBoundsException(
          "Row "
              + row
              + " is outside this batch of "
              + size()
              + " rows. Loop up to size(), not to an array's length.");
    }
    return row;
  }
}
