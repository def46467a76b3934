package dev.colonnade.ecs;

import java.util.List;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/**
 * An entity of one world: an immutable value, safe to keep and to use as a map key. Compare
 * entities with {@code equals}.
 *
 * <p>Each call sees all earlier ones, queued or not. Reads and writes take constant time, and throw
 * {@link IllegalStateException} once the entity is gone. Adding or removing a component that is not
 * sparse moves its row, which copies each field. A class that is no component throws {@link
 * IllegalArgumentException}. A call that is rejected changes nothing.
 */
public abstract class Entity {
  /** For the runtime's implementation. */
  protected Entity() {}

  /** The index and generation, never zero. {@link World#entity} converts it back. */
  public abstract long id();

  public abstract World world();

  /** False from the moment it is despawned, even if the despawn is still queued. */
  public abstract boolean isAlive();

  /** A copy of the component. Throws if it is absent, or is a multiple relation. */
  public abstract <T extends Record> T get(Class<T> component);

  /** A copy of the component, or null if it is absent. Throws for a multiple relation. */
  public abstract <T extends Record> @Nullable T find(Class<T> component);

  /** A copy of its link to {@code target}, or null if it has none. */
  public abstract <T extends Record> @Nullable T find(Class<T> relation, Entity target);

  /** A new list with a copy of each link of the relation, in link order. */
  public abstract <T extends Record> List<T> getAll(Class<T> relation);

  /** False if the component or the entity is gone. A multiple relation needs at least one link. */
  public abstract boolean has(Class<?> component);

  /** Whether it has a link to {@code target}. False if the entity is gone. */
  public abstract boolean has(Class<? extends Record> relation, Entity target);

  /** A ref that follows this entity through every move. Throws if the component is absent. */
  public abstract <R> R ref(ComponentType<?, R> component);

  /** Its components, in no particular order. Builds a new list. */
  public abstract List<ComponentType<?, ?>> components();

  /**
   * Writes a component or bundle, adding what is missing along with what that requires. For a
   * multiple relation, adds or overwrites the link to the value's target.
   */
  public abstract Entity set(Record value);

  /**
   * As {@link #set(Record)}, in one move. The same component twice throws, unless it is multiple.
   */
  public abstract Entity set(Record... values);

  /** Adds the component with its defaults, unless it is present. */
  public abstract Entity add(Class<?> component);

  /** As {@link #add(Class)}, in one move. */
  public abstract Entity add(Class<?>... components);

  /** Adds the component, unless it is present, with its defaults as {@code edit} changes them. */
  public abstract <T extends Record, R> Entity add(
      ComponentType<T, R> component, Consumer<? super R> edit);

  /** Removes a component, or all links of a relation. Harmless if it or the entity is gone. */
  public abstract Entity remove(Class<?> component);

  /** As {@link #remove(Class)}, in one move. */
  public abstract Entity remove(Class<?>... components);

  /** Removes its link to {@code target}. Harmless if the link or the entity is gone. */
  public abstract Entity remove(Class<? extends Record> relation, Entity target);

  /** Ends the entity and all that cascades from it, in linear time. Harmless if it is gone. */
  public abstract void despawn();

  /**
   * Despawns it when the world next exits {@code stateType}, a record or interface of a
   * {@code @State}. After several calls, the first exit despawns it. Removing {@link DespawnOnExit}
   * cancels them all.
   */
  public abstract Entity despawnOnExit(Class<?> stateType);

  /**
   * Spawns an entity with the same components, and copies of its descendants. References inside the
   * tree point at the copies, and field values are copied as for a {@link Prefab}.
   */
  public abstract Entity copy();

  /** Adds {@link Disabled}. */
  public abstract Entity disable();

  /** Removes {@link Disabled}. */
  public abstract Entity enable();

  /** Disables it and all its descendants. */
  public abstract Entity disableTree();

  /** Enables it and all its descendants. */
  public abstract Entity enableTree();

  /** The target of its {@link ChildOf}, or null for a root. */
  public abstract @Nullable Entity parent();

  /** Its living children, in their order. Builds a new list. */
  public abstract List<Entity> children();

  /** Visits {@link #children} in a scope, with no list. Skips those that the action despawns. */
  public abstract void forEachChild(Consumer<? super Entity> action);

  /**
   * Moves it to {@code index} among its parent's children. Throws for a root. Linear in the index.
   */
  public abstract Entity setChildIndex(int index);

  /** The living entities whose relation points here, in link order. Builds a new list. */
  public abstract List<Entity> sources(Class<? extends Record> relation);

  /** Visits {@link #sources} in a scope, with no list. Skips those that the action despawns. */
  public abstract void forEachSource(
      Class<? extends Record> relation, Consumer<? super Entity> action);

  /** The size of {@link #sources}, in constant time. */
  public abstract int sourceCount(Class<? extends Record> relation);

  /** Runs the matching observers of the event before it returns. Does nothing once despawned. */
  public abstract void emit(Object event);

  /** Its components with their values, its relations and its parent, one on each line. */
  public abstract String describe();
}
