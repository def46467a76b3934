package dev.colonnade.ecs.inspector.browse;

import dev.colonnade.ecs.World;
import dev.colonnade.ecs.inspector.access.EntityIds;
import dev.colonnade.ecs.inspector.access.RuntimeAccess;
import java.util.function.BooleanSupplier;

/** Pages an entity's children, in the order in which they were attached. */
public final class ChildScanJob extends EntityPageJob {
  private final long parentId;

  /** The child at which the next slice resumes, or zero before the first slice. */
  private long nextChildId;

  public ChildScanJob(RuntimeAccess runtime, long parentId, long offset, long anchorId) {
    super(runtime, offset, anchorId);
    this.parentId = parentId;
  }

  @Override
  boolean scanEntities(BooleanSupplier hasTime) {
    World world = runtime.getWorld();
    EntityIds.requireAlive(world, parentId);
    // The scan restarts if nextChildId was despawned or reparented since the previous slice.
    if (world.entity(nextChildId) == null || runtime.getParent(nextChildId) != parentId) {
      nextChildId = runtime.getFirstChild(parentId);
      discardEntities();
    }
    for (int count = 1; nextChildId != 0; count++) {
      addEntity(nextChildId);
      nextChildId = runtime.getNextSibling(nextChildId);
      if (count % ENTITIES_PER_CLOCK_READ == 0 && !hasTime.getAsBoolean()) {
        break;
      }
    }
    return nextChildId == 0;
  }
}
