package dev.colonnade.ecs.snapshot;

import dev.colonnade.ecs.event.EventBus;
import dev.colonnade.ecs.resource.Attachments;
import dev.colonnade.ecs.schedule.Scheduler;
import dev.colonnade.ecs.storage.StorageSnapshot;
import dev.colonnade.ecs.value.CopyRules;
import dev.colonnade.ecs.value.GraphRecorder;
import dev.colonnade.ecs.value.GraphRestorer;
import dev.colonnade.ecs.value.ProblemList;
import dev.colonnade.ecs.value.TypeCatalog;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/**
 * Saves and restores a world's state. Each operation runs the user's code first, so that an
 * exception leaves the snapshot and the world unchanged. No scope may be open.
 */
public final class SnapshotService {
  private final Supplier<StorageSnapshot> createStorageSnapshot;
  private final Scheduler scheduler;
  private final Attachments attachments;
  private final ComponentState components;
  private final ResourceState resources;
  private final ModuleState modules;
  private final EventBus events;
  private final ProblemList problems = new ProblemList();
  private final GraphRecorder recorder;
  private final GraphRestorer restorer;
  private final List<@Nullable Object> restoredRoots = new ArrayList<>();

  public SnapshotService(
      Supplier<StorageSnapshot> createStorageSnapshot,
      Scheduler scheduler,
      Attachments attachments,
      ComponentState components,
      ResourceState resources,
      ModuleState modules,
      EventBus events,
      CopyRules rules,
      TypeCatalog catalog) {
    this.createStorageSnapshot = createStorageSnapshot;
    this.scheduler = scheduler;
    this.attachments = attachments;
    this.components = components;
    this.resources = resources;
    this.modules = modules;
    this.events = events;
    this.recorder = new GraphRecorder(rules, catalog, problems);
    this.restorer = new GraphRestorer(catalog);
  }

  /** Returns a snapshot that {@link #saveSnapshot} has yet to fill. */
  public WorldSnapshot createSnapshot() {
    return new WorldSnapshot(this, createStorageSnapshot.get());
  }

  public void saveSnapshot(WorldSnapshot snapshot) {
    String operation = "take a snapshot";
    checkPreconditions(operation, snapshot);
    ObjectSnapshot objects = snapshot.pendingObjects;
    try {
      resources.saveState(objects, recorder);
      modules.saveState(objects, recorder, problems);
      components.saveState(objects, recorder);
      objects.events.saveState(events, objects.graph, recorder);
      problems.throwIfNotEmpty(operation);
      snapshot.commitPendingObjects();
    } finally {
      recorder.resetVisitedObjects();
      snapshot.pendingObjects.clearState();
    }
    snapshot.storage.save();
    snapshot.timers.save(scheduler);
    attachments.saveStates(snapshot.attachmentStates);
  }

  /** The caller runs the restore callbacks afterwards. */
  public void restoreSnapshot(WorldSnapshot snapshot) {
    String operation = "restore a snapshot";
    checkPreconditions(operation, snapshot);
    problems.throwIfNotEmpty(operation);
    try {
      restorer.restoreGraph(snapshot.objects.graph, restoredRoots);
      snapshot.storage.restore();
      snapshot.timers.restore(scheduler);
      attachments.restoreStates(snapshot.attachmentStates);
      resources.restoreState(snapshot.objects, restoredRoots);
      modules.restoreState(snapshot.objects, restoredRoots);
      components.restoreState(snapshot.objects, restoredRoots);
      scheduler.refreshEventReaders();
      snapshot.objects.events.restoreState(events, restoredRoots);
    } finally {
      restoredRoots.clear();
    }
  }

  /** Throws on a foreign snapshot, and starts the problem list with the missing rules. */
  @SuppressWarnings("ReferenceEquality")
  private void checkPreconditions(String operation, WorldSnapshot snapshot) {
    if (snapshot.owner != this) {
      throw new IllegalArgumentException(
          "Cannot "
              + operation
              + ": the snapshot belongs to another world. Use a scene to move entities between"
              + " worlds.");
    }
    components.registerTypes();
    resources.registerTypes();
    modules.registerTypes();
    problems.clearProblems();
    resources.checkRules(problems);
    modules.checkRules(problems);
    components.checkRules(problems);
  }
}
