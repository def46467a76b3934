package dev.colonnade.ecs.world;

import static java.util.Objects.requireNonNull;

import dev.colonnade.ecs.Entity;
import dev.colonnade.ecs.EventReader;
import dev.colonnade.ecs.EventWriter;
import dev.colonnade.ecs.ModuleHandle;
import dev.colonnade.ecs.ObserverHandle;
import dev.colonnade.ecs.Prefab;
import dev.colonnade.ecs.PrefabInstance;
import dev.colonnade.ecs.Registrable;
import dev.colonnade.ecs.Snapshot;
import dev.colonnade.ecs.SystemBuilder;
import dev.colonnade.ecs.SystemHandle;
import dev.colonnade.ecs.Time;
import dev.colonnade.ecs.WatchHandle;
import dev.colonnade.ecs.WatchedChange;
import dev.colonnade.ecs.World;
import dev.colonnade.ecs.command.CommandAssembly;
import dev.colonnade.ecs.command.Despawner;
import dev.colonnade.ecs.command.EntityCommands;
import dev.colonnade.ecs.event.EventBus;
import dev.colonnade.ecs.module.DefaultObserverBuilder;
import dev.colonnade.ecs.module.DefaultSystemBuilder;
import dev.colonnade.ecs.module.ModuleRegistry;
import dev.colonnade.ecs.observer.MatchActivator;
import dev.colonnade.ecs.observer.ObserverRegistry;
import dev.colonnade.ecs.query.QueryFactory;
import dev.colonnade.ecs.resource.Attachments;
import dev.colonnade.ecs.resource.Resources;
import dev.colonnade.ecs.resource.SavedTypes;
import dev.colonnade.ecs.schedule.Clock;
import dev.colonnade.ecs.schedule.ComponentWatch;
import dev.colonnade.ecs.schedule.PostedTaskQueue;
import dev.colonnade.ecs.schedule.ScheduledSystem;
import dev.colonnade.ecs.schedule.Scheduler;
import dev.colonnade.ecs.schedule.SystemBodyFactory;
import dev.colonnade.ecs.schedule.SystemRegistry;
import dev.colonnade.ecs.schedule.Workers;
import dev.colonnade.ecs.scope.Scope;
import dev.colonnade.ecs.snapshot.SnapshotAssembly;
import dev.colonnade.ecs.snapshot.WorldSnapshot;
import dev.colonnade.ecs.spi.Backend;
import dev.colonnade.ecs.spi.ModuleFacts;
import dev.colonnade.ecs.spi.StateDefinition;
import dev.colonnade.ecs.state.StateRegistry;
import dev.colonnade.ecs.state.StateTransitions;
import dev.colonnade.ecs.storage.EntityHandle;
import dev.colonnade.ecs.storage.EntityIndex;
import dev.colonnade.ecs.storage.EntityRecord;
import dev.colonnade.ecs.storage.Storage;
import dev.colonnade.ecs.value.CopyRules;
import dev.colonnade.ecs.value.PrototypeCopier;
import java.util.List;
import java.util.function.BiConsumer;
import java.util.function.BooleanSupplier;
import java.util.function.Consumer;
import java.util.function.Supplier;
import java.util.function.ToLongFunction;
import java.util.function.UnaryOperator;
import org.jspecify.annotations.Nullable;

/** The only implementation of {@link World}. It assembles the packages, and each call delegates. */
final class DefaultWorld extends World implements Backend.Provider, EntityHandle.Factory {
  final Storage storage = new Storage(this);
  final Scope scope = new Scope();
  final Resources resources = new Resources();
  final Attachments attachments = new Attachments();
  final ObserverRegistry observerRegistry = new ObserverRegistry();
  final PostedTaskQueue postedTasks = new PostedTaskQueue();
  final SavedTypes savedTypes = new SavedTypes(storage.components, resources);
  final StateRegistry states = new StateRegistry(resources, storage.components, scope);
  final StateTransitions stateTransitions;
  final MatchActivator matchActivator;
  final CommandAssembly commandAssembly;
  final EntityCommands commands;
  final Despawner despawner;
  final StoreRegistry stores;
  final ComponentAccess access;
  final RelationAccess relations;
  final QueryFactory queries;
  final Scheduler scheduler;

