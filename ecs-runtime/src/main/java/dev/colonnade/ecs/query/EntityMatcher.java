package dev.colonnade.ecs.query;

import dev.colonnade.ecs.storage.EntityRecord;
import dev.colonnade.ecs.storage.Storage;
import java.util.function.LongPredicate;

/**
 * Tests the id of a living entity against a query's terms in constant time, outside any scope. It
 * ignores change terms and joins through a multiple relation, and changes no state of the query.
 */
public final class EntityMatcher implements LongPredicate {
  private final Storage storage;
  private final Filter filter;
  private final TermLocators locators;

  /** Throws if a slot has no provider. */
  public EntityMatcher(QueryState query) {
    this.storage = query.storage;
    this.filter = query.getFilter();
    this.locators = new TermLocators(storage, query.queuedState, filter);
  }

  @Override
  public boolean test(long id) {
    int entity = EntityRecord.toIndex(id);
    if (!filter.matchesEntity(storage, entity, Filter.NO_COMPONENTS)) {
      return false;
    } else if (filter.linkRelation != null) {
      return true;
    }
    locators.enterTable(storage.tables.getTableOf(entity));
    return locators.hasJoinedValues(
        EntityRecord.getRow(storage.entities.getRecord(entity)), EntityRecord.NONE);
  }
}
