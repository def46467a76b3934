package dev.colonnade.ecs.replication.server;

import dev.colonnade.ecs.ComponentType;
import dev.colonnade.ecs.Entity;
import dev.colonnade.ecs.World;
import dev.colonnade.ecs.replication.schema.ReplicatedType;
import dev.colonnade.ecs.replication.schema.Schema;
import dev.colonnade.ecs.replication.schema.ValueWriter;
import dev.colonnade.ecs.replication.wire.ByteWriter;
import dev.colonnade.ecs.replication.wire.Frame;
import dev.colonnade.ecs.replication.wire.Slots;
import dev.colonnade.ecs.spi.Backend;
import dev.colonnade.ecs.spi.Columns;
import dev.colonnade.ecs.spi.Store;
import dev.colonnade.ecs.spi.TableView;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.BitSet;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** The encoded state of the server's world, and what has changed in it at the current tick. */
public final class WorldState implements TableShadow.Listener {
  final Schema schema;

  /** The slots that changed at this tick, each once. */
  final List<SlotState> changedSlots = new ArrayList<>();

  final UpdateCache updateCache = new UpdateCache();

  /** The number of successful captures. */
  long tick;

  private final World world;
  private final IdentityHashMap<TableView, TableShadow> shadows = new IdentityHashMap<>();
  private final ByteWriter scratch = new ByteWriter();
  private final ValueWriter writer;

  /** The slots whose entities are captured whole, once every table is compared. */
  private final BitSet staleSlots = new BitSet();

  /** By slot, the id of an entity that is in a table now, if the slot is stale. */
  private long[] candidateIds = {};

  private @Nullable SlotState[] slots = {new SlotState(Slots.RESOURCES)};
  private boolean isComplete = true;

  public WorldState(Schema schema) {
    this.schema = schema;
    this.world = schema.world;
    this.writer = new ValueWriter(world, scratch);
  }

  int getSlotLimit() {
    return slots.length;
  }

  SlotState getSlot(int slot) {
    return Objects.requireNonNull(slots[slot]);
  }

  @Nullable SlotState findSlot(int slot) {
    return slot < slots.length ? slots[slot] : null;
  }

  /** Starts a tick. After an exception, the next call examines every entity again. */
  public void capture() {
    schema.requireComplete();
    if (isComplete) {
      changedSlots.clear();
      tick++;
    } else {
      shadows.clear();
      staleSlots.set(1, slots.length);
    }
    isComplete = false;
    updateCache.clear();
    compareTables();
    for (int slot = staleSlots.nextSetBit(0); slot >= 0; slot = staleSlots.nextSetBit(slot + 1)) {
      captureEntity(slot);
    }
    staleSlots.clear();
    captureResources(Objects.requireNonNull(slots[Slots.RESOURCES]));
    isComplete = true;
  }

  private void compareTables() {
    List<TableView> tables = Backend.of(world).getValueTables();
    for (TableView table : tables) {
      TableShadow shadow = shadows.get(table);
      if (shadow == null) {
        shadow = new TableShadow(schema, table);
        shadows.put(table, shadow);
      }
      shadow.visitedTick = tick;
      shadow.synchronize(this);
    }
    if (shadows.size() > tables.size()) { // A restore or a compaction has dropped tables.
      shadows.values().stream()
          .filter(shadow -> shadow.visitedTick != tick)
          .forEach(shadow -> shadow.truncate(0, this));
      shadows.values().removeIf(shadow -> shadow.visitedTick != tick);
    }
  }

  @Override
  public void onEntityChanged(long id) {
    int slot = Slots.toSlot(id);
    if (slot >= slots.length) {
      slots = Arrays.copyOf(slots, slot + 1 + slot / 2);
      candidateIds = Arrays.copyOf(candidateIds, slots.length);
    }
    staleSlots.set(slot);
    if (world.entity(id) != null) {
      candidateIds[slot] = id;
    }
  }

  @Override
  public void onValueChanged(long id, ReplicatedType type, Columns columns, int row) {
    SlotState state = findSlot(Slots.toSlot(id));
    if (state != null && state.id == id && !staleSlots.get(state.slot)) {
      scratch.truncate(0);
      try {
        type.writeRow(writer, columns, row);
        storeValue(state, type);
      } catch (IllegalArgumentException failure) {
        throw describeFailure(state, type, failure);
      }
    }
  }

