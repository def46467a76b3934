package dev.colonnade.ecs.spi;

import dev.colonnade.ecs.Entity;
import org.jspecify.annotations.Nullable;

/**
 * One pass over the rows of a query, as a sequence of ranges that each lie in one table. If the
 * loop {@link #isSelected}, a range holds positions in {@link #getSelectedRows}, otherwise rows.
 */
public abstract class Loop {
  protected Loop() {}

  /** Whether the loop visits a selection of rows, as opposed to whole tables. */
  public abstract boolean isSelected();

  /** Moves to the next range, and returns false if there is none. */
  public abstract boolean advance();

  public abstract Rows getRows();

  public abstract int getStart();

  public abstract int getEnd();

  /** Returns the columns of a term in the current table, or null if the table lacks them. */
  public abstract @Nullable Columns getColumns(int term);

  public abstract int[] getSelectedRows();

  /** Returns the link for each position of {@link #getSelectedRows}, if the query visits links. */
  public abstract int[] getSelectedLinks();

  // A loop over whole tables can also index its tables directly, without advance(). Position 0
  // holds a table even if none matches. Only a chunk of a parallel loop starts elsewhere than at
  // row 0 of position 0.

  public abstract Rows[] getTables();

  /** Returns the columns of each term for the first table, then for the second, and so on. */
  public abstract @Nullable Columns[] getColumnsByTable();

  public abstract int getFirstTable();

  public abstract int getTableLimit();

  /** Returns the position of the first table that has a row, or any position if none has. */
  public abstract int findFirstOccupiedTable();

  /** Returns the position of the last table that has a row, or any position if none has. */
  public abstract int findLastOccupiedTable();

  /** Returns the end of the range in {@code rows}, which starts at {@link #getStart}. */
  public abstract int getEndIn(Rows rows);

  public abstract TermLocator getLocator(int term);

  /** Returns the values of a term whose component is sparse or a multiple relation. */
  public abstract SparseRows getSparseRows(int term);

  /**
   * Whether a selected row meets the conditions that are evaluated when it is visited: every
   * required join has a target, and every joined change term has a new value.
   */
  public abstract boolean matchesJoins(int position);

  /** Returns the provider's column for each field of a slot term. */
  public abstract int[] getSlotFields(int term);

  public abstract ModificationCount getModificationCount();

  /** Returns the writer that the loop's cursors pass to {@link ChangeRecorder#recordWrite}. */
  public abstract @Nullable Object getChangeWriter();

  /** Returns the handle of the entity that a parallel system is about to process. */
  public abstract Entity claimEntity(int row);

  /** Returns the current range as a batch. */
  public abstract BatchRows getBatch();

  /** Stores an exception for {@link #close} to throw. */
  public abstract void fail(Throwable failure);

  /** Ends the loop and its scope. */
  public abstract void close();
}