  private final CopyRules copyRules = new CopyRules();
  private final ModuleRegistry modules = new ModuleRegistry(scope, states);
  private final EventBus events = new EventBus(scope);
  private final PrototypeCopier prototypeCopier = new PrototypeCopier(copyRules);
  private final SystemRegistry systems = new SystemRegistry(scope, modules::isImported);
  private final Clock clock;
  private final Workers workers;
  private final SystemBodyFactory systemBodies;
  private final Backend backend;

  /** Created on first use, so that a world that takes no snapshot loads none of its classes. */
  private @Nullable SnapshotAssembly snapshotAssembly;

  DefaultWorld(Clock clock, Workers workers) {
    this.clock = clock;
    this.workers = workers;
    commandAssembly = new CommandAssembly(this, storage, scope, observerRegistry, prototypeCopier);
    commands = commandAssembly.entityCommands;
    despawner = commandAssembly.despawner;
    matchActivator =
        new MatchActivator(storage, observerRegistry, commandAssembly.dispatcher, scope);
    stateTransitions =
        new StateTransitions(
            states,
            resources,
            storage,
            scope,
            observerRegistry,
            commandAssembly.dispatcher,
            systems::refreshEventReaders);
    stores =
        new StoreRegistry(this, storage.components, scope, modules, commandAssembly::createStore);
    access = new ComponentAccess(storage, stores, commandAssembly.reader);
    relations =
        new RelationAccess(
            storage, scope, commandAssembly.reader, commandAssembly.visitor, commands, access);
    scheduler = new Scheduler(scope, clock, systems, postedTasks);
    queries =
        new QueryFactory(storage, commandAssembly.queuedState, scope, this::captureRollbackOwner);
    systemBodies = new SystemBodyFactory(storage.entities, scope, queries, workers, events);
    backend = new DefaultBackend(this);
    storage.components.setListener(stores);
  }

  /** Returns whether the module that is being imported or running is shared, at any later time. */
  private BooleanSupplier captureRollbackOwner() {
    ScheduledSystem system = scheduler.getRunningSystem();
    Object importing = modules.getCurrentModuleKey();
    Object key = importing != null || system == null ? importing : system.getModuleKey();
    return () -> key instanceof Class<?> type && copyRules.isShared(type);
  }

  @Override
  public Backend getBackend() {
    return backend;
  }

  @Override
  public EntityHandle createHandle(EntityIndex entities, long id, int spawnEpoch) {
    return new DefaultEntity(this, entities, id, spawnEpoch);
  }

  @Override
  public Entity spawn(Record... values) {
    return commands.spawn(values);
  }

  @Override
  public <K> PrefabInstance<K> spawn(Prefab<K> prefab, Record... overrides) {
    return commandAssembly.treeSpawner.spawnPrefab(
        requireNonNull(prefab, "prefab"), requireNonNull(overrides, "overrides"));
  }

  @Override
  public @Nullable Entity entity(long id) {
    return storage.entities.isAlive(id)
        ? storage.entities.getHandle(EntityRecord.toIndex(id))
        : null;
  }

  @Override
  public int count() {
    return storage.entities.getLivingCount();
  }

  @Override
  public void clear() {
    scope.requireIdle("clear the world");
    despawner.despawnEverything();
  }

  @Override
  public void compact() {
    scope.requireIdle("compact the world");
    events.compactQueues();
    commandAssembly.compact();
  }

  @Override
  public void close() {
    if (scope.isClosed()) {
      return;
    }
    scope.requireIdle("close the world");
    try {
      despawner.despawnEverything();
    } finally {
      scope.close();
      resources.clear();
      events.closeQueues();
      workers.close();
      commandAssembly.compact();
      postedTasks.close();
    }
  }

