package dev.colonnade.ecs.event;

import dev.colonnade.ecs.EventReader;
import dev.colonnade.ecs.EventWriter;
import dev.colonnade.ecs.collection.ClassMap;
import dev.colonnade.ecs.scope.Scope;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Objects;

/** Routes a world's buffered events to one queue for each type that is read. */
public final class EventBus {
  /** The queues that accept the events of one run-time class. */
  private static final class Route {
    final Class<?> eventClass;
    EventQueue[] queues = {};

    Route(Class<?> eventClass) {
      this.eventClass = eventClass;
    }

    void addIfAccepted(EventQueue queue) {
      if (queue.type.isAssignableFrom(eventClass)) {
        queues = Arrays.copyOf(queues, queues.length + 1);
        queues[queues.length - 1] = queue;
      }
    }
  }

  private static final Route NO_ROUTE = new Route(void.class);

  /** Only grows, so an index identifies a queue in a snapshot. */
  final List<EventQueue> queues = new ArrayList<>();

  private final Scope scope;
  private final List<Route> routes = new ArrayList<>();
  private final ClassMap<Route> routeByClass = new ClassMap<>();

  public EventBus(Scope scope) {
    this.scope = scope;
  }

  public <E> EventWriter<E> createWriter() {
    return new Writer<>();
  }

  public <E> EventReader<E> createReader(Class<E> type) {
    scope.requireMutable("create an event reader");
    if (type.isPrimitive()) {
      throw new IllegalArgumentException(
          "An event is an object, so its type cannot be " + type + ". Wrap it in a record.");
    }
    return new EventCursor<>(this, getQueue(type));
  }

  /** Returns the cursor of {@code reader}. Throws unless a system of this world can take it. */
  @SuppressWarnings("ReferenceEquality")
  public EventCursor<?> requireUnattached(EventReader<?> reader) {
    if (reader instanceof EventCursor<?> cursor
        && cursor.bus == this
        && cursor.systemName == null) {
      return cursor;
    }
    throw new IllegalArgumentException(
        "The reader belongs to another system or world. Call world.eventReader(type) once for each system.");
  }

  private EventQueue getQueue(Class<?> type) {
    for (EventQueue queue : queues) {
      if (queue.type == type) {
        return queue;
      }
    }
    EventQueue queue = new EventQueue(type);
    queues.add(queue);
    routes.forEach(route -> route.addIfAccepted(queue));
    return queue;
  }

  private Route getRoute(Class<?> eventClass) {
    Route route = routeByClass.get(eventClass);
    if (route == null) {
      route = new Route(eventClass);
      queues.forEach(route::addIfAccepted);
      routes.add(route);
      routeByClass.put(eventClass, route);
    }
    return route;
  }

  /** Frees the unused capacity of each queue. */
  public void compactQueues() {
    queues.forEach(queue -> queue.events = Arrays.copyOf(queue.events, queue.size));
  }

  /** Drops every unread event. */
  public void closeQueues() {
    queues.forEach(queue -> queue.cursors.forEach(cursor -> cursor.setActive(false)));
    compactQueues();
  }

  private final class Writer<E> implements EventWriter<E> {
    private Route lastRoute = NO_ROUTE;

    @Override
    public void write(E event) {
      Objects.requireNonNull(event, "event");
      if (scope.isMutable()) {
        if (lastRoute.eventClass != event.getClass()) {
          lastRoute = getRoute(event.getClass());
        }
        EventQueue[] targets = lastRoute.queues;
        if (targets.length == 1) { // The set-up of a loop costs more than one append.
          targets[0].appendEvent(event);
        } else {
          for (EventQueue queue : targets) {
            queue.appendEvent(event);
          }
        }
      } else if (scope.isParallel()) {
        scope.getParallelSection().deferEvent(event);
      } else {
        throw scope.createImmutableException("write an event");
      }
    }
  }
}
