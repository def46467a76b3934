package dev.colonnade.ecs.scene.json;

import dev.colonnade.ecs.Entity;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/** The state that all outputs of one save share. */
public final class SaveContext {
  private final Function<Entity, @Nullable Object> fileIds;
  private boolean lossy;

  /** {@code fileIds} maps an entity to its file id, or to null if it is not saved. */
  public SaveContext(Function<Entity, @Nullable Object> fileIds) {
    this.fileIds = fileIds;
  }

  /** Returns null for an entity that is not saved, which makes the current value lossy. */
  public @Nullable Object getFileId(Entity entity) {
    Object fileId = fileIds.apply(entity);
    lossy |= fileId == null;
    return fileId;
  }

  /**
   * Records that a load will pass other arguments to a constructor than the current value holds.
   */
  public void markLossy() {
    lossy = true;
  }

  /** Returns whether anything written since the previous call was lossy. */
  public boolean getAndClearLossy() {
    boolean wasLossy = lossy;
    lossy = false;
    return wasLossy;
  }
}
