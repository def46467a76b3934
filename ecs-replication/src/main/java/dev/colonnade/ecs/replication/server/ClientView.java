package dev.colonnade.ecs.replication.server;

import dev.colonnade.ecs.Entity;
import dev.colonnade.ecs.replication.wire.Slots;
import dev.colonnade.ecs.spi.RecordDefinition;
import java.util.Arrays;
import java.util.HashMap;
import java.util.Map;
import java.util.function.LongUnaryOperator;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;

/**
 * Which slots one client sees, what it has acknowledged of each, and which wait to be sent. The
 * arrays are indexed by slot. A value change reads only {@link #flags} and {@link
 * #acknowledgedTicks}, because cache misses dominate the time for many clients.
 */
final class ClientView implements LongUnaryOperator {
  private static final int VISIBLE = 1;
  private static final int QUEUED = 2;

  /** The entered tick is after the acknowledged tick. */
  private static final int ENTRY_PENDING = 4;

  /** The reference tick is after the acknowledged tick. */
  private static final int REFERENCE_PENDING = 8;

  /** The slots that may need an update, the one that has waited longest first. */
  final SlotQueue queue = new SlotQueue();

  /** By slot, the updates that are being sent in fragments. */
  private final Map<Integer, Transfer> transfers = new HashMap<>();

  private final WorldState world;
  private byte[] flags = {};
  private long[] acknowledgedTicks = {};

  /** The last tick at which the slot became visible or invisible, or got another entity. */
  private long[] enteredTicks = {};

  /** The last tick at which an entity that the slot refers to became visible or invisible. */
  private long[] referenceTicks = {};

  /** The last tick at which {@link #refresh} completed. */
  private long refreshedTick;

  private @Nullable Predicate<? super Entity> visibility;
  private boolean needsFullScan = true;
  private boolean hasToggled;

  ClientView(WorldState world) {
    this.world = world;
  }

  void setVisibility(Predicate<? super Entity> visibility) {
    this.visibility = visibility;
  }

  /** Whether the client may know of {@code entity} now, even if no update has been sent yet. */
  boolean isVisibleNow(Entity entity) {
    return entity.components().stream()
            .anyMatch(component -> ((RecordDefinition<?>) component).isReplicated())
        && (visibility == null || visibility.test(entity));
  }

  boolean isVisible(int slot) {
    return hasFlag(slot, VISIBLE);
  }

  /** Returns the acknowledged tick, or {@link UpdateCache#NO_BASELINE} for a new entity. */
  long getBaseline(int slot) {
    return hasFlag(slot, ENTRY_PENDING) ? UpdateCache.NO_BASELINE : acknowledgedTicks[slot];
  }

  boolean hasStaleReferences(int slot) {
    return hasFlag(slot, REFERENCE_PENDING);
  }

  boolean isAcknowledged(SlotState state) {
    int slot = state.slot;
    return isVisible(slot)
        ? !hasFlag(slot, ENTRY_PENDING | REFERENCE_PENDING)
            && acknowledgedTicks[slot] >= state.changedTick
        : !hasFlag(slot, ENTRY_PENDING);
  }

  /** Records that the client has the slot's state as of {@code tick}. */
  void acknowledgeSlot(int slot, long tick) {
    acknowledgedTicks[slot] = Math.max(acknowledgedTicks[slot], tick);
    if (hasFlag(slot, ENTRY_PENDING | REFERENCE_PENDING)) {
      setFlag(slot, ENTRY_PENDING, enteredTicks[slot] > acknowledgedTicks[slot]);
      setFlag(slot, REFERENCE_PENDING, referenceTicks[slot] > acknowledgedTicks[slot]);
    }
  }

  @Nullable Transfer findTransfer(int slot) {
    return transfers.isEmpty() ? null : transfers.get(slot);
  }

  void addTransfer(int slot, Transfer transfer) {
    transfers.put(slot, transfer);
  }

  void removeTransfer(int slot) {
    if (!transfers.isEmpty()) {
      transfers.remove(slot);
    }
  }

  long countTransferBytes() {
    long byteCount = 0;
    for (Transfer transfer : transfers.values()) {
      byteCount += transfer.getByteCount();
    }
    return byteCount;
  }

