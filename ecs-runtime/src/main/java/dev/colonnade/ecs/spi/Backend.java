package dev.colonnade.ecs.spi;

import dev.colonnade.ecs.AddCause;
import dev.colonnade.ecs.Entity;
import dev.colonnade.ecs.ModuleHandle;
import dev.colonnade.ecs.ObserverHandle;
import dev.colonnade.ecs.SystemBuilder;
import dev.colonnade.ecs.SystemHandle;
import dev.colonnade.ecs.World;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.function.Consumer;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** What generated code and tools need from a world beyond its public API. */
public interface Backend {
  /** Implemented by the world's class. */
  interface Provider {
    Backend getBackend();
  }

  static Backend of(World world) {
    return ((Provider) Objects.requireNonNull(world, "world")).getBackend();
  }

  /** Returns the store of {@code component} in the entity's world. */
  static Store getStore(Entity entity, ComponentDefinition<?, ?> component) {
    return of(Objects.requireNonNull(entity, "entity").world()).getStore(component);
  }

  /** Returns the store of {@code component}, which is registered on first use. */
  Store getStore(ComponentDefinition<?, ?> component);

  /** Returns a ref to the component that provides {@code slot}, or null if the entity lacks it. */
  <S> @Nullable S findSlotRef(Class<S> slot, Entity entity);

  <R> QueryBackend<R> createQuery(String name, Terms terms, RowLoops<R> loops);

  /** Returns the world's only query of this class, or null before {@link #putQuery}. */
  <Q> @Nullable Q findQuery(Class<Q> type, boolean hasChangeTerms);

  /**
   * Stores a query for {@link #findQuery}, and returns the one that was stored first. A query with
   * change terms is stored for the running system or callback, and not at all outside those.
   */
  <Q> Q putQuery(Class<Q> type, boolean hasChangeTerms, Q query);

  void spawnMany(BundleDefinition<?> bundle, int count, Consumer<NewRows> fill);

  /** Starts a group of spawns that happen together or not at all. */
  SpawnGroup openSpawnGroup(AddCause cause);

  /** Registers a system that visits rows or, if {@code takesBatches}, whole tables. */
  SystemHandle addSystem(SystemBuilder builder, Terms terms, boolean takesBatches, LoopBody body);

  /** A match or unmatch observer stays inactive until {@link #activateMatchObservers}. */
  ObserverHandle addObserver(String name, Signal signal, Terms terms, CallbackBody body);

  /** Activates the new match and unmatch observers together, and runs the initial matches. */
  void activateMatchObservers();

  /** Returns the registered states, including those without a value, in registration order. */
  List<StateDefinition<?>> getStateDefinitions();

  /** Sets or removes a state's value at once. It runs no callback and despawns no entity. */
  void replaceState(StateDefinition<?> state, @Nullable Object value);

  /** As {@link World#state}, but throws instead of returning null. */
  <S> S requireState(Class<S> type);

  /** Registers the static method {@code name} of the component {@code owner} as a hook. */
  void addHook(String owner, String name, Signal signal, Terms terms, CallbackBody body);

  /** Imports a module unless the world has it. */
  <M> ModuleHandle<M> importModule(
      Class<M> type,
      boolean enabled,
      ModuleFacts facts,
      Supplier<M> create,
      Consumer<ModuleHandle<M>> register);

  /** Throws if a scope is open or the world is closed. */
  void requireIdle(String operation);

  /** Returns the saved components and resource records by serial key. Throws if two share a key. */
  Map<String, RecordDefinition<?>> getSavedTypes();

  /**
   * Returns a copy of the resources by the class that they are set under, in insertion order,
   * without the states.
   */
  Map<Class<?>, Object> getResources();

  /** Returns the tables that queries see, in their order. Every entity is in exactly one. */
  List<TableView> getTables();

  /** As {@link #getTables}, followed by a table for each sparse component and multiple relation. */
  List<TableView> getValueTables();

  /**
   * Returns the registered components and records, and the described records among the resources.
   */
  Set<RecordDefinition<?>> getRecordTypes();

  /** Whether {@code entity.set(value)} would keep the rules of relations and unique fields. */
  boolean acceptsValue(Entity entity, Record value);

  /** As {@link Entity#set(Record...)}, and reports {@code cause} to add callbacks. */
  void setValues(Entity entity, AddCause cause, Record... values);

  /** Returns the registered components. Sparse values and links are not in {@link #getTables}. */
  List<ComponentDefinition<?, ?>> getComponents();

  /**
   * Returns the world's only instance of {@code type}, which {@code create} supplies on first use.
   * It survives {@link World#clear}, is not in checksums, and is in snapshots if it is {@link
   * Restorable}.
   */
  <T> T getAttachment(Class<T> type, Supplier<T> create);

  /** Returns one entity's copy of {@code value}, as a spawn of a prefab makes it. */
  Record copyValue(ComponentDefinition<?, ?> component, Record value);

  ClockState getClockState();

  void setClockState(ClockState state);

  DebugAccess getDebugAccess();
}
