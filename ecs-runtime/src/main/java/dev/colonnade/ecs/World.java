package dev.colonnade.ecs;

import java.util.List;
import java.util.function.BiConsumer;
import java.util.function.Consumer;
import java.util.function.ToLongFunction;
import java.util.function.UnaryOperator;
import org.jspecify.annotations.Nullable;

/**
 * Entities, their components, and the systems that run on them. A world belongs to one thread at a
 * time; only {@link #post} is safe from others. Worlds share nothing.
 *
 * <p>Changes are immediate outside a scope. Inside one (a system, {@code forEach}, a callback or
 * {@link #defer}) structural changes are queued until the outermost scope ends. Misuse throws
 * {@link IllegalStateException} or {@link IllegalArgumentException}, and changes nothing.
 */
public abstract class World implements AutoCloseable {
  /** For the runtime's implementation. */
  protected World() {}

  /** An empty world with one thread and a fixed step of 1/60 second. */
  public static World create() {
    return builder().build();
  }

  public static WorldBuilder builder() {
    return BuilderService.PROVIDER.createBuilder();
  }

  /**
   * Spawns an entity with these components or bundles, and what they require. One of them twice
   * throws.
   */
  public abstract Entity spawn(Record... values);

  /**
   * Spawns a prefab's whole tree or, if anything throws, none of it. Overrides apply to the root.
   */
  public abstract <K> PrefabInstance<K> spawn(Prefab<K> prefab, Record... overrides);

  /** The living entity with this id, or null. Constant time. */
  public abstract @Nullable Entity entity(long id);

  /** The number of living entities, disabled and just spawned ones included. Constant time. */
  public abstract int count();

  /** Despawns every entity, with the cause {@code CLEARED}. Throws in a scope. */
  public abstract void clear();

  /** Frees empty tables and spare capacity, copying the rest. Throws in a scope. */
  public abstract void compact();

  /** Despawns all, drops the resources and ends the threads. Harmless twice; throws in a scope. */
  @Override
  public abstract void close();

  /**
   * Registers components, bundles and saved resource records ahead of their first use. Harmless
   * twice.
   */
  public abstract void register(Registrable... types);

  /** Makes every later add of {@code trigger} add {@code required} too, if it is missing. */
  public abstract void require(Class<? extends Record> trigger, Class<? extends Record> required);

  /**
   * Picks the component behind a slot. Throws if it does not provide the slot, or another already
   * does.
   */
  public abstract void provide(Class<?> slot, Class<? extends Record> component);

  /** Saves a {@code @Saved} record under another key in this world. */
  public abstract void serialKey(Class<? extends Record> type, String key);

  /** Sets the resource of the value's own class. */
  public abstract void setResource(Object value);

  /** Sets the resource of a class or interface. */
  public abstract <T> void setResource(Class<T> type, T value);

  /** The resource set under exactly this type. One hash look-up; throws if there is none. */
  public abstract <T> T resource(Class<T> type);

  /** As {@link #resource}, but null if there is none. */
  public abstract <T> @Nullable T findResource(Class<T> type);

  /** Harmless if there is none. */
  public abstract void removeResource(Class<?> type);

  /** Runs the work in a scope. */
  public abstract void defer(Runnable work);

  /** Runs the work once the outermost scope has flushed, or now if none is open. */
  public abstract void later(Runnable work);

  /**
   * Runs the work at the start of the next {@link #update}. Safe from any thread; dropped once
   * closed.
   */
  public abstract void post(Runnable work);

  /** Runs the observers of the event that need no entity, before it returns. */
  public abstract void emit(Object event);

  /** Returns a writer of buffered events. It stays valid as long as the world. */
  public abstract <E> EventWriter<E> eventWriter(Class<E> type);

  /**
   * Creates a reader of the buffered events of {@code type} and its subtypes, for {@link
   * SystemBuilder#reads}.
   */
  public abstract <E> EventReader<E> eventReader(Class<E> type);

  /**
   * Changes the state that {@code value} belongs to, at the time at which {@link #later} would run:
   * exit callbacks, despawns, then enter callbacks. A value that equals the current one does
   * nothing. Throws {@link IllegalArgumentException} if {@code value} implements no {@code @State}
   * interface.
   */
  public abstract void setState(Record value);

  /**
   * The current value of the state that {@code type} belongs to, or null if it has none or the
   * value is not an instance of {@code type}. Throws {@link IllegalArgumentException} if {@code
   * type} belongs to no {@code @State} interface.
   */
  public abstract <S> @Nullable S state(Class<S> type);