  private void captureEntity(int slot) {
    Entity entity = world.entity(candidateIds[slot]);
    List<ReplicatedType> present = new ArrayList<>();
    boolean isReplicated = false;
    for (ComponentType<?, ?> component :
        entity == null ? List.<ComponentType<?, ?>>of() : entity.components()) {
      ReplicatedType type = schema.findType(component.type());
      if (type != null) {
        present.add(type);
        isReplicated |= !type.isBuiltIn();
      }
    }
    SlotState state = slots[slot] != null ? slots[slot] : new SlotState(slot);
    long id = entity != null && isReplicated ? entity.id() : 0;
    if (state.id != id) {
      slots[slot] = state;
      state.values = new SlotState.Value[0];
      state.mayHaveReferences = false;
      state.replacedTick = tick;
      markChanged(state);
    }
    state.id = id;
    if (entity != null && isReplicated) {
      removeValuesExcept(state, present);
      for (ReplicatedType type : present) {
        captureValue(state, type, entity);
      }
    }
  }

  private void captureValue(SlotState state, ReplicatedType type, Entity entity) {
    scratch.truncate(0);
    try {
      if (type.isMultiple) {
        List<? extends Record> links = entity.getAll(type.getRecordClass());
        scratch.writeUnsigned(links.size());
        links.forEach(link -> writer.writeFields(type.valueType, link, 0));
      } else {
        Store store = Backend.of(world).getStore(Objects.requireNonNull(type.component));
        long location = store.locate(state.id);
        type.writeRow(writer, store.getColumns(location), Store.getRow(location));
      }
      storeValue(state, type);
    } catch (IllegalArgumentException failure) {
      throw describeFailure(state, type, failure);
    }
  }

  private void captureResources(SlotState state) {
    List<ReplicatedType> present = new ArrayList<>();
    for (ReplicatedType type : schema.types) {
      Record value = type.component == null ? world.findResource(type.getRecordClass()) : null;
      if (value != null) {
        present.add(type);
        scratch.truncate(0);
        try {
          writer.writeFields(type.valueType, value, 0);
          storeValue(state, type);
        } catch (IllegalArgumentException failure) {
          throw describeFailure(state, type, failure);
        }
      }
    }
    removeValuesExcept(state, present);
  }

  private void removeValuesExcept(SlotState state, List<ReplicatedType> present) {
    for (SlotState.Value value : state.values) {
      if (value.isPresent && !present.contains(value.type)) {
        value.isPresent = false;
        value.changedTick = tick;
        markChanged(state);
      }
    }
  }

  /** Stores the scratch buffer as the slot's value of {@code type}. */
  private void storeValue(SlotState state, ReplicatedType type) {
    SlotState.Value value = state.getValue(type);
    boolean mayGrow =
        !value.isPresent
            || scratch.size() > value.bytes.size()
            || scratch.getReferenceCount() > value.bytes.getReferenceCount();
    if (value.bytes.assign(scratch) || !value.isPresent) {
      value.isPresent = true;
      state.mayHaveReferences |= scratch.getReferenceCount() != 0;
      value.changedTick = tick;
      markChanged(state);
    }
    if (mayGrow || state.maxUpdateBytes > Frame.MAX_VALUE_BYTES) {
      state.maxUpdateBytes = UpdateWriter.computeMaxSize(state);
    }
    ValueWriter.requireAtMost(
        state.maxUpdateBytes, Frame.MAX_VALUE_BYTES, "bytes with the other replicated values");
  }

  private void markChanged(SlotState state) {
    if (state.changedTick != tick) {
      state.changedTick = tick;
      changedSlots.add(state);
    }
  }

  private IllegalStateException describeFailure(
      SlotState state, ReplicatedType type, RuntimeException failure) {
    return new IllegalStateException(
        "Cannot replicate "
            + (state.id == 0 ? "the resource " + type : type + " of " + world.entity(state.id))
            + ". "
            + failure.getMessage(),
        failure);
  }
}
