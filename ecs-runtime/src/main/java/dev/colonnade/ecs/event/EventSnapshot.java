package dev.colonnade.ecs.event;

import dev.colonnade.ecs.collection.IntList;
import dev.colonnade.ecs.value.GraphRecorder;
import dev.colonnade.ecs.value.GraphSnapshot;
import dev.colonnade.ecs.value.ValueHasher;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;

/** Saves, restores and hashes the unread events. The events are roots of the snapshot's graph. */
public final class EventSnapshot {
  /** By queue index. */
  private final IntList queueSizes = new IntList();

  // Parallel lists.
  private final List<EventCursor<?>> cursors = new ArrayList<>();
  private final IntList positions = new IntList();

  private int firstRoot;

  public void saveState(EventBus bus, GraphSnapshot graph, GraphRecorder recorder) {
    firstRoot = graph.getRootCount();
    for (int queueIndex = 0; queueIndex < bus.queues.size(); queueIndex++) {
      EventQueue queue = bus.queues.get(queueIndex);
      queueSizes.add(queue.size);
      for (int index = 0; index < queue.size; index++) {
        recorder.recordValue(graph, queue.events[index], queue.label);
        graph.addRoot(queue.events[index]);
      }
      for (int index = 0; index < queue.cursors.size(); index++) {
        if (queue.cursors.get(index).getPosition() < queue.size) {
          cursors.add(queue.cursors.get(index));
          positions.add(queue.cursors.get(index).getPosition());
        }
      }
    }
  }

  /** A cursor that is inactive now, or was attached since the save, gets no unread event. */
  public void restoreState(EventBus bus, List<@Nullable Object> roots) {
    int root = firstRoot;
    for (int queueIndex = 0; queueIndex < bus.queues.size(); queueIndex++) {
      EventQueue queue = bus.queues.get(queueIndex);
      int savedSize = queueIndex < queueSizes.size() ? queueSizes.get(queueIndex) : 0;
      queue.truncateEvents(0);
      for (int index = 0; index < savedSize; index++) {
        queue.appendEvent(roots.get(root++));
      }
      for (int index = 0; index < queue.cursors.size(); index++) {
        queue.cursors.get(index).position = queue.size;
      }
    }
    for (int index = 0; index < cursors.size(); index++) {
      cursors.get(index).position = positions.get(index);
    }
    bus.queues.forEach(EventQueue::releaseEvents);
  }

  public void clearState() {
    queueSizes.clear();
    cursors.clear();
    positions.clear();
  }

  /** A system without unread events has no effect, so that only some peers need to have it. */
  public static long hashState(
      EventBus bus, ValueHasher hasher, Predicate<@Nullable Object> isSharedModule) {
    long sum = 0;
    for (EventQueue queue : bus.queues) {
      for (EventCursor<?> cursor : queue.cursors) {
        if (cursor.getPosition() < queue.size && !isSharedModule.test(cursor.moduleKey)) {
          long hash = ValueHasher.hashText(String.valueOf(cursor.systemName));
          for (int index = cursor.getPosition(); index < queue.size; index++) {
            hash =
                ValueHasher.combineHashes(hash, hasher.hashValue(queue.events[index], queue.label));
          }
          sum += hash;
        }
      }
    }
    return sum;
  }
}
