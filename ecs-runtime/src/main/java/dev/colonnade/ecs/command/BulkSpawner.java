package dev.colonnade.ecs.command;

import dev.colonnade.ecs.AddCause;
import dev.colonnade.ecs.Entity;
import dev.colonnade.ecs.World;
import dev.colonnade.ecs.scope.Failures;
import dev.colonnade.ecs.scope.Scope;
import dev.colonnade.ecs.spi.BundleDefinition;
import dev.colonnade.ecs.spi.Columns;
import dev.colonnade.ecs.spi.ComponentDefinition;
import dev.colonnade.ecs.spi.ComponentSpec;
import dev.colonnade.ecs.spi.NewRows;
import dev.colonnade.ecs.storage.ComponentStorage;
import dev.colonnade.ecs.storage.EntityIndex;
import dev.colonnade.ecs.storage.EntityRecord;
import dev.colonnade.ecs.storage.Table;
import dev.colonnade.ecs.storage.ValueIndex;
import java.util.List;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/** Implements {@code spawnMany}: the user fills rows of a scratch table, which are then spawned. */
public final class BulkSpawner {
  private final World world;
  private final EntityIndex entities;
  private final Scope scope;
  private final CommandBuffer buffer;
  private final Signatures signatures;
  private final TransitionCache transitions;
  private final IndexUpdater indexes;

  BulkSpawner(
      World world,
      EntityIndex entities,
      Scope scope,
      CommandBuffer buffer,
      Signatures signatures,
      TransitionCache transitions,
      IndexUpdater indexes) {
    this.world = world;
    this.entities = entities;
    this.scope = scope;
    this.buffer = buffer;
    this.signatures = signatures;
    this.transitions = transitions;
    this.indexes = indexes;
  }

  public void spawnMany(BundleDefinition<?> bundle, int count, Consumer<NewRows> fill) {
    scope.requireMutable("spawn");
    if (count < 0) {
      throw new IllegalArgumentException(
          "Cannot spawn " + count + " entities. The count must be zero or more.");
    }
    entities.requireCapacity(count);
    Transition transition =
        transitions.resolveSpawn(
            signatures.extend(signatures.root, Signature.Mode.SET, bundle.type()));
    for (ComponentStorage component : transition.touched) {
      rejectKeys(bundle, component);
    }
    scope.run(new Batch(transition, count, fill));
  }

  private static void rejectKeys(BundleDefinition<?> bundle, ComponentStorage component) {
    boolean hasUniqueField = false;
    for (ValueIndex index : component.valueIndexes) {
      hasUniqueField |= index.options.unique();
    }
    if (component.relationIndex != null || hasUniqueField) {
      throw new IllegalArgumentException(
          "Cannot spawnMany "
              + bundle.type().getSimpleName()
              + (hasUniqueField
                  ? ": the unique field of " + component + " has no writable column."
                  : ": the relation " + component + " has no writable target column.")
              + " Leave it out of the bundle and call batch.entity(row).set(...).");
    }
  }

  /** One call of {@code spawnMany}. */
  private final class Batch implements NewRows, Runnable {
    private final Transition transition;
    private final int count;
    private final Consumer<NewRows> fill;
    private final boolean wasIdle = scope.isIdle();
    private final StagingArea staging;
    private final Table scratch;

    /** The command of the first row once the entities have ids, otherwise NONE. */
    private int firstCommand = EntityRecord.NONE;

    Batch(Transition transition, int count, Consumer<NewRows> fill) {
      this.transition = transition;
      this.count = count;
      this.fill = fill;
      this.staging =
          transition.staging != null ? transition.staging : buffer.getStagingArea(List.of());
      this.scratch = staging.acquireScratchTable(Math.max(1, count));
    }

    @Override
    public void run() {
      try {
        writeDefaults();
        try {
          fill.accept(this);
        } finally {
          validateRows();
        }
        if (wasIdle
            && buffer.size() == 0
            && !transition.inputs.hasSideEffects
            && !transition.callbacks.isCallObserved()) {
          spawnRows();
        } else {
          enqueueRows();
        }
      } finally {
        if (firstCommand != EntityRecord.NONE && transition.staging != null) {
          moveToSharedStaging();
        }
        staging.releaseScratchTable(scratch, Math.max(1, count));
      }
    }

    private void writeDefaults() {
      for (ComponentStorage component : transition.inputs.components) {
        ComponentDefinition<?, ?> definition = component.definition;
        int step = definition.hasOption(ComponentSpec.Option.ZERO_DEFAULTS) ? count : 1;
        for (int row = 0; row < count; row += step) {
          scratch.writeRows(component, definition.defaults(world), row, step);
        }
      }
    }

    /** A rejected row that has an id already gets the defaults; otherwise nothing is spawned. */
    private void validateRows() {
      Throwable failure = null;
      for (ComponentStorage component : transition.inputs.components) {
        ComponentDefinition<?, ?> definition = component.definition;
        for (int row = 0;
            definition.hasOption(ComponentSpec.Option.VALIDATED) && row < count;
            row++) {
          try {
            definition.revalidateRow(component.getColumns(scratch.id), row);
          } catch (Throwable thrown) {
            failure = Failures.merge(failure, thrown);
            if (firstCommand != EntityRecord.NONE) {
              scratch.writeRows(component, definition.defaults(world), row, 1);
            }
          }
        }
      }
      Failures.throwIfPresent(failure);
    }

    private void spawnRows() {
      int firstRow = transition.to.size();
      transition.reserveRows(count);
      transition.copyStagedRows(scratch, 0, count, 0);
      transition.edge.spawnEntities(count);
      for (int row = firstRow; transition.changesSparse() && row < firstRow + count; row++) {
        transition.updateSparseSets(transition.to.getKey(row));
      }
    }

    private void enqueueRows() {
      if (firstCommand != EntityRecord.NONE) {
        return;
      }
      firstCommand = buffer.size();
      TransitionInputs inputs = transition.inputs;
      @Nullable Record[] keys = new Record[inputs.components.length];
      for (int row = 0; row < count; row++) {
        long location = transition.staging == null ? 0 : EntityRecord.toLocation(scratch.id, row);
        int entity = entities.reserve();
        entities.activate(entity);
        buffer.append(transition, entity, location, AddCause.SPAWNED);
        for (int input : inputs.indexed) {
          keys[input] = inputs.components[input].read(location);
        }
        indexes.putValues(entity, inputs, null, keys);
      }
    }

    /** Frees the scratch table for the next call. */
    private void moveToSharedStaging() {
      Table shared = staging.reserveRows(count);
      staging.identityMapping.copyRows(scratch, 0, count, shared, shared.size());
      long firstLocation = shared.appendStagedRows(count);
      for (int row = 0; row < count; row++) {
        buffer.replaceCommand(firstCommand + row, transition, firstLocation + row);
      }
    }

    @Override
    public int size() {
      return count;
    }

    @Override
    public Columns getColumns(int position) {
      return transition.inputs.components[position].getColumns(scratch.id);
    }

    @Override
    public Entity getEntity(int row) {
      if (row < 0 || row >= count) {
        throw new IndexOutOfBoundsException(
            "Row " + row + " is outside this batch of " + count + " rows.");
      }
      enqueueRows();
      return entities.getHandle(buffer.getEntity(firstCommand + row));
    }
  }
}
