package dev.colonnade.ecs.command;

import dev.colonnade.ecs.AddCause;
import dev.colonnade.ecs.RemoveCause;
import dev.colonnade.ecs.collection.IntArray;
import dev.colonnade.ecs.collection.IntList;
import dev.colonnade.ecs.scope.Scope;
import dev.colonnade.ecs.storage.ComponentStorage;
import dev.colonnade.ecs.storage.EntityIndex;
import dev.colonnade.ecs.storage.EntityRecord;
import dev.colonnade.ecs.storage.EntityState;
import dev.colonnade.ecs.storage.Storage;
import dev.colonnade.ecs.storage.Tables;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * The commands that wait for the flush, in order, and the state of entities with those commands
 * counted. An entity's last command gives its table, and a chain from there leads to its values.
 */
final class CommandBuffer implements EntityState {
  /** The states of a command. After {@code APPLIED}, its add callbacks are still to run. */
  static final int QUEUED = 0;

  static final int APPLIED = 1;
  static final int DONE = 3;

  // A code is a transition's id above an add cause above a state, or negative for a despawn.
  private static final int STATE_MASK = 3;
  private static final int CAUSE_SHIFT = 2;
  private static final int TRANSITION_SHIFT = 4;
  private static final int DESPAWN_CODE = -1;
  private static final int CLEAR_CODE = -2;

  /** Beyond this many, transitions lose their ids after the flush, so that they can be freed. */
  private static final int MAX_RETAINED_TRANSITIONS = 4096;

  private static final AddCause[] ADD_CAUSES = AddCause.values();
  private static final int NONE = EntityRecord.NONE;
  private static final int[] EMPTY = {};

  private final Storage storage;
  private final EntityIndex entities;
  private final Scope scope;
  private final Map<List<ComponentStorage>, StagingArea> stagingAreas = new HashMap<>();
  private final List<StagingArea> areasInUse = new ArrayList<>();

  /** By entity index, the commands that were queued for it after its despawn. */
  private final Map<Integer, IntList> postDespawnCommands = new HashMap<>();

  /** By id. */
  private Transition[] transitions = {};

  private int transitionCount;

  // By command: its entity, its code, and the location of its staged values.
  private int[] commandEntities = EMPTY;
  private int[] codes = EMPTY;
  private long[] stagedLocations = {};

  /** By command, its entity's nearest earlier one that may still decide a value, or NONE. */
  private int[] predecessors = EMPTY;

  /** By command, its link if it is about one. */
  private final IntArray links = new IntArray(NONE);

  /** By entity index, its last command. Valid only while its record has the queued flag. */
  private int[] lastCommands = EMPTY;

  private int size;

  /** Whether any entity has more than one command. */
  private boolean hasChains;

  CommandBuffer(Storage storage, Scope scope) {
    this.storage = storage;
    this.entities = storage.entities;
    this.scope = scope;
  }

  private void assignId(Transition transition) {
    if (transitionCount == transitions.length) {
      transitions = Arrays.copyOf(transitions, Math.max(16, transitionCount * 2));
    }
    transition.id = transitionCount;
    transitions[transitionCount++] = transition;
  }

  private void releaseTransitions() {
    while (transitionCount > 0) {
      transitions[--transitionCount].id = NONE;
    }
    transitions = new Transition[0];
  }

  StagingArea getStagingArea(List<ComponentStorage> components) {
    List<ComponentStorage> key = Tables.sortById(components);
    StagingArea area = stagingAreas.get(key);
    if (area == null) {
      area = new StagingArea(storage.tables, key, areasInUse);
      stagingAreas.put(key, area);
    }
    return area;
  }

  int size() {
    return size;
  }

  /** Appends a command, and returns it. {@code stagedLocation} is zero if it has no values. */
  int append(Transition transition, int entity, long stagedLocation, AddCause cause) {
    int command = appendCode(entity, toCode(transition, cause), stagedLocation);
    long record = entities.setQueuedFlag(entity);
    if (EntityRecord.hasAnyFlag(record)) {
      chainCommand(command, record);
    }
    lastCommands[entity] = command;
    return command;
  }

