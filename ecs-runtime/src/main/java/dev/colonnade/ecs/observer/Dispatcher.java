package dev.colonnade.ecs.observer;

import dev.colonnade.ecs.AddCause;
import dev.colonnade.ecs.RemoveCause;
import dev.colonnade.ecs.collection.IntList;
import dev.colonnade.ecs.query.Filter;
import dev.colonnade.ecs.scope.Failures;
import dev.colonnade.ecs.scope.Scope;
import dev.colonnade.ecs.spi.Signal;
import dev.colonnade.ecs.storage.ComponentStorage;
import dev.colonnade.ecs.storage.EntityRecord;
import dev.colonnade.ecs.storage.EntityState;
import dev.colonnade.ecs.storage.LinkTable;
import dev.colonnade.ecs.storage.Storage;
import java.util.ArrayList;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Objects;
import java.util.Set;
import java.util.function.IntSupplier;
import org.jspecify.annotations.Nullable;

/**
 * Calls observers and hooks, in a scope that the caller has opened. A callback that throws fails
 * that scope, and the other callbacks still run.
 */
public final class Dispatcher {
  private static final int NONE = EntityRecord.NONE;
  private static final int MAX_NESTING = 200;

  private final Storage storage;
  private final ObserverRegistry registry;
  private final EntityState queuedState;
  private final IntSupplier commandCount;
  private final Scope scope;

  /** By depth of nesting. */
  private final @Nullable CallbackFrame[] frames = new CallbackFrame[MAX_NESTING];

  private int depth;

  /** True while a nesting beyond the limit unwinds, during which no callback is called. */
  private boolean isUnwinding;

  /** In a flush that has exceeded its limit, the observers that queued further commands. */
  private final List<Observer> suppressedObservers = new ArrayList<>();

  private boolean suppressesEnqueuingObservers;

  public Dispatcher(
      Storage storage,
      ObserverRegistry registry,
      EntityState queuedState,
      IntSupplier commandCount,
      Scope scope) {
    this.storage = storage;
    this.registry = registry;
    this.queuedState = queuedState;
    this.commandCount = commandCount;
    this.scope = scope;
  }

  /** Calls the observers of an event. {@code entity} is NONE for an event without one. */
  public void emitEvent(int entity, Object event) {
    scope.requireMutable("emit an event");
    Observer[] observers = registry.getEventObservers(event.getClass());
    if (observers.length == 0) {
      return;
    }
    scope.enter();
    if (pushFrame(entity, NONE, true)) {
      int tableId = entity == NONE ? EntityRecord.NO_TABLE : queuedState.getTableId(entity);
      for (Observer observer : observers) {
        if (!observer.needsEntity || (entity != NONE && observer.mayMatchTable(tableId))) {
          invoke(observer, event);
        }
      }
      popFrame();
    }
    scope.exit();
  }

  /** Calls one observer outside any flush. {@code entity} is NONE for a state callback. */
  public void invokeDirectly(Observer observer, int entity, @Nullable Object payload) {
    if (pushFrame(entity, NONE, false)) {
      setCauses(AddCause.ADDED, RemoveCause.REMOVED);
      invoke(observer, payload);
      popFrame();
    }
  }

  /**
   * Starts the callbacks for one change of an entity, or of its {@code link}. Returns false, and
   * needs no {@link #popFrame}, if callbacks are nested too deeply.
   *
   * @param seesQueue true inside the user's call, false in the flush
   */
  public boolean pushFrame(int entity, int link, boolean seesQueue) {
    if (depth == MAX_NESTING && !isUnwinding) {
      isUnwinding = true;
      List<Observer> nested = new ArrayList<>();
      for (int level = depth / 2; level < depth; level++) {
        nested.add(Objects.requireNonNull(Objects.requireNonNull(frames[level]).getObserver()));
      }
      failEndless(nested, "nested " + MAX_NESTING + " deep");
    }
    if (isUnwinding) {
      return false;
    }
    CallbackFrame frame = frames[depth];
    if (frame == null) {
      frame = new CallbackFrame(storage, queuedState);
      frames[depth] = frame;
    }
    depth++;
    frame.entity = entity;
    frame.link = link;
    frame.seesQueue = seesQueue;
    return true;
  }

  public void popFrame() {
    if (--depth == 0) {
      isUnwinding = false;
    }
  }

  @SuppressWarnings("NullAway") // Every frame below the depth exists.
  private CallbackFrame getFrame() {
    return frames[depth - 1];
  }

  /** Sets the causes that the callbacks of the current frame receive. */
  public void setCauses(AddCause addCause, RemoveCause removeCause) {
    CallbackFrame frame = getFrame();
    // The comparison avoids reference stores, which cost a GC barrier.
    if (frame.addCause != addCause || frame.removeCause != removeCause) {
      frame.addCause = addCause;
      frame.removeCause = removeCause;
    }
  }

