package dev.colonnade.ecs.spi;

import org.jspecify.annotations.Nullable;

/**
 * Finds the value of a term that is not stored in the row itself: a sparse component, a link of a
 * multiple relation, or a component of a related entity.
 */
public abstract class TermLocator {
  protected TermLocator() {}

  /** Selects the table whose rows the next calls of {@link #locate} name. */
  public abstract void enterTable(Rows rows);

  /**
   * Returns the location of the value for one row, or {@link Store#ABSENT}.
   *
   * @param link the row's link if the query visits links, otherwise ignored
   */
  public final long locate(int row, int link) {
    long location = locateCandidate(row, link);
    return findColumns(location) == null ? Store.ABSENT : location;
  }

  /** As {@link #locate}, but may return a row of a table that lacks the component. */
  public abstract long locateCandidate(int row, int link);

  /** Returns the columns at a location, or null if it is absent or its table lacks them. */
  public abstract @Nullable Columns findColumns(long location);
}
