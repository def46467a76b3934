package dev.colonnade.ecs.spi;

import dev.colonnade.ecs.Entity;
import dev.colonnade.ecs.RelatedQuery;
import dev.colonnade.ecs.SortedQuery;
import org.jspecify.annotations.Nullable;

/** The part of a query that does not depend on the user's types. */
public interface QueryBackend<R> {
  /** Opens a loop and its scope. */
  Loop openLoop();

  /** Whether the query's loops visit a selection of rows, as opposed to whole tables. */
  boolean selectsRows();

  /** Returns a loop over whole tables that needs no closing. The query must not select rows. */
  Loop getSharedLoop();

  /** Opens a selected loop for an iterator, which has no scope and may never be closed. */
  Loop openIteratorLoop();

  int countRows();

  boolean isEmpty();

  boolean contains(Entity entity);

  @Nullable R findFirst();

  R getSingle();

  /** Returns the rows with no sort key yet. */
  SortedQuery<R> createSortedQuery();

  RelatedQuery<R> createRelatedQuery(Class<? extends Record> relation, Entity target);

  void setAll(Record[] values);

  void removeAll(Class<?>[] components);

  void despawnAll();
}