  /** As {@link #append} for each entity of the transition's table, which must be settled. */
  void appendForTable(Transition transition, long firstStagedLocation) {
    int count = transition.from.size();
    int first = size;
    reserveCommands(count);
    System.arraycopy(transition.from.getKeys(), 0, commandEntities, first, count);
    Arrays.fill(codes, first, first + count, toCode(transition, AddCause.ADDED));

    int step = transition.staging == null ? 0 : 1;
    for (int command = first; command < first + count; command++) {
      stagedLocations[command] = firstStagedLocation + (long) (command - first) * step;
      lastCommands[commandEntities[command]] = command;
      entities.setQueuedFlag(commandEntities[command]);
    }
    size = first + count;
    scope.requestFlush();
  }

  void appendDespawn(int entity, RemoveCause cause) {
    appendCode(entity, cause == RemoveCause.CLEARED ? CLEAR_CODE : DESPAWN_CODE, 0);
  }

  @SuppressWarnings("EnumOrdinal") // The code never leaves the process.
  private int toCode(Transition transition, AddCause cause) {
    if (transition.id == NONE) {
      assignId(transition);
    }
    return transition.id << TRANSITION_SHIFT | cause.ordinal() << CAUSE_SHIFT;
  }

  private int appendCode(int entity, int code, long stagedLocation) {
    int command = size;
    if (command == codes.length || entity >= lastCommands.length) {
      reserveCommands(1);
    }
    commandEntities[command] = entity;
    codes[command] = code;
    stagedLocations[command] = stagedLocation;
    size = command + 1;
    scope.requestFlush();
    return command;
  }

  private void reserveCommands(int count) {
    if (count > codes.length - size) {
      int capacity =
          Math.max(Math.addExact(size, count), Math.max(16, Math.multiplyExact(size, 2)));
      commandEntities = Arrays.copyOf(commandEntities, capacity);
      stagedLocations = Arrays.copyOf(stagedLocations, capacity);
      predecessors = Arrays.copyOf(predecessors, capacity);
      Arrays.fill(predecessors, size, capacity, NONE);
      codes = Arrays.copyOf(codes, capacity);
    }
    int indexLimit = entities.getIndexLimit();
    if (lastCommands.length < indexLimit) {
      lastCommands = Arrays.copyOf(lastCommands, indexLimit + indexLimit / 2);
    }
  }

  /** Chains a command to its entity's earlier ones, except those that it makes obsolete. */
  @SuppressWarnings("ReferenceEquality") // Detects a shared array, not equal elements.
  private void chainCommand(int command, long record) {
    int entity = commandEntities[command];
    if (EntityRecord.isDespawned(record)) {
      postDespawnCommands.computeIfAbsent(entity, _ -> new IntList()).add(command);
    }
    if (!EntityRecord.hasQueuedCommands(record)) {
      return;
    }
    hasChains = true;
    ComponentStorage[] touched = getTransition(command).touched;
    int kept = command;
    for (int earlier = lastCommands[entity]; earlier != NONE; earlier = predecessors[earlier]) {
      ComponentStorage[] earlierTouched = getTransition(earlier).touched;
      if (earlierTouched != touched && earlierTouched.length != 0) {
        predecessors[kept] = earlier;
        kept = earlier;
      }
    }
    predecessors[kept] = NONE;
  }

  int getEntity(int command) {
    return commandEntities[command];
  }

  /** Returns the entities by command. The array is valid until the next command is appended. */
  int[] getEntities() {
    return commandEntities;
  }

  boolean isDespawn(int command) {
    return codes[command] < 0;
  }

  RemoveCause getRemoveCause(int despawn) {
    return codes[despawn] == CLEAR_CODE ? RemoveCause.CLEARED : RemoveCause.DESPAWNED;
  }

  AddCause getAddCause(int command) {
    return ADD_CAUSES[(codes[command] & ((1 << TRANSITION_SHIFT) - 1)) >> CAUSE_SHIFT];
  }

  Transition getTransition(int command) {
    return transitions[codes[command] >> TRANSITION_SHIFT];
  }

  int getState(int command) {
    return codes[command] & STATE_MASK;
  }