  /** Returns the innermost observer or hook that is running, or null. */
  public @Nullable Observer getRunningObserver() {
    return depth == 0 ? null : getFrame().getObserver();
  }

  /**
   * Calls a match or unmatch observer, unless the entity also matches on the other side of the
   * change, where the {@code toggled} components differ. Null stands for a spawn or despawn.
   */
  public void invokeIfToggled(Observer observer, ComponentStorage @Nullable [] toggled) {
    // Without anyOf, toggling one of the condition components always changes the result.
    if (!observer.hasAnyOf
        || toggled == null
        || !observer.isResolvable()
        || !observer.getFilter().matchesEntity(storage, getFrame().entity, toggled)) {
      invoke(observer, null);
    }
  }

  /** As {@link #invoke}, but skips an observer that takes the old value if there is none. */
  public void invokeForChange(Observer observer, @Nullable Record oldValue) {
    if (oldValue != null || observer.kind != Signal.Kind.REPLACE) {
      invoke(observer, oldValue);
    }
  }

  /** Calls an observer that was selected for the entity's table, if the entity matches it. */
  private void invoke(Observer observer, @Nullable Object payload) {
    if (!observer.isActive || observer.isSuppressed) {
      return;
    }
    int previousCount = suppressesEnqueuingObservers ? commandCount.getAsInt() : 0;
    CallbackFrame frame = getFrame();
    try {
      Filter filter = observer.getFilter();
      ComponentStorage component = observer.component;
      if (filter.hasSparseConditions
          && !filter.matchesEntity(frame.getState(), frame.entity, Filter.NO_COMPONENTS)) {
        return;
      }
      if (component != null && component.isMultiple() && frame.link == NONE) {
        for (int link : listLinks(frame, component)) {
          invokeForLink(observer, filter, link, payload);
        }
      } else {
        invokeForLink(observer, filter, frame.link, payload);
      }
    } catch (Throwable failure) {
      scope.fail(Failures.addNote(failure, observer.toString()));
    }
    if (suppressesEnqueuingObservers && commandCount.getAsInt() != previousCount) {
      observer.isSuppressed = true;
      suppressedObservers.add(observer);
    }
  }

  /** A term on a multiple relation that is not the signal's gets one call for each link. */
  private void invokeForLink(Observer observer, Filter filter, int link, @Nullable Object payload) {
    ComponentStorage relation = filter.linkRelation;
    if (relation == null || relation == observer.component) {
      runBody(observer, filter, link, payload);
      return;
    }
    int[] links = listLinks(getFrame(), relation);
    for (int termLink : links.length == 0 ? new int[] {LinkTable.NO_LINK} : links) {
      runBody(observer, filter, termLink, payload);
    }
  }

  private void runBody(Observer observer, Filter filter, int termLink, @Nullable Object payload) {
    CallbackFrame frame = getFrame();
    try {
      if (frame.bindTerms(observer, filter, termLink)) {
        observer.body.run(frame, payload);
      }
    } catch (Throwable failure) {
      scope.fail(Failures.addNote(failure, observer.toString()));
    }
  }

  private static int[] listLinks(CallbackFrame frame, ComponentStorage relation) {
    LinkTable table = relation.getLinkTable();
    IntList links = new IntList();
    for (int link = table.getFirstLink(frame.entity);
        link != NONE;
        link = table.getNextLink(link)) {
      if (frame.seesQueue ? table.isLive(link) : table.values.contains(link)) {
        links.add(link);
      }
    }
    return links.toArray();
  }

  /** From now on, an observer that queues a command is not called again, so the flush ends. */
  public void suppressEnqueuingObservers() {
    suppressesEnqueuingObservers = true;
  }

  /** Ends a flush, and fails its scope if any observer was suppressed. */
  public void endFlush() {
    suppressesEnqueuingObservers = false;
    if (!suppressedObservers.isEmpty()) {
      for (Observer observer : suppressedObservers) {
        observer.isSuppressed = false;
      }
      failEndless(suppressedObservers, "kept queueing changes");
      suppressedObservers.clear();
    }
  }

  private void failEndless(List<Observer> observers, String symptom) {
    Set<String> names = new LinkedHashSet<>();
    for (Observer observer : observers) {
      names.add(observer.name);
    }
    scope.fail(
        new IllegalStateException(
            "Callbacks that feed each other without end were stopped: "
                + String.join(", ", names)
                + " "
                + symptom
                + ". Give them a condition to stop on, or write through a ref, which fires"
                + " nothing."));
  }
}
