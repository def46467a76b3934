package dev.colonnade.ecs.schedule;

import dev.colonnade.ecs.event.EventBus;
import dev.colonnade.ecs.query.QueryFactory;
import dev.colonnade.ecs.query.QueryState;
import dev.colonnade.ecs.scope.Scope;
import dev.colonnade.ecs.spi.LoopBody;
import dev.colonnade.ecs.spi.Terms;
import dev.colonnade.ecs.storage.EntityIndex;

/** Creates the bodies of systems that iterate over a query. */
public final class SystemBodyFactory {
  private final EntityIndex entities;
  private final Scope scope;
  private final QueryFactory queries;
  private final Workers workers;
  private final EventBus events;

  public SystemBodyFactory(
      EntityIndex entities, Scope scope, QueryFactory queries, Workers workers, EventBus events) {
    this.events = events;
    this.entities = entities;
    this.scope = scope;
    this.queries = queries;
    this.workers = workers;
  }

  public SystemBody createBody(
      String qualifiedName, Terms terms, LoopKind kind, LoopBody loopBody, boolean parallel) {
    QueryState query = queries.createQuery(qualifiedName, terms);
    return parallel
        ? new ParallelSystem(
            qualifiedName, entities, scope, workers, events.createWriter(), query, kind, loopBody)
        : new SequentialSystem(query, loopBody);
  }
}
