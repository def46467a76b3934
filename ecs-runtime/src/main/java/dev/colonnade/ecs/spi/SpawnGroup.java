package dev.colonnade.ecs.spi;

import dev.colonnade.ecs.Entity;

/** Spawns that may refer to each other. Closing without a commit leaves the world unchanged. */
public interface SpawnGroup extends AutoCloseable {
  /** Returns an entity to store in fields, which is alive after the commit. It needs one put. */
  Entity reserveEntity();

  /**
   * Gives a reserved entity its components, and creates the defaults of required ones. The array
   * must not change before the commit.
   */
  void putComponents(Entity reserved, Record... values);

  /**
   * At the commit, makes {@code source} the last source of {@code target} so far. Calls apply in
   * order, and one that names no link of the group has no effect.
   */
  void moveLinkToEnd(ComponentDefinition<?, ?> relation, Entity source, Entity target);

  /**
   * Checks relations and unique fields, then spawns in the order of the puts, which is also the
   * order of children. Outside a scope, every entity is in its table before the first callback.
   */
  void commit();

  /**
   * As {@link #commit()}, and runs {@code afterChecks} between the checks and the spawns. If that
   * throws, the spawns happen before the exception.
   *
   * @param clearsWorld whether {@code afterChecks} despawns all entities, so that their unique
   *     fields do not count
   */
  void commit(boolean clearsWorld, Runnable afterChecks);

  @Override
  void close();
}