  private boolean hasFlag(int slot, int mask) {
    return (flags[slot] & mask) != 0;
  }

  private void setFlag(int slot, int mask, boolean isSet) {
    flags[slot] = (byte) (isSet ? flags[slot] | mask : flags[slot] & ~mask);
  }

  /** Returns {@code id} if the client sees that entity, otherwise zero. */
  @Override
  public long applyAsLong(long id) {
    return hasSlot(id) && isVisible(Slots.toSlot(id)) && world.getSlot(Slots.toSlot(id)).id == id
        ? id
        : 0;
  }

  private boolean hasSlot(long id) {
    int slot = Slots.toSlot(id);
    return id != 0 && slot > 0 && slot < flags.length;
  }

  /**
   * Takes the changes of the current tick. After an exception, the next call examines every slot.
   */
  void refresh() {
    int slotLimit = world.getSlotLimit();
    if (flags.length < slotLimit) {
      flags = Arrays.copyOf(flags, slotLimit);
      acknowledgedTicks = Arrays.copyOf(acknowledgedTicks, slotLimit);
      enteredTicks = Arrays.copyOf(enteredTicks, slotLimit);
      referenceTicks = Arrays.copyOf(referenceTicks, slotLimit);
    }
    boolean scansAll = needsFullScan || visibility != null;
    needsFullScan = true;
    if (scansAll) {
      for (int slot = 0; slot < slotLimit; slot++) {
        SlotState state = world.findSlot(slot);
        if (state != null) {
          refreshSlot(state);
        }
      }
    } else {
      for (int index = 0; index < world.changedSlots.size(); index++) {
        refreshSlot(world.changedSlots.get(index));
      }
    }
    if (hasToggled) {
      refreshReferences();
    }
    needsFullScan = false;
    refreshedTick = world.tick;
  }

  /**
   * The resources, whose id is zero, always pass. An entity that a transport has despawned fails.
   */
  private boolean passesVisibility(long id) {
    if (visibility == null || id == 0) {
      return true;
    }
    Entity entity = world.schema.world.entity(id);
    return entity != null && visibility.test(entity);
  }

  private void refreshSlot(SlotState state) {
    int slot = state.slot;
    boolean isVisible = state.isReplicated() && passesVisibility(state.id);
    if (isVisible != isVisible(slot)
        || (isVisible
            && state.replacedTick > refreshedTick
            && state.replacedTick > enteredTicks[slot])) {
      setFlag(slot, VISIBLE, isVisible);
      setFlag(slot, ENTRY_PENDING, true);
      enteredTicks[slot] = world.tick;
      removeTransfer(slot);
      hasToggled = true;
    }
    enqueue(state);
  }

  /**
   * Resends the values that refer to an entity which appeared or disappeared since they were sent.
   */
  private void refreshReferences() {
    for (int slot = 0; slot < flags.length; slot++) {
      if (isVisible(slot) && refersToToggledEntity(world.getSlot(slot))) {
        referenceTicks[slot] = world.tick;
        setFlag(slot, REFERENCE_PENDING, true);
        enqueue(world.getSlot(slot));
      }
    }
    hasToggled = false;
  }

  private boolean refersToToggledEntity(SlotState state) {
    if (!state.mayHaveReferences) {
      return false;
    }
    long encodedTick = Math.max(referenceTicks[state.slot], enteredTicks[state.slot]);
    for (SlotState.Value value : state.values) {
      for (int index = 0; value.isPresent && index < value.bytes.getReferenceCount(); index++) {
        long target = value.bytes.getReference(index);
        if (hasSlot(target) && enteredTicks[Slots.toSlot(target)] > encodedTick) {
          return true;
        }
      }
    }
    return false;
  }

  /** Moves the first slot of the queue to its end, or removes it if it is acknowledged. */
  void rotateQueue() {
    int slot = queue.getFirst();
    queue.removeFirst();
    setFlag(slot, QUEUED, false);
    enqueue(world.getSlot(slot));
  }

  private void enqueue(SlotState state) {
    if (!hasFlag(state.slot, QUEUED) && !isAcknowledged(state)) {
      setFlag(state.slot, QUEUED, true);
      queue.addLast(state.slot);
    }
  }
}
