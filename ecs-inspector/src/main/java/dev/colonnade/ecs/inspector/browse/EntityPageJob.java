package dev.colonnade.ecs.inspector.browse;

import dev.colonnade.ecs.Entity;
import dev.colonnade.ecs.inspector.access.RuntimeAccess;
import dev.colonnade.ecs.inspector.executor.Job;
import java.util.ArrayList;
import java.util.List;
import java.util.function.BooleanSupplier;

/**
 * Counts a sequence of entities in one pass, and returns one page of it: the page that contains
 * {@code anchorId} if that is not zero, and otherwise the page at {@code offset}. If the sequence
 * has no such page, it returns the last one.
 */
public abstract class EntityPageJob implements Job<Page<EntitySummary>> {
  static final int ENTITIES_PER_CLOCK_READ = 16;

  final RuntimeAccess runtime;
  private final long offset;
  private final long anchorId;
  private final long[] pageIds = new long[Page.SIZE];
  private final List<EntitySummary> summaries = new ArrayList<>();
  private int pageOffset;
  private int total;
  private boolean pageFound;
  private boolean scanComplete;
  private int summarizedCount;

  EntityPageJob(RuntimeAccess runtime, long offset, long anchorId) {
    this.runtime = runtime;
    this.offset = offset;
    this.anchorId = anchorId;
  }

  /** Passes further entities to {@link #addEntity}, and returns whether the sequence has ended. */
  abstract boolean scanEntities(BooleanSupplier hasTime);

  final void addEntity(long id) {
    if (!pageFound) {
      pageOffset = total - total % Page.SIZE;
      pageFound = anchorId == 0 ? total == offset : id == anchorId;
    }
    if (total - pageOffset < Page.SIZE) {
      pageIds[total - pageOffset] = id;
    }
    total++;
  }

  final void discardEntities() {
    total = 0;
    pageOffset = 0;
    pageFound = false;
  }

  @Override
  public final boolean runSlice(BooleanSupplier hasTime) {
    scanComplete = scanComplete || scanEntities(hasTime);
    if (!scanComplete) {
      return false;
    }
    while (summarizedCount < Math.min(Page.SIZE, total - pageOffset)) {
      Entity entity = runtime.getWorld().entity(pageIds[summarizedCount++]);
      if (entity != null) {
        summaries.add(EntitySummary.readSummary(runtime, entity));
      }
      if (!hasTime.getAsBoolean()) {
        return false;
      }
    }
    return true;
  }

  @Override
  public final Page<EntitySummary> getResult() {
    return new Page<>(summaries, pageOffset, total, Page.SIZE);
  }
}
