package dev.colonnade.ecs.storage;

import dev.colonnade.ecs.Entity;
import org.jspecify.annotations.Nullable;

/** The identity of an entity handle: its entity index, its id and the epoch of its spawn. */
public abstract class EntityHandle extends Entity {
  final EntityIndex entities;
  final long id;

  /** Distinguishes two entities that got the same id, before and after a restore. */
  final int spawnEpoch;

  /** Creates the handles of one world. */
  public interface Factory {
    EntityHandle createHandle(EntityIndex entities, long id, int spawnEpoch);
  }

  protected EntityHandle(EntityIndex entities, long id, int spawnEpoch) {
    this.entities = entities;
    this.id = id;
    this.spawnEpoch = spawnEpoch;
  }

  @Override
  public final long id() {
    return id;
  }

  /** Returns the id, or one that matches no entity if a restore has removed this entity. */
  protected final long resolveId() {
    return entities.resolveId(this);
  }

  @Override
  public final boolean isAlive() {
    return entities.isAlive(resolveId());
  }

  @Override
  public final boolean equals(@Nullable Object other) {
    return other instanceof EntityHandle handle
        && id == handle.id
        && spawnEpoch == handle.spawnEpoch
        && entities == handle.entities;
  }

  @Override
  public final int hashCode() {
    return (int) id + (int) (id >>> Integer.SIZE) * 0x9E3779B9;
  }
}
