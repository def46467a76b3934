package dev.colonnade.ecs.spi;

import java.util.function.LongPredicate;

/** A system, for tools. One object stands for it for as long as it is registered. */
public interface SystemView {
  /** Returns its name, after that of its module if it has one. */
  String getQualifiedName();

  boolean hasQuery();

  /**
   * Returns a test for the id of a living entity against the terms of its query, which it must
   * have. The test ignores change terms and joins through a multiple relation.
   */
  LongPredicate createEntityFilter();
}