  @Override
  public void register(Registrable... types) {
    for (Registrable type : requireNonNull(types, "types")) {
      if (type instanceof StateDefinition<?> state) {
        states.register(state);
      } else {
        savedTypes.register(requireNonNull(type, "types"));
      }
    }
  }

  @Override
  public void require(Class<? extends Record> trigger, Class<? extends Record> required) {
    commandAssembly.addRequirement(trigger, required);
  }

  @Override
  public void provide(Class<?> slot, Class<? extends Record> component) {
    scope.requireMutable("fill a slot");
    storage.components.setProvider(slot, component);
    observerRegistry.invalidateSelections();
  }

  @Override
  public void serialKey(Class<? extends Record> type, String key) {
    savedTypes.setSerialKey(requireNonNull(type, "type"), requireNonNull(key, "key"));
  }

  @Override
  public void setResource(Object value) {
    requireNonNull(value, "value");
    scope.requireMutable("set a resource");
    resources.set(
        value instanceof Enum<?> constant ? constant.getDeclaringClass() : value.getClass(), value);
  }

  @Override
  public <T> void setResource(Class<T> type, T value) {
    scope.requireMutable("set a resource");
    resources.set(requireResourceType(type), value);
  }

  @Override
  public <T> T resource(Class<T> type) {
    return resources.get(requireNonNull(type, "type"));
  }

  @Override
  public <T> @Nullable T findResource(Class<T> type) {
    return resources.find(requireNonNull(type, "type"));
  }

  @Override
  public void removeResource(Class<?> type) {
    scope.requireMutable("remove a resource");
    resources.remove(requireResourceType(type));
  }

  private Class<?> requireResourceType(Class<?> type) {
    if (states.isStateInterface(requireNonNull(type, "type"))) {
      throw new IllegalArgumentException(
          type.getSimpleName() + " is a @State interface, not a resource. Use world.setState.");
    }
    return type;
  }

  @Override
  public void defer(Runnable work) {
    scope.run(requireNonNull(work, "work"));
  }

  @Override
  public void later(Runnable work) {
    scope.runLater(requireNonNull(work, "work"));
  }

  @Override
  public void post(Runnable work) {
    postedTasks.postTask(work);
  }

  @Override
  public void emit(Object event) {
    commandAssembly.dispatcher.emitEvent(EntityRecord.NONE, requireNonNull(event, "event"));
  }

  @Override
  public <E> EventWriter<E> eventWriter(Class<E> type) {
    requireNonNull(type, "type");
    return events.createWriter();
  }

  @Override
  public <E> EventReader<E> eventReader(Class<E> type) {
    return events.createReader(requireNonNull(type, "type"));
  }

  @Override
  public void setState(Record value) {
    stateTransitions.setState(requireNonNull(value, "value"));
  }

  @Override
  public <S> @Nullable S state(Class<S> type) {
    return states.findValue(requireNonNull(type, "type"));
  }

  @Override
  public void update(float seconds) {
    scheduler.runFrame(seconds);
  }

  @Override
  public void step() {
    scheduler.runFixedStep();
  }

  @Override
  public void runPhase(String phase, float seconds) {
    scheduler.runPhase(phase, seconds);
  }

  @Override
  public void addPhaseAfter(String name, String phase) {
    systems.addPhaseAfter(name, phase);
  }

  @Override
  public Time time() {
    return clock;
  }

  @Override
  public void timeScale(float factor) {
    scope.requireMutable("change the time scale");
    clock.setTimeScale(factor);
  }

  @Override
  public float timeScale() {
    return clock.getTimeScale();
  }

  @Override
  public void timeSystems(boolean on) {
    scheduler.setTimingEnabled(on);
  }

  @Override
  public String describeSchedule() {
    return scheduler.describeSchedule();
  }

