package dev.colonnade.ecs.world;

import dev.colonnade.ecs.Entity;
import dev.colonnade.ecs.RelatedQuery;
import dev.colonnade.ecs.SortedQuery;
import dev.colonnade.ecs.command.QueryCommands;
import dev.colonnade.ecs.query.QueryState;
import dev.colonnade.ecs.query.RelatedRows;
import dev.colonnade.ecs.query.RowSearch;
import dev.colonnade.ecs.query.SortedRows;
import dev.colonnade.ecs.spi.Loop;
import dev.colonnade.ecs.spi.QueryBackend;
import dev.colonnade.ecs.spi.RowLoops;
import dev.colonnade.ecs.storage.Storage;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Connects one generated query to its state, to the commands and to the stores. */
final class DefaultQueryBackend<R> implements QueryBackend<R> {
  private final QueryState query;
  private final RowSearch search;
  private final RowLoops<R> loops;
  private final Storage storage;
  private final QueryCommands commands;
  private final RelationAccess relations;
  private final BoundTermsFactory boundTerms;

  DefaultQueryBackend(
      QueryState query,
      RowLoops<R> loops,
      Storage storage,
      QueryCommands commands,
      RelationAccess relations,
      BoundTermsFactory boundTerms) {
    this.query = query;
    this.search = new RowSearch(query);
    this.loops = loops;
    this.storage = storage;
    this.commands = commands;
    this.relations = relations;
    this.boundTerms = boundTerms;
  }

  @Override
  public Loop openLoop() {
    return query.openLoop(true);
  }

  @Override
  public boolean selectsRows() {
    return query.selectsRows();
  }

  @Override
  public Loop getSharedLoop() {
    return query.getSharedLoop();
  }

  @Override
  public Loop openIteratorLoop() {
    return query.openIteratorLoop();
  }

  @Override
  public int countRows() {
    return search.countRows();
  }

  @Override
  public boolean isEmpty() {
    return !search.hasMoreRowsThan(0);
  }

  @Override
  public boolean contains(Entity entity) {
    return search.containsEntity(storage.entities.toId(entity));
  }

  @Override
  public @Nullable R findFirst() {
    RowSearch.Row row = search.findFirstRow();
    return row == null ? null : bindRow(row);
  }

  @Override
  public R getSingle() {
    R row = findFirst();
    if (row == null || search.hasMoreRowsThan(1)) {
      throw new IllegalStateException(
          "single() needs exactly one row, but found " + this + ". Use first() or a loop.");
    }
    return row;
  }

  private R bindRow(RowSearch.Row row) {
    return loops.createBoundRow(boundTerms.createBoundTerms(query.getFilter(), row));
  }

  @Override
  public SortedQuery<R> createSortedQuery() {
    return new SortedRows<>(query, loops, List.of());
  }

  @Override
  public RelatedQuery<R> createRelatedQuery(Class<? extends Record> relation, Entity target) {
    relations.findRelation(relation);
    storage.entities.toId(target); // Rejects an entity of another world.
    return new RelatedRows<>(query, loops, this::bindRow, storage.components.get(relation), target);
  }

  @Override
  public void setAll(Record[] values) {
    commands.setAll(query, values);
  }

  @Override
  public void removeAll(Class<?>[] components) {
    commands.removeAll(query, components);
  }

  @Override
  public void despawnAll() {
    commands.despawnAll(query);
  }

  @Override
  public String toString() {
    return search.describeQuery();
  }
}
