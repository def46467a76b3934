package dev.colonnade.ecs.world;

import dev.colonnade.ecs.AddCause;
import dev.colonnade.ecs.Entity;
import dev.colonnade.ecs.ModuleHandle;
import dev.colonnade.ecs.ObserverHandle;
import dev.colonnade.ecs.SystemBuilder;
import dev.colonnade.ecs.SystemHandle;
import dev.colonnade.ecs.module.DefaultSystemBuilder;
import dev.colonnade.ecs.observer.Observer;
import dev.colonnade.ecs.schedule.ClockStates;
import dev.colonnade.ecs.schedule.LoopKind;
import dev.colonnade.ecs.spi.Backend;
import dev.colonnade.ecs.spi.BundleDefinition;
import dev.colonnade.ecs.spi.CallbackBody;
import dev.colonnade.ecs.spi.ClockState;
import dev.colonnade.ecs.spi.ComponentDefinition;
import dev.colonnade.ecs.spi.DebugAccess;
import dev.colonnade.ecs.spi.LoopBody;
import dev.colonnade.ecs.spi.ModuleFacts;
import dev.colonnade.ecs.spi.NewRows;
import dev.colonnade.ecs.spi.QueryBackend;
import dev.colonnade.ecs.spi.RecordDefinition;
import dev.colonnade.ecs.spi.RowLoops;
import dev.colonnade.ecs.spi.Signal;
import dev.colonnade.ecs.spi.SpawnGroup;
import dev.colonnade.ecs.spi.StateDefinition;
import dev.colonnade.ecs.spi.Store;
import dev.colonnade.ecs.spi.TableView;
import dev.colonnade.ecs.spi.Terms;
import dev.colonnade.ecs.storage.ComponentStorage;
import dev.colonnade.ecs.storage.EntityRecord;
import dev.colonnade.ecs.storage.Storage;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Consumer;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** What generated code and tools call on one world. Each method delegates. */
final class DefaultBackend implements Backend {
  private final DefaultWorld world;
  private final Storage storage;
  private final QueryCache queryCache;
  private final BoundTermsFactory boundTerms;

  DefaultBackend(DefaultWorld world) {
    this.world = world;
    this.storage = world.storage;
    this.queryCache = new QueryCache(world.scheduler, world.commandAssembly.dispatcher);
    this.boundTerms = new BoundTermsFactory(storage, world.stores, world.commandAssembly.reader);
  }

  @Override
  public Store getStore(ComponentDefinition<?, ?> component) {
    return world.stores.getStore(component);
  }

  @Override
  public <S> @Nullable S findSlotRef(Class<S> slot, Entity entity) {
    ComponentStorage provider = storage.components.getProvider(slot, "A bound ref");
    long location = world.commandAssembly.reader.find(provider, storage.entities.toId(entity));
    return location == EntityRecord.ABSENT ? null : slot.cast(entity.ref(provider.definition));
  }

  @Override
  public <R> QueryBackend<R> createQuery(String name, Terms terms, RowLoops<R> loops) {
    return new DefaultQueryBackend<>(
        world.queries.createQuery(name, terms),
        loops,
        storage,
        world.commandAssembly.queryCommands,
        world.relations,
        boundTerms);
  }

  @Override
  public <Q> @Nullable Q findQuery(Class<Q> type, boolean hasChangeTerms) {
    return queryCache.findQuery(type, hasChangeTerms);
  }

  @Override
  public <Q> Q putQuery(Class<Q> type, boolean hasChangeTerms, Q query) {
    return queryCache.putQuery(type, hasChangeTerms, query);
  }

  @Override
  public void spawnMany(BundleDefinition<?> bundle, int count, Consumer<NewRows> fill) {
    world.commandAssembly.bulkSpawner.spawnMany(bundle, count, fill);
  }

  @Override
  public SpawnGroup openSpawnGroup(AddCause cause) {
    return world.commandAssembly.groupSpawner.openGroup(cause);
  }

  @Override
  public SystemHandle addSystem(
      SystemBuilder builder, Terms terms, boolean takesBatches, LoopBody body) {
    return ((DefaultSystemBuilder) builder)
        .registerLoop(terms, takesBatches ? LoopKind.BATCHES : LoopKind.TERMS, body);
  }

  @Override
  public ObserverHandle addObserver(String name, Signal signal, Terms terms, CallbackBody body) {
    return world.observer(name).register(signal, terms, body);
  }

  @Override
  public void activateMatchObservers() {
    world.matchActivator.commitRequests();
  }

  @Override
  public List<StateDefinition<?>> getStateDefinitions() {
    return List.copyOf(world.states.getDefinitions());
  }

  @Override
  public void replaceState(StateDefinition<?> state, @Nullable Object value) {
    world.stateTransitions.replaceState(state, value);
  }

  @Override
  public <S> S requireState(Class<S> type) {
    return world.states.requireValue(type);
  }

  @Override
  public void addHook(String owner, String name, Signal signal, Terms terms, CallbackBody body) {
    world.observerRegistry.add(
        new Observer(storage, owner + "." + name, owner, signal, terms, body));
  }

  @Override
  public <M> ModuleHandle<M> importModule(
      Class<M> type,
      boolean enabled,
      ModuleFacts facts,
      Supplier<M> create,
      Consumer<ModuleHandle<M>> register) {
    return world.importOnce(type, enabled, facts, create, register);
  }

  @Override
  public void requireIdle(String operation) {
    world.scope.requireIdle(operation);
  }

  @Override
  public Map<String, RecordDefinition<?>> getSavedTypes() {
    return world.savedTypes.getByKey();
  }

  @Override
  public Map<Class<?>, Object> getResources() {
    Map<Class<?>, Object> all = new LinkedHashMap<>();
    for (Class<?> type : world.resources.getTypes()) {
      if (!world.states.isStateInterface(type)) {
        all.put(type, world.resources.get(type));
      }
    }
    return all;
  }

  @Override
  public List<TableView> getTables() {
    return List.copyOf(storage.tables.getActive());
  }

  @Override
  public List<TableView> getValueTables() {
    return List.copyOf(storage.tables.getValueTables());
  }

  @Override
  public Set<RecordDefinition<?>> getRecordTypes() {
    return world.savedTypes.listTypes();
  }

  @Override
  public boolean acceptsValue(Entity entity, Record value) {
    return world.commands.acceptsValue(storage.entities.toId(entity), value);
  }

  @Override
  public void setValues(Entity entity, AddCause cause, Record... values) {
    world.commands.set(storage.entities.toId(entity), values, cause);
  }

  @Override
  public List<ComponentDefinition<?, ?>> getComponents() {
    List<ComponentDefinition<?, ?>> definitions = new ArrayList<>();
    for (ComponentStorage component : storage.components.getAll()) {
      definitions.add(component.definition);
    }
    return definitions;
  }

  @Override
  public <T> T getAttachment(Class<T> type, Supplier<T> create) {
    return world.attachments.getOrCreate(type, create);
  }

  @Override
  public Record copyValue(ComponentDefinition<?, ?> component, Record value) {
    return world.commandAssembly.treeSpawner.copyValue(component, value);
  }

  @Override
  public ClockState getClockState() {
    return ClockStates.readState(world.scheduler);
  }

  @Override
  public void setClockState(ClockState state) {
    ClockStates.writeState(world.scheduler, state);
  }

  @Override
  public DebugAccess getDebugAccess() {
    return new DefaultDebugAccess(storage, world.scheduler, world.postedTasks);
  }
}