  long getStagedLocation(int command) {
    return stagedLocations[command];
  }

  /** Returns the link of a command that is about one. */
  int getLink(int command) {
    return links.get(command);
  }

  void setLink(int command, int link) {
    links.set(command, link);
  }

  /** Gives a queued command another transition and other staged values. */
  void replaceCommand(int command, Transition transition, long stagedLocation) {
    codes[command] = toCode(transition, getAddCause(command));
    stagedLocations[command] = stagedLocation;
  }

  void markApplied(int command) {
    codes[command] |= APPLIED;
  }

  void markDone(int command) {
    codes[command] |= DONE;
    int entity = commandEntities[command];
    if (!hasChains || lastCommands[entity] == command) {
      entities.clearQueuedFlag(entity);
    }
  }

  /**
   * Marks a range of commands as done. Returns the flags that the caller must clear in their
   * entities' records, which it can do in the same pass as it moves them.
   */
  long markAllDone(int first, int end) {
    for (int command = first; command < end; command++) {
      if (hasChains) {
        markDone(command);
      } else {
        codes[command] |= DONE;
      }
    }
    return hasChains ? 0 : EntityRecord.QUEUED;
  }

  /** Returns the end of the commands from {@code first} with one code and consecutive values. */
  int findRunEnd(int first) {
    int code = codes[first];
    int step = getTransition(first).staging == null ? 0 : 1;
    long location = stagedLocations[first];
    int end = first;
    for (; end < size && codes[end] == code && stagedLocations[end] == location; end++) {
      location += step;
    }
    return end;
  }

  boolean hasChains() {
    return hasChains;
  }

  /** Removes and returns the commands queued for an entity since its despawn or the last call. */
  @Nullable IntList takePostDespawnCommands(int entity) {
    return postDespawnCommands.isEmpty() ? null : postDespawnCommands.remove(entity);
  }

  @Override
  public int getTableId(int entity) {
    long record = entities.getRecord(entity);
    return EntityRecord.hasQueuedCommands(record)
        ? getTransition(lastCommands[entity]).to.id
        : EntityRecord.getTableId(record);
  }

  @Override
  public long locate(int entity, ComponentStorage component) {
    int command = findLastCommand(entity, component);
    if (command == NONE || getState(command) != QUEUED) {
      return storage.locate(entity, component);
    }
    return getTransition(command).isRemoval ? EntityRecord.ABSENT : stagedLocations[command];
  }

  @Override
  public long locateLink(int link, ComponentStorage relation) {
    int command = link < 0 ? NONE : relation.getLinkTable().getStagingCommand(link);
    return command == NONE || getState(command) != QUEUED
        ? storage.locateLink(link, relation)
        : stagedLocations[command];
  }

  /** Whether the callbacks for the entity's latest value of {@code component} are still to run. */
  boolean awaitsCallbacks(int entity, ComponentStorage component) {
    int command = findLastCommand(entity, component);
    return command != NONE && getState(command) != DONE;
  }

  private int findLastCommand(int entity, ComponentStorage component) {
    if (!EntityRecord.hasQueuedCommands(entities.getRecord(entity))) {
      return NONE;
    }
    int command = lastCommands[entity];
    while (command != NONE && !getTransition(command).touches(component)) {
      command = predecessors[command];
    }
    return command;
  }

  /** Discards the commands and their staged values, after the flush. */
  void clear() {
    if (hasChains) {
      Arrays.fill(predecessors, 0, size, NONE);
    }
    size = 0;
    hasChains = false;
    if (transitionCount > MAX_RETAINED_TRANSITIONS) {
      releaseTransitions();
    }
    while (!areasInUse.isEmpty()) {
      areasInUse.remove(areasInUse.size() - 1).clear();
    }
  }

  /** Frees all memory, and forgets every transition and staging area. */
  void compact() {
    stagingAreas.clear();
    areasInUse.clear();
    releaseTransitions();
    commandEntities = EMPTY;
    codes = EMPTY;
    stagedLocations = new long[0];
    predecessors = EMPTY;
    lastCommands = EMPTY;
    links.copyFrom(new IntArray(NONE));
    links.compact();
  }
}
