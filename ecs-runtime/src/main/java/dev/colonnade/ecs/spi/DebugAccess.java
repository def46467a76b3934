package dev.colonnade.ecs.spi;

import dev.colonnade.ecs.SystemHandle;

/**
 * What a debugger needs: pausing, and constant-time reads that create no entity handle. Call it
 * outside any scope. An id of zero stands for no entity.
 */
public interface DebugAccess {
  /** Returns one more than the highest entity index in use. */
  int getIndexLimit();

  /** Returns the living entity with an index below {@link #getIndexLimit}, or zero. */
  long getIdAt(int index);

  /** Returns the table of a living entity. */
  TableView getTable(long id);

  /** Returns the table that holds the values of a sparse component. */
  TableView getSparseTable(ComponentDefinition<?, ?> component);

  /** Returns the table that holds the links of a multiple relation. */
  TableView getLinkTable(ComponentDefinition<?, ?> relation);

  /** Returns the number of links of a multiple relation from a living entity. */
  int getLinkCount(ComponentDefinition<?, ?> relation, long id);

  /** Returns the {@link Store} location of the link between two living entities, or ABSENT. */
  long locateLink(ComponentDefinition<?, ?> relation, long id, long targetId);

  /** Returns the location of the first link from a living entity, or {@link Store#ABSENT}. */
  long locateFirstLink(ComponentDefinition<?, ?> relation, long id);

  /** Returns the location of the next link from the same entity, or {@link Store#ABSENT}. */
  long locateNextLink(ComponentDefinition<?, ?> relation, long location);

  /** Returns the source of the link in a row of {@link #getLinkTable}. */
  long getLinkSource(ComponentDefinition<?, ?> relation, int row);

  /** Returns the parent of a living entity, or zero. */
  long getParent(long id);

  /** Returns the first child of a living entity, or zero. */
  long getFirstChild(long id);

  /** Returns the next child of the same parent after a living child, or zero. */
  long getNextSibling(long id);

  /**
   * While paused, {@code update} lets no time pass and runs only posted work, {@code START}, and
   * the phases from {@code PRE_RENDER} on.
   */
  void setPaused(boolean paused);

  boolean isPaused();

  /** Makes one more paused {@code update} a whole frame that lasts exactly one fixed step. */
  void requestFrame();

  /** Returns the last argument of {@code timeSystems}. */
  boolean isTimingEnabled();

  SystemView getSystem(SystemHandle handle);

  void addSystemListener(SystemListener listener);

  void removeSystemListener(SystemListener listener);

  ModificationCount getModificationCount();

  /**
   * Returns the number of rows that adds and removes of a component have moved to another table,
   * counted while there is a {@link SystemListener}.
   */
  long getMovedRowCount(ComponentDefinition<?, ?> component);

  /**
   * Runs {@code listener} once the world has closed, which may be now. Safe from any thread.
   *
   * @return an action that removes the listener
   */
  Runnable addCloseListener(Runnable listener);
}
