package dev.colonnade.ecs.inspector.access;

import dev.colonnade.ecs.ComponentType;
import dev.colonnade.ecs.Entity;
import dev.colonnade.ecs.spi.Columns;
import dev.colonnade.ecs.spi.ComponentDefinition;
import dev.colonnade.ecs.spi.Store;
import java.util.ArrayList;
import java.util.List;
import java.util.function.BooleanSupplier;

/** A position in one entity's links of a multiple relation, which can advance over many frames. */
public final class LinkCursor {
  private static final int LINKS_PER_CLOCK_READ = 64;

  private final RuntimeAccess runtime;
  private final ComponentDefinition<?, ?> relation;
  private final Store store;
  private final long sourceId;
  private long offset;

  /** The target of the link at {@link #offset}, or zero before the first {@link #seekOffset}. */
  private long targetId;

  public LinkCursor(RuntimeAccess runtime, ComponentType<?, ?> relation, long sourceId) {
    this.runtime = runtime;
    this.relation = (ComponentDefinition<?, ?>) relation;
    this.sourceId = sourceId;
    store = runtime.getStore(relation);
  }

  public int getLinkCount() {
    return runtime.debugAccess.getLinkCount(relation, sourceId);
  }

  public long getOffset() {
    return offset;
  }

  /**
   * Advances towards {@code newOffset} while {@code hasTime}, and returns whether it has arrived.
   * It restarts if its link was removed since the previous call. The source must have a link.
   */
  public boolean seekOffset(long newOffset, BooleanSupplier hasTime) {
    long location = offset > newOffset ? Store.ABSENT : locateCurrentLink();
    if (location == Store.ABSENT) {
      location = runtime.debugAccess.locateFirstLink(relation, sourceId);
      offset = 0;
    }
    while (offset < newOffset) {
      long nextLocation = runtime.debugAccess.locateNextLink(relation, location);
      if (nextLocation == Store.ABSENT) { // Earlier links were removed since the previous call.
        offset = newOffset;
      } else {
        location = nextLocation;
        if (++offset % LINKS_PER_CLOCK_READ == 0 && !hasTime.getAsBoolean()) {
          break;
        }
      }
    }
    targetId = readTargetId(location);
    return offset == newOffset;
  }

  /** Returns the targets of at most {@code limit} links from here, in the frame of the seek. */
  public List<Entity> listTargets(int limit) {
    List<Entity> targets = new ArrayList<>();
    for (long location = locateCurrentLink();
        location != Store.ABSENT && targets.size() < limit;
        location = runtime.debugAccess.locateNextLink(relation, location)) {
      targets.add(EntityIds.requireAlive(runtime.getWorld(), readTargetId(location)));
    }
    return targets;
  }

  private long locateCurrentLink() {
    return runtime.getWorld().entity(targetId) == null
        ? Store.ABSENT
        : runtime.debugAccess.locateLink(relation, sourceId, targetId);
  }

  private long readTargetId(long location) {
    int fieldIndex = RuntimeAccess.getTargetFieldIndex(relation);
    return ((long[]) Columns.getArray(store.getColumns(location), fieldIndex))
        [Store.getRow(location)];
  }
}
