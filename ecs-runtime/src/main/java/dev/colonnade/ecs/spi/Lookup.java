package dev.colonnade.ecs.spi;

import dev.colonnade.ecs.Entity;

/** The base of each generated lookup, with the methods that are the same for every component. */
public abstract class Lookup {
  private final Store store;

  protected Lookup(Store store) {
    this.store = store;
  }

  /** A copy of the entity's value. Throws if the entity or the component is gone. */
  public abstract Record get(long id);

  /** Whether the entity has the component. */
  public final boolean has(long id) {
    return store.has(id);
  }

  /** Whether the entity has the component. */
  public final boolean has(Entity entity) {
    return store.has(store.toId(entity));
  }

  /** Removes the component, if the entity has it. */
  public final void remove(long id) {
    store.remove(id);
  }

  /** Removes the component, if the entity has it. */
  public final void remove(Entity entity) {
    store.remove(store.toId(entity));
  }
}
