package dev.colonnade.ecs.command;

import dev.colonnade.ecs.collection.IntList;
import dev.colonnade.ecs.storage.EntityIndex;
import dev.colonnade.ecs.storage.EntityRecord;
import dev.colonnade.ecs.storage.Tables;
import java.util.ArrayList;
import java.util.List;

/**
 * Applies queued structural changes that run no callback. It moves the entities of one transition
 * together, one column at a time, where that gives the same tables as one move at a time.
 */
final class CommandBatcher {
  /** Moving by column pays off from this many entities. */
  private static final int MIN_BATCH_SIZE = 6;

  private static final int MAX_INTERLEAVED_TRANSITIONS = 16;

  private final CommandBuffer buffer;
  private final Tables tables;
  private final EntityIndex entities;
  private final IntList movedEntities = new IntList();
  private final IntList scratch = new IntList();

  /** For each interleaved transition, in the order of their first commands, its commands. */
  private final List<IntList> groups = new ArrayList<>();

  private int groupCount;

  CommandBatcher(CommandBuffer buffer, Tables tables) {
    this.buffer = buffer;
    this.tables = tables;
    this.entities = tables.entities;
  }

  /** Whether {@link #applyBatch} may start at a command, which is not a despawn. */
  boolean canBatch(int command) {
    if (buffer.getState(command) != CommandBuffer.QUEUED) {
      return false;
    }
    Transition transition = buffer.getTransition(command);
    return transition.isStructural && !transition.callbacks.isCommandObserved();
  }

  /** Applies a command and those that can go with it, and returns the command after them. */
  int applyBatch(int first) {
    int end = buffer.findRunEnd(first);
    if (end - first >= MIN_BATCH_SIZE) {
      Transition transition = buffer.getTransition(first);
      transition.reserveRows(end - first);
      copyStagedRows(transition, first, end - first, 0);
      long flags = buffer.markAllDone(first, end);
      moveEntities(transition, buffer.getEntities(), first, end - first, flags);
      return end;
    }
    end = Math.max(end, buffer.hasChains() ? first : groupCommands(first));
    if (groupCount != 0 && end - first >= groupCount * MIN_BATCH_SIZE) {
      for (int group = 0; group < groupCount; group++) {
        applyGroup(groups.get(group));
      }
    } else {
      for (int command = first; command < end; command++) {
        applyOne(command);
        buffer.markDone(command);
      }
    }
    for (; groupCount > 0; groupCount--) {
      buffer.getTransition(groups.get(groupCount - 1).get(0)).batchedCommands = null;
      groups.get(groupCount - 1).clear();
    }
    return end;
  }

  /** Applies one structural command. */
  void applyOne(int command) {
    Transition transition = buffer.getTransition(command);
    transition.reserveRows(1);
    copyStagedRows(transition, command, 1, 0);
    transition.moveEntity(buffer.getEntity(command));
  }

  /**
   * Groups commands by transition for as long as their table edges do not conflict, which makes
   * their order irrelevant. Returns the command after them.
   */
  private int groupCommands(int first) {
    int command = first;
    for (; command < buffer.size(); command++) {
      if (buffer.isDespawn(command) || buffer.getState(command) != CommandBuffer.QUEUED) {
        break;
      }
      Transition transition = buffer.getTransition(command);
      IntList group = transition.batchedCommands;
      if (group == null) {
        if (!canBatch(command) || !canInterleave(transition)) {
          break;
        }
        if (groupCount == groups.size()) {
          groups.add(new IntList());
        }
        group = groups.get(groupCount++);
        transition.batchedCommands = group;
      }
      group.add(command);
    }
    return command;
  }

  private boolean canInterleave(Transition transition) {
    for (int group = 0; group < groupCount; group++) {
      if (buffer.getTransition(groups.get(group).get(0)).edge.conflictsWith(transition.edge)) {
        return false;
      }
    }
    return groupCount < MAX_INTERLEAVED_TRANSITIONS && transition.from != transition.to;
  }

  private void applyGroup(IntList commands) {
    Transition transition = buffer.getTransition(commands.get(0));
    int count = commands.size();
    int[] moved = movedEntities.resize(count);
    transition.reserveRows(count);
    for (int index = 0; index < count; index++) {
      int command = commands.get(index);
      moved[index] = buffer.getEntity(command);
      copyStagedRows(transition, command, 1, index);
      buffer.markDone(command);
    }
    moveEntities(transition, moved, 0, count, 0);
  }

  private void copyStagedRows(Transition transition, int command, int count, int offset) {
    if (transition.staging != null) {
      long location = buffer.getStagedLocation(command);
      transition.copyStagedRows(
          tables.get(EntityRecord.getTableId(location)),
          EntityRecord.getRow(location),
          count,
          offset);
    }
  }

  private void moveEntities(
      Transition transition, int[] moved, int offset, int count, long clearedFlags) {
    if (transition.from != transition.to) {
      transition.edge.moveEntities(moved, offset, count, scratch, clearedFlags);
    }
    for (int index = offset; transition.changesSparse() && index < offset + count; index++) {
      transition.updateSparseSets(moved[index]);
      if (clearedFlags != 0) {
        entities.clearQueuedFlag(moved[index]);
      }
    }
  }

  void compact() {
    movedEntities.releaseMemory();
    scratch.releaseMemory();
    groups.clear();
  }
}
