package dev.colonnade.ecs.query;

import dev.colonnade.ecs.scope.Scope;
import dev.colonnade.ecs.spi.Terms;
import dev.colonnade.ecs.storage.ChangeReader;
import dev.colonnade.ecs.storage.EntityState;
import dev.colonnade.ecs.storage.Storage;
import java.util.HashMap;
import java.util.Map;
import java.util.function.BooleanSupplier;
import java.util.function.Supplier;

/** Creates the queries of one world. Those with equal terms share one list of matched tables. */
public final class QueryFactory {
  private final Storage storage;
  private final EntityState queuedState;
  private final Scope scope;
  private final Map<Terms, MatchedTables> tablesByTerms = new HashMap<>();

  /** Gives a new query the test of whether a restore must leave its baseline unchanged. */
  private final Supplier<BooleanSupplier> captureRollbackOwner;

  public QueryFactory(
      Storage storage,
      EntityState queuedState,
      Scope scope,
      Supplier<BooleanSupplier> captureRollbackOwner) {
    this.captureRollbackOwner = captureRollbackOwner;
    this.storage = storage;
    this.queuedState = queuedState;
    this.scope = scope;
  }

  /** Synchronized because a parallel system may be the first to ask for a query. */
  public synchronized QueryState createQuery(String name, Terms terms) {
    Filter.registerComponents(storage.components, terms);
    MatchedTables tables = tablesByTerms.get(terms);
    if (tables == null) {
      tables = new MatchedTables(storage.tables, terms.data().size());
      tablesByTerms.put(terms, tables);
    }
    ChangeReader reader = null;
    for (Terms.Term term : terms.data()) {
      if (reader == null && ChangeFilter.isChangeTerm(term)) {
        reader = storage.tables.clock.createReader(storage.entities, captureRollbackOwner.get());
      }
    }
    return new QueryState(storage, queuedState, scope, name, terms, tables, reader);
  }
}
