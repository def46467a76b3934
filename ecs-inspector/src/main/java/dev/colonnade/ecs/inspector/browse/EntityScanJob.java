package dev.colonnade.ecs.inspector.browse;

import dev.colonnade.ecs.ComponentType;
import dev.colonnade.ecs.inspector.access.EntityIds;
import dev.colonnade.ecs.inspector.access.RuntimeAccess;
import java.util.List;
import java.util.function.BooleanSupplier;
import java.util.function.LongPredicate;

/**
 * Pages the entities that match a search or, if it is blank, the roots. The order is by index, so
 * it does not change when an entity moves between tables.
 */
public final class EntityScanJob extends EntityPageJob {
  private final LongPredicate filter;
  private int index;
  private int indexLimit = Integer.MAX_VALUE;

  public EntityScanJob(
      RuntimeAccess runtime,
      String search,
      List<ComponentType<?, ?>> knownComponents,
      long offset,
      long anchorId) {
    super(runtime, offset, anchorId);
    long exactId = EntityIds.findId(search);
    if (exactId != 0) {
      filter = id -> id == exactId;
      index = EntityIds.getIndex(exactId);
      indexLimit = index + 1;
    } else if (search.isBlank()) {
      filter = id -> runtime.getParent(id) == 0;
    } else {
      filter = new EntityFilter(runtime, search, knownComponents);
    }
  }

  @Override
  boolean scanEntities(BooleanSupplier hasTime) {
    if (filter instanceof EntityFilter search && !search.scanLinks(hasTime)) {
      return false;
    }
    int limit = Math.min(indexLimit, runtime.getIndexLimit());
    while (index < limit) {
      long id = runtime.getIdAt(index++);
      if (id != 0 && filter.test(id)) {
        addEntity(id);
      }
      if (index % ENTITIES_PER_CLOCK_READ == 0 && !hasTime.getAsBoolean()) {
        return false;
      }
    }
    return true;
  }
}