  /**
   * Runs one frame: posted work, then every phase. Throws in a scope, on a negative or non-finite
   * time, and on ordering rules that cannot be met. A system's exception ends the frame and is
   * rethrown.
   */
  public abstract void update(float seconds);

  /**
   * Runs exactly one fixed step, whatever the time scale, and nothing else. Throws as {@link
   * #update} does.
   */
  public abstract void step();

  /**
   * Runs one phase once with this delta, leaving the clock alone. Throws as {@link #update} does.
   */
  public abstract void runPhase(String phase, float seconds);

  /**
   * Adds the phase {@code name} after {@code phase}, which must exist. After a fixed phase it is
   * fixed too.
   */
  public abstract void addPhaseAfter(String name, String phase);

  /** The clock. It is one object, whose values change as systems run. */
  public abstract Time time();

  /**
   * Multiplies the time given to {@link #update}; zero pauses, and discards the fixed steps still
   * due in the current frame. Throws if negative or not finite.
   */
  public abstract void timeScale(float factor);

  public abstract float timeScale();

  /** Switches on {@link SystemHandle#totalNanos}, at two clock readings for each system's turn. */
  public abstract void timeSystems(boolean on);

  /**
   * Lists the phases and their systems in execution order, with the reasons why a system is
   * inactive. It evaluates no condition. Throws as {@link #update} does on an invalid schedule.
   */
  public abstract String describeSchedule();

  /**
   * For debugging: calls {@code listener} after each system that leaves the entity's component
   * changed, added or removed. The value is copied before every system and compared after it.
   */
  public abstract <T extends Record> WatchHandle watch(
      Entity entity, Class<T> component, Consumer<? super WatchedChange<T>> listener);

  /** Starts describing a system. One registered during a frame first runs in the next. */
  public abstract SystemBuilder system(String name);

  /** Starts describing an observer. */
  public abstract ObserverBuilder observer(String name);

  /**
   * Imports a module by hand, unless one with an equal key is imported. A failure leaves nothing
   * registered.
   */
  public abstract <K> ModuleHandle<K> importModule(K key, Consumer<World> register);

  /** The handle of an imported module. Throws if it is not imported. */
  public abstract <M> ModuleHandle<M> module(Class<M> type);

  /** The modules, in the order their imports began. Builds a new list. */
  public abstract List<ModuleHandle<?>> modules();

  /** Every system: those of no module, then each module's. Builds a new list. */
  public abstract List<SystemHandle> systems();

  /** Every observer: those of no module, then each module's. Builds a new list. */
  public abstract List<ObserverHandle> observers();

  /**
   * Copies the world's state, at about the speed of a memory copy. Throws in a scope, and on state
   * that it would miss: see {@link #copier(Class, UnaryOperator)} and {@link #share}.
   */
  public abstract Snapshot snapshot();

  /** As {@link #snapshot()}, overwriting one of this world's snapshots and reusing its memory. */
  public abstract Snapshot snapshot(Snapshot into);

  /**
   * Puts the world back as it was, and runs the restore callbacks. A handle to an entity that the
   * snapshot lacks stays dead, even once its id is issued again. Throws as {@link #snapshot()}
   * does, and on another world's snapshot. If a copier throws, nothing changes.
   */
  public abstract void restore(Snapshot snapshot);

  /** Runs the work after each {@link #restore}, as an {@code @OnRestore} method does. */
  public abstract void onRestore(Runnable work);

  /**
   * A hash of the state that a snapshot holds, equal in every process. Linear. Throws in a scope,
   * and on an object that it cannot read: see {@link #hasher} and {@link #share}.
   */
  public abstract long checksum();

  /**
   * Defines how {@link #checksum} hashes a resource, module, component or field value of this type
   * or a subtype. {@code toLong} must give the same result in every process.
   */
  public abstract <T> void hasher(Class<T> type, ToLongFunction<? super T> toLong);

  /**
   * Says how snapshots copy a resource, module, component or field value of this type or a subtype.
   */
  public abstract <T> void copier(Class<T> type, UnaryOperator<T> copy);

  /**
   * Also defines how to overwrite the second object with the state of the first. The object then
   * keeps its identity through a restore, and a reused snapshot makes no new copy of it.
   */
  public abstract <T> void copier(Class<T> type, UnaryOperator<T> copy, BiConsumer<T, T> overwrite);

  /**
   * Declares objects of this type or a subtype to be outside the rollback: they are never copied,
   * restored or hashed.
   */
  public abstract void share(Class<?> type);
}
