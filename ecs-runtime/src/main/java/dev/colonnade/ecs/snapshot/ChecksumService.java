package dev.colonnade.ecs.snapshot;

import static dev.colonnade.ecs.value.ValueHasher.combineHashes;

import dev.colonnade.ecs.Time;
import dev.colonnade.ecs.event.EventBus;
import dev.colonnade.ecs.event.EventSnapshot;
import dev.colonnade.ecs.schedule.IntervalTimer;
import dev.colonnade.ecs.schedule.Scheduler;
import dev.colonnade.ecs.value.CopyRules;
import dev.colonnade.ecs.value.ProblemList;
import dev.colonnade.ecs.value.TypeCatalog;
import dev.colonnade.ecs.value.ValueHasher;
import org.jspecify.annotations.Nullable;

/** Hashes the state that a snapshot holds. No scope may be open. */
public final class ChecksumService {
  private final StorageChecksum storage;
  private final Time time;
  private final Scheduler scheduler;
  private final ComponentState components;
  private final ResourceState resources;
  private final ModuleState modules;
  private final EventBus events;
  private final CopyRules rules;
  private final TypeCatalog catalog;

  public ChecksumService(
      StorageChecksum storage,
      Time time,
      Scheduler scheduler,
      ComponentState components,
      ResourceState resources,
      ModuleState modules,
      EventBus events,
      CopyRules rules,
      TypeCatalog catalog) {
    this.storage = storage;
    this.time = time;
    this.scheduler = scheduler;
    this.components = components;
    this.resources = resources;
    this.modules = modules;
    this.events = events;
    this.rules = rules;
    this.catalog = catalog;
  }

  /** Omits the elapsed time and the fixed-step accumulator, which depend on the frame rate. */
  public long computeChecksum() {
    components.registerTypes();
    resources.registerTypes();
    modules.registerTypes();
    ProblemList problems = new ProblemList();
    ValueHasher hasher = new ValueHasher(rules, catalog, problems);
    long hash = combineHashes(time.tick(), hashTimers());
    hash = combineHashes(hash, resources.hashState(hasher));
    hash = combineHashes(hash, modules.hashState(hasher, problems));
    hash = combineHashes(hash, storage.hashStorage(hasher));
    hash += EventSnapshot.hashState(events, hasher, this::isSharedModule);
    problems.throwIfNotEmpty("compute a checksum");
    return hash;
  }

  private long hashTimers() {
    long sum = 0;
    for (IntervalTimer timer : IntervalTimer.listTimers(scheduler)) {
      if (!isSharedModule(timer.system().moduleKey())) {
        long hash = ValueHasher.hashText(timer.system().name());
        hash = combineHashes(hash, Double.doubleToLongBits(timer.secondsSinceRun()));
        sum += combineHashes(hash, Double.doubleToLongBits(timer.accumulatedSeconds()));
      }
    }
    return sum;
  }

  private boolean isSharedModule(@Nullable Object key) {
    return key != null && rules.isShared(key instanceof Class<?> type ? type : key.getClass());
  }
}