  @Override
  @SuppressWarnings("ReferenceEquality")
  public <T extends Record> WatchHandle watch(
      Entity entity, Class<T> component, Consumer<? super WatchedChange<T>> listener) {
    if (requireNonNull(entity, "entity").world() != this) {
      throw new IllegalArgumentException(
          "Cannot watch " + entity + ": it belongs to another world.");
    }
    return new ComponentWatch<>(
        scheduler,
        prototypeCopier,
        entity,
        requireNonNull(component, "component"),
        requireNonNull(listener, "listener"));
  }

  @Override
  public SystemBuilder system(String name) {
    return new DefaultSystemBuilder(modules, systems, scheduler, systemBodies, events, clock, name);
  }

  @Override
  public DefaultObserverBuilder observer(String name) {
    return new DefaultObserverBuilder(modules, storage, observerRegistry, matchActivator, name);
  }

  @Override
  public <K> ModuleHandle<K> importModule(K key, Consumer<World> register) {
    requireNonNull(register, "register");
    return importOnce(key, true, ModuleFacts.NONE, () -> key, _ -> register.accept(this));
  }

  <M> ModuleHandle<M> importOnce(
      Object key,
      boolean enabled,
      ModuleFacts facts,
      Supplier<M> create,
      Consumer<ModuleHandle<M>> register) {
    if (!modules.isImported(key)) {
      systems.invalidateSchedule(); // Constraints that name the module now apply.
    }
    return modules.importModule(key, enabled, facts, create, register);
  }

  @Override
  public <M> ModuleHandle<M> module(Class<M> type) {
    return modules.getModule(type);
  }

  @Override
  public List<ModuleHandle<?>> modules() {
    return List.copyOf(modules.getModules());
  }

  @Override
  public List<SystemHandle> systems() {
    return modules.getSystems();
  }

  @Override
  public List<ObserverHandle> observers() {
    return modules.getObservers();
  }

  /** Throws in a scope, where no snapshot or checksum may be taken. */
  private SnapshotAssembly getSnapshotAssembly(String operation) {
    scope.requireIdle(operation);
    if (snapshotAssembly == null) {
      snapshotAssembly =
          new SnapshotAssembly(
              storage,
              observerRegistry,
              resources,
              states.getDefinitions(),
              events,
              attachments,
              modules,
              clock,
              scheduler,
              copyRules);
    }
    return snapshotAssembly;
  }

  @Override
  public Snapshot snapshot() {
    return snapshot(getSnapshotAssembly("take a snapshot").snapshots.createSnapshot());
  }

  @Override
  public Snapshot snapshot(Snapshot into) {
    getSnapshotAssembly("take a snapshot")
        .snapshots
        .saveSnapshot((WorldSnapshot) requireNonNull(into, "into"));
    return into;
  }

  @Override
  public void restore(Snapshot snapshot) {
    getSnapshotAssembly("restore a snapshot")
        .snapshots
        .restoreSnapshot((WorldSnapshot) requireNonNull(snapshot, "snapshot"));
    modules.runRestoreCallbacks();
  }

  @Override
  public void onRestore(Runnable work) {
    modules.addRestoreCallback(work);
  }

  @Override
  public long checksum() {
    return getSnapshotAssembly("compute a checksum").checksums.computeChecksum();
  }

  @Override
  public <T> void hasher(Class<T> type, ToLongFunction<? super T> toLong) {
    copyRules.addHasher(type, toLong);
  }

  @Override
  public <T> void copier(Class<T> type, UnaryOperator<T> copy) {
    copyRules.addCopier(type, copy, null);
  }

  @Override
  public <T> void copier(Class<T> type, UnaryOperator<T> copy, BiConsumer<T, T> overwrite) {
    copyRules.addCopier(type, copy, requireNonNull(overwrite, "overwrite"));
  }

  @Override
  public void share(Class<?> type) {
    copyRules.addSharedType(type);
  }

  @Override
  public String toString() {
    return scope.isClosed() ? "World (closed)" : "World[" + count() + " entities]";
  }
}
