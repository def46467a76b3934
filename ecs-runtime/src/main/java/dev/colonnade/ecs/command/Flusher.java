package dev.colonnade.ecs.command;

import dev.colonnade.ecs.AddCause;
import dev.colonnade.ecs.RemoveCause;
import dev.colonnade.ecs.collection.IntList;
import dev.colonnade.ecs.observer.Dispatcher;
import dev.colonnade.ecs.observer.Observer;
import dev.colonnade.ecs.storage.ComponentStorage;
import dev.colonnade.ecs.storage.EntityRecord;
import dev.colonnade.ecs.storage.LinkTable;
import dev.colonnade.ecs.storage.Storage;
import org.jspecify.annotations.Nullable;

/** Applies the command buffer in order, and runs the callbacks of each command. */
final class Flusher implements Runnable {
  private static final int NONE = EntityRecord.NONE;

  // A flush is endless once callbacks of callbacks have queued BASE_COMMAND_LIMIT commands, plus
  // COMMANDS_PER_ENTITY for each entity and for each command before them.
  private static final long BASE_COMMAND_LIMIT = 250_000;
  private static final long COMMANDS_PER_ENTITY = 16;

  private final Storage storage;
  private final CommandBuffer buffer;
  private final CommandBatcher batcher;
  private final TransitionCache transitions;
  private final CommandRebaser rebaser;
  private final ValueOverwriter overwriter;
  private final EntityReader reader;
  private final Dispatcher dispatcher;
  private final FormerSources formerSources;

  /** The commands below this one are all applied before any callback runs. */
  private int groupEnd;

  private long commandLimit;

  /** A despawned entity whose unmatch callbacks have run, so that it matches nothing any more. */
  private int unmatchedEntity = NONE;

  Flusher(
      Storage storage,
      CommandBuffer buffer,
      TransitionCache transitions,
      CommandRebaser rebaser,
      ValueOverwriter overwriter,
      EntityReader reader,
      Dispatcher dispatcher,
      FormerSources formerSources) {
    this.storage = storage;
    this.buffer = buffer;
    this.batcher = new CommandBatcher(buffer, storage.tables);
    this.transitions = transitions;
    this.rebaser = rebaser;
    this.overwriter = overwriter;
    this.reader = reader;
    this.dispatcher = dispatcher;
    this.formerSources = formerSources;
  }

  /** Makes the spawns that are queued now, which must be the whole buffer, arrive together. */
  void groupQueuedSpawns() {
    groupEnd = buffer.size();
  }

  @Override
  public void run() {
    commandLimit = computeLimit() * COMMANDS_PER_ENTITY;
    for (int command = 0; command < groupEnd; ) {
      if (batcher.canBatch(command)) {
        command = batcher.applyBatch(command);
      } else {
        applyChange(command++);
      }
    }
    groupEnd = 0;
    int next = executeCommands(0); // Those of the caller.
    next = executeCommands(next); // Those of its callbacks.
    commandLimit = computeLimit();
    while (next < buffer.size()) {
      next = executeCommands(next);
    }
    buffer.clear();
    formerSources.clear();
    dispatcher.endFlush();
  }

  private long computeLimit() {
    return BASE_COMMAND_LIMIT
        + COMMANDS_PER_ENTITY * ((long) buffer.size() + storage.entities.getLivingCount());
  }

  /** Executes the commands from {@code first} that are queued now, and returns the next one. */
  private int executeCommands(int first) {
    int command = first;
    for (int end = buffer.size(); command < end; ) {
      if (buffer.isDespawn(command)) {
        destroy(buffer.getEntity(command), buffer.getRemoveCause(command));
        command++;
      } else if (batcher.canBatch(command)) {
        command = batcher.applyBatch(command);
      } else {
        execute(command++);
      }
    }
    return command;
  }

  private void execute(int command) {
    int state = buffer.getState(command);
    if (state == CommandBuffer.DONE) {
      return;
    }
    Transition transition = buffer.getTransition(command);
    TransitionCallbacks callbacks = transition.callbacks;
    callbacks.refreshSelections();
    Observer[] onAdd = callbacks.onAdd;
    Observer[] onSet = callbacks.onSet;
    Record oldValue = null;
    if (state == CommandBuffer.QUEUED) {
      // Each kind has its own test, so that the JIT profiles them separately.
      if (callbacks.before.length != 0) {
        runCallbacks(callbacks.before, command, null, true);
      }
      oldValue = applyChange(command);
    }
    if (onAdd.length != 0) {
      runCallbacks(onAdd, command, null, false);
    }
    buffer.markDone(command);
    if (transition.change.isAboutLink() && transition.staging != null) {
      LinkTable links = transition.change.supplied().get(0).getLinkTable();
      if (links.getStagingCommand(buffer.getLink(command)) == command) {
        links.setStagingCommand(buffer.getLink(command), NONE);
      }
    }
    if (onSet.length != 0) {
      runCallbacks(onSet, command, oldValue, false);
    }
  }

