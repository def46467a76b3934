package dev.colonnade.ecs.command;

import dev.colonnade.ecs.World;
import dev.colonnade.ecs.observer.ObserverRegistry;
import dev.colonnade.ecs.spi.Store;
import dev.colonnade.ecs.storage.ComponentStorage;
import dev.colonnade.ecs.storage.EntityRecord;
import dev.colonnade.ecs.storage.Storage;
import dev.colonnade.ecs.storage.Table;
import dev.colonnade.ecs.storage.TableEdge;
import dev.colonnade.ecs.storage.Tables;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.function.Predicate;

/**
 * Computes and caches every transition of one world. The lowest bits of a key are the table id. The
 * owner is what a call names, the component of a single change, or the transition that a variant
 * derives from.
 */
@SuppressWarnings("EnumOrdinal") // The keys never leave the process.
final class TransitionCache {

  /** The bits of a key that are left for the presence of sparse components. */
  private static final int MAX_SPARSE_COMPONENTS = Long.SIZE - Store.TABLE_BITS;

  // Combinations of sparse components are not bounded by the tables, so the cache starts again
  // once it holds BASE_CAPACITY transitions, plus CAPACITY_PER_TABLE for each active table.
  private static final int BASE_CAPACITY = 8192;
  private static final int CAPACITY_PER_TABLE = 64;

  private final World world;
  private final Storage storage;
  private final Tables tables;
  private final Signatures signatures;
  private final CommandBuffer buffer;
  private final ObserverRegistry observers;

  private final TransitionMap transitions = new TransitionMap();

  private final Map<List<ComponentStorage>, ComponentStorage[]> internedSets = new HashMap<>();

  TransitionCache(
      World world,
      Storage storage,
      Signatures signatures,
      CommandBuffer buffer,
      ObserverRegistry observers) {
    this.world = world;
    this.storage = storage;
    this.tables = storage.tables;
    this.signatures = signatures;
    this.buffer = buffer;
    this.observers = observers;
  }

  /** Returns the transition that spawns an entity with {@code signature}. */
  Transition resolveSpawn(Signature signature) {
    return resolveCall(Signature.Mode.SET, signature, EntityRecord.NO_TABLE);
  }

  /** Returns the transition for every entity of a table, if the signature has nothing sparse. */
  Transition resolveTable(Signature signature, Table table) {
    return resolveCall(signature.getMode(), signature, table.id);
  }

  /**
   * Returns the transition for an existing entity, in its state after all queued commands.
   *
   * @param classOrSignature the class of the call's only argument, or the {@link Signature} of
   *     several
   * @param tableId the entity's table in that state
   */
  Transition resolveChange(Signature.Mode mode, Object classOrSignature, int entity, int tableId) {
    Transition base = resolveCall(mode, classOrSignature, tableId);
    return base.sparseConditions == null ? base : selectVariant(base, mode, entity);
  }

  private Transition selectVariant(Transition base, Signature.Mode mode, int entity) {
    boolean isQueued = EntityRecord.hasQueuedCommands(storage.entities.getRecord(entity));
    long variantMask = 0;
    long bit = 1L << Store.TABLE_BITS;
    for (SparseList sparse = base.sparseConditions; sparse != null; sparse = sparse.next()) {
      boolean isPresent =
          isQueued
              ? buffer.locate(entity, sparse.component()) != EntityRecord.ABSENT
              : sparse.set().contains(entity);
      if (isPresent != (mode == Signature.Mode.REMOVE)) {
        variantMask |= bit;
      }
      bit <<= 1;
    }
    return variantMask == 0 ? base : resolveVariant(base, mode, variantMask);
  }

  private Transition resolveVariant(Transition base, Signature.Mode mode, long variantMask) {
    long key = variantMask | base.from.id;
    Transition variant = transitions.get(base, key);
    return variant != null
        ? variant
        : createCall(base, key, mode, signatures.ofArguments(mode, base.owner), variantMask);
  }

  /** Returns the base transition: every sparse component is absent or, for a removal, present. */
  private Transition resolveCall(Signature.Mode mode, Object classOrSignature, int tableId) {
    long key = (long) mode.ordinal() << Store.TABLE_BITS | tableId;
    Transition base = transitions.get(classOrSignature, key);
    return base != null ? base : createBaseCall(mode, classOrSignature, key);
  }

  private Transition createBaseCall(Signature.Mode mode, Object classOrSignature, long key) {
    Signature signature = signatures.ofArguments(mode, classOrSignature);
    List<ComponentStorage> sparse =
        toTableId(key) == EntityRecord.NO_TABLE ? List.of() : signature.collectSparseComponents();
    if (sparse.size() > MAX_SPARSE_COMPONENTS) {
      throw new IllegalArgumentException(
          "One call can change at most "
              + MAX_SPARSE_COMPONENTS
              + " sparse components of an entity, required ones included, but this one has "
              + sparse.size()
              + ". Split it.");
    }
    Transition base = createCall(classOrSignature, key, mode, signature, 0);
    base.sparseConditions = SparseList.of(sparse);
    return base;
  }

