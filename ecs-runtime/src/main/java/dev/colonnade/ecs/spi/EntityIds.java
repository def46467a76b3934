package dev.colonnade.ecs.spi;

import dev.colonnade.ecs.Entity;
import org.jspecify.annotations.Nullable;

/** Converts between entities and the ids that an {@code Entity} field stores. Zero is null. */
public abstract class EntityIds {
  protected EntityIds() {}

  /** Returns the value of a field that stores {@code id}: null once the entity is despawned. */
  public abstract @Nullable Entity findEntity(long id);

  /** Whether {@link #findEntity} returns an entity. */
  public abstract boolean isVisible(long id);

  /** Returns the id to store for {@code entity}. Throws if it belongs to another world. */
  public abstract long toId(@Nullable Entity entity);
}