  /** Applies a command to the storage. Returns the replaced value if a callback takes it. */
  private @Nullable Record applyChange(int command) {
    ComponentChange change = buffer.getTransition(command).change;
    buffer.markApplied(command);
    if (change.kind() == ComponentChange.Kind.STRUCTURAL) {
      batcher.applyOne(command);
      return null;
    } else if (change.kind() == ComponentChange.Kind.REMOVE_LINK) {
      for (ComponentStorage relation : change.removed()) {
        relation.getLinkTable().freeLink(buffer.getLink(command));
      }
      return null;
    }
    ComponentStorage component = change.supplied().get(0);
    if (change.kind() == ComponentChange.Kind.ADD_LINK) {
      component.getLinkTable().values.table.reserveRows(1);
      component.getLinkTable().values.add(buffer.getLink(command));
    }
    long location =
        change.isAboutLink()
            ? storage.locateLink(buffer.getLink(command), component)
            : storage.locate(buffer.getEntity(command), component);
    Record oldValue = change.isOverwrite() ? overwriter.readOldValue(component, location) : null;
    component.copyValue(buffer.getStagedLocation(command), location);
    return oldValue;
  }

  private void runCallbacks(
      Observer[] observers, int command, @Nullable Record oldValue, boolean isRemoving) {
    Transition transition = buffer.getTransition(command);
    int entity = buffer.getEntity(command);
    int link = transition.change.isAboutLink() ? buffer.getLink(command) : NONE;
    reader.beginCallbacks(entity, isRemoving, false);
    dispatcher.pushFrame(entity, link, false);
    dispatcher.setCauses(buffer.getAddCause(command), RemoveCause.REMOVED);
    invokeAll(observers, entity, transition.callbacks, oldValue, isRemoving);
  }

  /** Calls observers in the frame that the caller has pushed, and then pops it. */
  private void invokeAll(
      Observer[] observers,
      int entity,
      TransitionCallbacks callbacks,
      @Nullable Record oldValue,
      boolean isRemoving) {
    if (buffer.size() > commandLimit) {
      dispatcher.suppressEnqueuingObservers();
    }
    for (Observer observer : observers) {
      if (observer.component != null) {
        dispatcher.invokeForChange(observer, oldValue);
      } else if (entity != unmatchedEntity) {
        dispatcher.invokeIfToggled(observer, callbacks.toggled);
      }
      if (isRemoving) {
        reader.forgetCallbackChanges();
      }
    }
    dispatcher.popFrame();
    reader.endCallbacks();
  }

  /**
   * Destroys a despawned entity. Commands that were queued for it after its despawn are executed
   * first, out of order, so that they get their callbacks while sources still end before targets.
   */
  private void destroy(int entity, RemoveCause cause) {
    IntList postDespawn = buffer.takePostDespawnCommands(entity);
    do {
      for (; postDespawn != null; postDespawn = buffer.takePostDespawnCommands(entity)) {
        for (int index = 0; index < postDespawn.size(); index++) {
          execute(postDespawn.get(index));
        }
      }
      TransitionCallbacks callbacks =
          transitions.resolveDespawn(storage.getTableId(entity)).callbacks;
      if (callbacks.isCommandObserved()) {
        reader.beginCallbacks(entity, true, true);
        dispatcher.pushFrame(entity, NONE, false);
        dispatcher.setCauses(AddCause.ADDED, cause);
        invokeAll(callbacks.before, entity, callbacks, null, true);
        postDespawn = buffer.takePostDespawnCommands(entity);
        if (postDespawn != null) {
          unmatchedEntity = entity;
          rebaser.stripAndRebase(entity, postDespawn);
        }
      }
    } while (postDespawn != null);
    unmatchedEntity = NONE;
    storage.destroy(entity);
  }

  void compact() {
    batcher.compact();
  }
}
