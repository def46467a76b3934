package dev.colonnade.ecs.schedule;

/** What a system's loop passes to user code. */
public enum LoopKind {
  /** The terms of each row, as the arguments of a {@code @Run} method. */
  TERMS,

  /** A query's row object for each row. */
  QUERY_ROWS,

  /** A batch for each table. */
  BATCHES
}
