package dev.colonnade.ecs.spi;

import java.util.Iterator;
import java.util.function.Consumer;
import java.util.function.ToDoubleFunction;

/** The generated loops of one query. Each takes a loop that is open, and does not close it. */
public abstract class RowLoops<R> {
  private final LoopCopies copies = new LoopCopies();

  protected RowLoops() {}

  /** Visits the rows of a loop that is not sorted. */
  public abstract void visitRows(Loop loop, Consumer<? super R> action);

  /** Visits the rows of a loop that {@link Loop#isSelected}. */
  public abstract void visitSelectedRows(Loop loop, Consumer<? super R> action);

  /** Stores the key of each row of a selected loop in {@code keys}, and returns the row count. */
  public abstract int readKeys(Loop loop, ToDoubleFunction<? super R> key, double[] keys);

  /** Returns an iterator over a selected loop. It closes the loop if it reaches the end. */
  public abstract Iterator<R> iterateSelectedRows(Loop loop);

  /** Returns a row whose terms follow one entity. */
  public abstract R createBoundRow(BoundTerms terms);

  /** Returns the copy of the loop in which {@code action} is to run. */
  protected final int selectCopy(Consumer<?> action, int copyCount) {
    return copies.selectCopy(action.getClass(), copyCount);
  }
}
