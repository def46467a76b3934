package dev.colonnade.ecs.command;

import dev.colonnade.ecs.collection.IntList;
import dev.colonnade.ecs.storage.ColumnMapping;
import dev.colonnade.ecs.storage.ComponentStorage;
import dev.colonnade.ecs.storage.EntityRecord;
import dev.colonnade.ecs.storage.Table;
import dev.colonnade.ecs.storage.TableEdge;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * What one kind of call does to an entity of one table: where its row goes, where each value is
 * stored, and which callbacks run. It is computed on first use and cached.
 */
final class Transition {

  /** Its number in the command buffer, or NONE while it has none. */
  int id = EntityRecord.NONE;

  // What identifies it in the TransitionMap.
  final Object owner;
  final long key;

  final ComponentChange change;
  final TransitionInputs inputs;
  final TransitionCallbacks callbacks;
  final TableEdge edge;
  final Table from;
  final Table to;
  final boolean isSpawn;

  /** Whether it takes the components in {@link #touched} away, as opposed to giving values. */
  final boolean isRemoval;

  /** Whether it spawns the entity, or adds or removes a component. */
  final boolean isStructural;

  // Copied from the inputs, which spares each call a dependent load. The side effects are
  // overwrites, links and index updates.
  final boolean needsPreparation;
  final boolean hasSideEffects;
  final TransitionInputs.@Nullable Write writes;
  final TransitionInputs.@Nullable Write overwrites;

  /** The sparse components whose presence selects among its variants. Null in a variant. */
  @Nullable SparseList sparseConditions;

  /** The version of the observer registry in which the call was last found to run no callback. */
  int unobservedVersion;

  /** Where its values wait while it is queued, or null if it has none. */
  final @Nullable StagingArea staging;

  /**
   * The result of {@link ComponentChange#getTouched}, interned so that equal sets are identical.
   */
  final ComponentStorage[] touched;

  /** Where {@link CommandBatcher} collects its commands, while it does. */
  @Nullable IntList batchedCommands;

  private final @Nullable SparseList sparseAdded;
  private final @Nullable SparseList sparseRemoved;

  /** From the staging layout to the target table, and to each of {@link #sparseAdded}. */
  private final @Nullable ColumnMapping stagedColumns;

  private final List<@Nullable ColumnMapping> stagedSparseColumns = new ArrayList<>(0);

  Transition(
      Object owner,
      long key,
      ComponentChange change,
      TransitionInputs inputs,
      TransitionCallbacks callbacks,
      TableEdge edge,
      @Nullable StagingArea staging,
      ComponentStorage[] touched) {
    boolean isChange = change.kind() == ComponentChange.Kind.STRUCTURAL;

    this.owner = owner;
    this.key = key;
    this.change = change;
    this.inputs = inputs;
    this.callbacks = callbacks;
    this.edge = edge;
    this.from = edge.from;
    this.to = edge.to;
    this.isSpawn = from.id == EntityRecord.NO_TABLE && from != to;
    this.isStructural = isChange && (isSpawn || touched.length != 0);
    this.needsPreparation =
        inputs.defaulted.length != 0 || inputs.needsValidation || inputs.hasBundles;
    this.writes = inputs.writes;
    this.overwrites = inputs.overwrites;
    this.hasSideEffects = inputs.hasSideEffects;
    this.staging = staging;
    this.touched = touched;
    this.isRemoval = !change.removed().isEmpty();
    this.sparseAdded = isChange ? SparseList.of(change.added()) : null;
    this.sparseRemoved = isChange ? SparseList.of(change.removed()) : null;
    this.stagedColumns = staging == null || !isChange || from == to ? null : staging.getMapping(to);
    for (SparseList added = sparseAdded; staging != null && added != null; added = added.next()) {
      stagedSparseColumns.add(
          added.component().isMultiple() ? null : staging.getMapping(added.set().table));
    }
  }

  boolean touches(ComponentStorage component) {
    for (ComponentStorage other : touched) {
      if (other == component) {
        return true;
      }
    }
    return false;
  }

  boolean changesSparse() {
    return sparseAdded != null || sparseRemoved != null;
  }

  /** Reserves {@code count} rows at the end of each table that gains a row. */
  void reserveRows(int count) {
    if (from != to) {
      to.reserveRows(count);
    }
    for (SparseList added = sparseAdded; added != null; added = added.next()) {
      added.set().table.reserveRows(count);
    }
  }

  /** Copies staged values to reserved rows, starting {@code offset} rows after each table's end. */
  void copyStagedRows(Table staged, int firstRow, int count, int offset) {
    if (stagedColumns != null) {
      stagedColumns.copyRows(staged, firstRow, count, to, to.size() + offset);
    }
    int index = 0;
    for (SparseList added = sparseAdded; added != null; added = added.next()) {
      Table target = added.set().table;
      ColumnMapping mapping = stagedSparseColumns.get(index++);
      if (mapping != null) {
        mapping.copyRows(staged, firstRow, count, target, target.size() + offset);
      }
    }
  }

  /** Moves one entity into the reserved rows, which hold the values that it gains. */
  void moveEntity(int entity) {
    if (from != to) {
      edge.moveEntity(entity);
    }
    updateSparseSets(entity);
  }

  /** The part of {@link #moveEntity} that does not concern the archetype tables. */
  void updateSparseSets(int entity) {
    for (SparseList removed = sparseRemoved; removed != null; removed = removed.next()) {
      removed.set().remove(entity);
    }
    for (SparseList added = sparseAdded; added != null; added = added.next()) {
      added.set().add(entity);
    }
  }
}
