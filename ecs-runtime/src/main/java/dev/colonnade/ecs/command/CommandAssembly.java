package dev.colonnade.ecs.command;

import dev.colonnade.ecs.World;
import dev.colonnade.ecs.observer.Dispatcher;
import dev.colonnade.ecs.observer.ObserverRegistry;
import dev.colonnade.ecs.scope.Scope;
import dev.colonnade.ecs.storage.ComponentStorage;
import dev.colonnade.ecs.storage.EntityIndex;
import dev.colonnade.ecs.storage.EntityState;
import dev.colonnade.ecs.storage.Storage;
import dev.colonnade.ecs.value.PrototypeCopier;

/** Constructs the classes of this package for one world. None of them refers back to this one. */
public final class CommandAssembly {
  /** The state of entities with their queued commands counted. */
  public final EntityState queuedState;

  public final Dispatcher dispatcher;
  public final EntityReader reader;
  public final EntityVisitor visitor;
  public final EntityCommands entityCommands;
  public final QueryCommands queryCommands;
  public final Despawner despawner;
  public final BulkSpawner bulkSpawner;
  public final GroupSpawner groupSpawner;
  public final TreeSpawner treeSpawner;

  private final Storage storage;
  private final Scope scope;
  private final CommandBuffer buffer;
  private final Signatures signatures;
  private final TransitionCache transitions;
  private final ValuePreparer preparer;
  private final Flusher flusher;

  public CommandAssembly(
      World world,
      Storage storage,
      Scope scope,
      ObserverRegistry observers,
      PrototypeCopier copier) {
    EntityIndex entities = storage.entities;
    CommandBuffer commands = new CommandBuffer(storage, scope);
    IndexUpdater indexes = new IndexUpdater(storage);
    FormerSources formerSources = new FormerSources(entities);
    this.storage = storage;
    this.scope = scope;
    buffer = commands;
    queuedState = commands;
    signatures = new Signatures(storage.components, scope);
    transitions = new TransitionCache(world, storage, signatures, buffer, observers);
    preparer = new ValuePreparer(world, storage.components, buffer, indexes);
    dispatcher = new Dispatcher(storage, observers, buffer, commands::size, scope);
    reader = new EntityReader(storage, buffer, scope);
    visitor = new EntityVisitor(entities, scope, reader, formerSources);
    ValueOverwriter overwriter =
        new ValueOverwriter(scope, buffer, transitions, observers, dispatcher, reader);
    LinkWriter links = new LinkWriter(storage, scope, buffer, transitions, indexes, overwriter);
    TransitionExecutor executor =
        new TransitionExecutor(entities, scope, observers, buffer, indexes, overwriter, links);
    CommandRebaser rebaser = new CommandRebaser(storage, buffer, signatures, transitions);
    flusher =
        new Flusher(
            storage, buffer, transitions, rebaser, overwriter, reader, dispatcher, formerSources);
    entityCommands =
        new EntityCommands(
            storage, scope, signatures, transitions, preparer, executor, links, reader);
    despawner =
        new Despawner(storage, scope, buffer, transitions, indexes, entityCommands, formerSources);
    queryCommands =
        new QueryCommands(
            storage,
            scope,
            signatures,
            transitions,
            preparer,
            executor,
            entityCommands,
            despawner,
            copier);
    bulkSpawner = new BulkSpawner(world, entities, scope, buffer, signatures, transitions, indexes);
    groupSpawner =
        new GroupSpawner(
            storage, scope, signatures, transitions, preparer, indexes, executor, flusher);
    treeSpawner = new TreeSpawner(storage, signatures, groupSpawner, reader, preparer, copier);
    scope.setFlush(flusher);
  }

  public ComponentStore createStore(ComponentStorage component) {
    return new ComponentStore(
        component, null, storage.entities, scope, reader, entityCommands, visitor);
  }

  /**
   * Makes every later add of {@code trigger} add {@code required}. Queued commands are unchanged.
   */
  public void addRequirement(Class<?> trigger, Class<?> required) {
    scope.requireMutable("add a requirement");
    if (storage.components.addRequirement(trigger, required)) {

      transitions.clear();
    }
  }

  /** Frees unused memory, here and in the storage. No scope may be open. */
  public void compact() {
    transitions.clear();
    buffer.compact();
    preparer.compact();
    flusher.compact();
    queryCommands.compact();
    storage.compact();
  }
}