  /** {@code variantMask} has a bit for each sparse component whose presence is not the base one. */
  private Transition createCall(
      Object owner, long key, Signature.Mode mode, Signature signature, long variantMask) {
    int tableId = toTableId(key);
    long presences = mode == Signature.Mode.REMOVE ? ~variantMask : variantMask;
    List<ComponentStorage> sparse = signature.collectSparseComponents();
    Predicate<ComponentStorage> isPresent =
        component ->
            component.isSparse()
                ? tableId != EntityRecord.NO_TABLE
                    && (presences >>> (Store.TABLE_BITS + sparse.indexOf(component)) & 1) != 0
                : component.isIn(tableId);
    List<ComponentStorage> removed = new ArrayList<>();
    List<ComponentStorage> supplied = new ArrayList<>();
    List<ComponentStorage> updated = new ArrayList<>(Arrays.asList(signature.linkRelations));
    for (int position = 0; position < signature.components.length; position++) {
      ComponentStorage component = signature.components[position];
      if (signature.modes[position].suppliesValue()) {
        (isPresent.test(component) ? updated : supplied).add(component);
      } else if (signature.modes[position] == Signature.Mode.REMOVE && isPresent.test(component)) {
        removed.add(component);
        if (component.isMultiple()) {
          updated.add(component);
        }
      }
    }
    ComponentChange change =
        new ComponentChange(
            ComponentChange.Kind.STRUCTURAL,
            signature.collectAddable(isPresent),
            removed,
            supplied);
    return create(owner, key, change, new TransitionInputs(signature, change, world), updated);
  }

  /** Returns the transition of a {@code kind} that concerns one component of a table's entity. */
  Transition resolveSingle(ComponentChange.Kind kind, ComponentStorage component, int tableId) {
    long key = (long) kind.ordinal() << Store.TABLE_BITS | tableId;
    Transition transition = transitions.get(component, key);
    return transition != null
        ? transition
        : create(component, key, ComponentChange.of(kind, component));
  }

  /** Returns the transition whose callbacks run when an entity of the table is destroyed. */
  Transition resolveDespawn(int tableId) {
    Transition transition = transitions.get(ComponentChange.Kind.DESPAWN, tableId);
    return transition != null ? transition : createDespawn(tableId);
  }

  private Transition createDespawn(int tableId) {
    ComponentChange.Kind kind = ComponentChange.Kind.DESPAWN;
    List<ComponentStorage> removed = Arrays.asList(tables.get(tableId).components);
    return create(kind, tableId, new ComponentChange(kind, List.of(), removed, List.of()));
  }

  /**
   * Returns the variant of a queued transition for an entity that has since lost components, and is
   * now in {@code table}. It does not remove what is lost, and an overwrite of that adds it.
   */
  Transition rebase(Transition transition, Table table, Predicate<ComponentStorage> isPresent) {
    ComponentChange change = transition.change;
    List<ComponentStorage> affected = change.isOverwrite() ? change.supplied() : change.removed();
    List<ComponentStorage> present = new ArrayList<>();
    long key = table.id;
    int nextBit = Store.TABLE_BITS;
    for (ComponentStorage component : affected) {
      if (isPresent.test(component)) {
        present.add(component);
      }
      if (component.isSparse() || change.isAboutLink()) {
        key |= (isPresent.test(component) ? 1L : 0L) << nextBit++;
      }
    }
    Transition rebased = transitions.get(transition.change, key);
    if (rebased != null) {
      return rebased;
    } else if (!change.isOverwrite()) {
      change = new ComponentChange(change.kind(), change.added(), present, change.supplied());
    } else if (present.isEmpty()) {
      ComponentChange.Kind kind =
          change.isAboutLink() ? ComponentChange.Kind.ADD_LINK : ComponentChange.Kind.STRUCTURAL;
      change = new ComponentChange(kind, affected, List.of(), affected);
    }
    return create(transition.change, key, change);
  }

  private Transition create(Object owner, long key, ComponentChange change) {
    return create(owner, key, change, TransitionInputs.NONE, List.of());
  }

  private Transition create(
      Object owner,
      long key,
      ComponentChange change,
      TransitionInputs inputs,
      List<ComponentStorage> updated) {
    if (transitions.size() >= BASE_CAPACITY + CAPACITY_PER_TABLE * tables.getActive().size()) {
      clear();
    }
    Table from = tables.get(toTableId(key));
    Table to = from;
    if (change.kind() == ComponentChange.Kind.STRUCTURAL) {
      Set<ComponentStorage> archetype = new HashSet<>(Arrays.asList(from.components));
      for (ComponentStorage component : change.added()) {
        if (!component.isSparse()) {
          archetype.add(component);
        }
      }
      for (ComponentStorage component : change.removed()) {
        archetype.remove(component);
      }
      to = tables.getArchetype(archetype);
    }
    TableEdge edge = new TableEdge(storage.entities, from, to);
    List<ComponentStorage> staged = change.getStaged();
    Transition transition =
        new Transition(
            owner,
            key,
            change,
            inputs,
            new TransitionCallbacks(observers, storage.components, change, edge, updated),
            edge,
            staged.isEmpty() ? null : buffer.getStagingArea(widenLayout(staged)),
            intern(change.getTouched()));

    return transitions.put(transition);
  }

  /**
   * Calls with several sparse components stage them all, so that their combinations share tables.
   */
  private List<ComponentStorage> widenLayout(List<ComponentStorage> staged) {
    List<ComponentStorage> layout = new ArrayList<>(staged);
    layout.removeIf(ComponentStorage::isSparse);
    if (staged.size() - layout.size() < 2) {
      return staged;
    }
    for (ComponentStorage component : storage.components.getExternal()) {
      if (!component.isMultiple()) {
        layout.add(component);
      }
    }
    return layout;
  }

  private ComponentStorage[] intern(List<ComponentStorage> components) {
    List<ComponentStorage> sorted = Tables.sortById(components);
    internedSets.putIfAbsent(sorted, sorted.toArray(new ComponentStorage[0]));
    return Objects.requireNonNull(internedSets.get(sorted));
  }

  private static int toTableId(long key) {
    return (int) key & ((1 << Store.TABLE_BITS) - 1);
  }

  /** Makes later calls compute their transitions again. Those in use stay valid. */
  void clear() {
    transitions.clear();
    internedSets.clear();
    signatures.root.clearChildren();
  }
}
