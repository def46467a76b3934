package dev.colonnade.ecs.tests.model;

import dev.colonnade.ecs.RemoveCause;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.EnumMap;
import java.util.EnumSet;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Predicate;
import java.util.stream.Stream;

/**
 * The reference model of the calls that change entities. Each call updates {@link
 * ModelEntity#current} immediately, and passes the rest of the change to {@link ModelCommands}.
 */
final class ModelWorld {
  /** One entity's part of a call: explicit values, and kinds to add with their defaults. */
  record Change(List<Value> values, List<ComponentKind> defaults) {}

  /** The state of every entity at a point outside any scope. */
  record SavedState(
      Map<ModelEntity, List<ComponentInstance>> living, int entityCount, boolean defaultsThrow) {}

  /** Every entity that was spawned, despawned ones included. */
  final List<ModelEntity> entities = new ArrayList<>();

  final ModelCommands commands = new ModelCommands(entities);
  private final Map<ComponentKind, Set<ComponentKind>> requirements =
      new EnumMap<>(ComponentKind.class);
  boolean defaultsThrow;
  private long lastLinkOrder;

  ModelWorld() {
    addRequirement(ComponentKind.REQUIRING, ComponentKind.TRACKED);
    addRequirement(ComponentKind.REQUIRING, ComponentKind.FALLIBLE);
    addRequirement(ComponentKind.SPARSE_TAG, ComponentKind.TAG);
  }

  void addRequirement(ComponentKind trigger, ComponentKind required) {
    requirements.computeIfAbsent(trigger, _ -> EnumSet.noneOf(ComponentKind.class)).add(required);
  }

  List<ModelEntity> listLiving() {
    return entities.stream().filter(ModelEntity::isAlive).toList();
  }

  /** Returns the links of living sources to {@code target}, in link order. */
  List<ComponentInstance> listLinks(ModelEntity target, ComponentKind relation) {
    return listOrdered(relation, value -> value.target() == target);
  }

  /**
   * Returns the instances of living entities whose value satisfies {@code filter}, in link order.
   */
  List<ComponentInstance> listOrdered(ComponentKind kind, Predicate<Value> filter) {
    List<ComponentInstance> matches = new ArrayList<>();
    for (ModelEntity owner : entities) {
      for (ComponentInstance instance : owner.current.instances) {
        if (instance.kind == kind && owner.isAlive() && filter.test(instance.value)) {
          matches.add(instance);
        }
      }
    }
    matches.sort(Comparator.comparingLong(instance -> instance.linkOrder));
    return matches;
  }

  void setLinkOrder(List<ComponentInstance> links) {
    links.forEach(link -> link.linkOrder = ++lastLinkOrder);
  }

  /** Returns {@code root} and its living descendants, parents first. */
  List<ModelEntity> listTree(ModelEntity root) {
    List<ModelEntity> tree = new ArrayList<>(List.of(root));
    listLinks(root, ComponentKind.CHILD_OF).forEach(link -> tree.addAll(listTree(link.owner)));
    return tree;
  }

  /** Throws a {@link Rejection} unless an entity may be spawned with each of {@code changes}. */
  void validateSpawn(Change... changes) {
    Rejection.throwIfAny(
        Stream.of(changes)
            .flatMap(change -> listRejections(List.of(new ModelEntity(-1)), change).stream())
            .toList());
  }

  ModelEntity spawnEntity(Change change) {
    validateSpawn(change);
    ModelEntity entity = new ModelEntity(entities.size());
    entities.add(entity);
    changeEntities(List.of(entity), change, true);
    return entity;
  }

  void copyTree(ModelEntity root) {
    List<ModelEntity> tree = listTree(root);
    if (tree.stream().anyMatch(entity -> entity.current.hasKind(ComponentKind.UNIQUE))) {
      throw new Rejection(IllegalArgumentException.class, "Unique");
    }
    Map<ModelEntity, ModelEntity> copies = new HashMap<>();
    for (ModelEntity original : tree) {
      entities.add(new ModelEntity(entities.size()));
      copies.put(original, entities.getLast());
    }
    long sharedOrder = ++lastLinkOrder;
    for (ModelEntity original : tree) {
      ModelEntity copy = copies.get(original);
      for (ComponentInstance instance : original.current.instances) {
        ModelEntity target = instance.value.target();
        Value value =
            new Value(instance.kind, instance.value.number(), copies.getOrDefault(target, target));
        copy.current.instances.add(
            new ComponentInstance(
                copy,
                value,
                instance.kind == ComponentKind.CHILD_OF ? ++lastLinkOrder : sharedOrder));
      }
      commands.recordChange(copy, List.copyOf(copy.current.instances), List.of());
    }
  }

  /** Models {@code set}, {@code add} and {@code setAll}: all targets change, or none does. */
  void changeEntities(List<ModelEntity> targets, Change change, boolean firesSet) {
    skipUnspecifiedChange(targets, change);
    Rejection.throwIfAny(listRejections(targets, change));
    long linkOrder = ++lastLinkOrder;
    for (ModelEntity entity : targets) {
      List<ComponentKind> defaults = listMissingDefaults(entity, change);
      List<ComponentInstance> added = new ArrayList<>();
      List<ModelCommands.Assignment> assignments = new ArrayList<>();
      for (Value value : change.values()) {
        ComponentInstance instance = entity.current.findOverwritten(value);
        Value old = instance == null ? null : instance.value;
        if (instance == null) {
          instance = new ComponentInstance(entity, value, linkOrder);
          added.add(instance);
        } else if (old.target() != value.target()
            || (value.kind().hasTrait(ComponentKind.Trait.INDEXED) && !old.equals(value))) {
          instance.linkOrder = linkOrder;
          instance.isRetargeted = true;
        }
        instance.writeValue(value);
        assignments.add(new ModelCommands.Assignment(instance, old));
      }
      defaults.forEach(
          kind -> added.add(new ComponentInstance(entity, Value.createDefault(kind), linkOrder)));
      entity.current.instances.addAll(added);
      commands.recordChange(entity, added, firesSet ? assignments : List.of());
    }
  }

  private void skipUnspecifiedChange(List<ModelEntity> targets, Change change) {
    // Whether a component counts as present during its own remove callbacks matters to these calls.
    for (ModelEntity entity : targets) {
      SkippedOperation.skipIf(
          listMissingDefaults(entity, change).stream()
              .anyMatch(entity.kindsBeingRemoved::contains));
      // A despawned entity is in no index, so its key may or may not count as a duplicate.
      SkippedOperation.skipIf(
          entity.state == ModelEntity.State.DESPAWN_PENDING
              && listWrittenValues(entity, change).stream()
                  .anyMatch(value -> value.kind() == ComponentKind.UNIQUE));
      SkippedOperation.skipIf(
          !entity.isAlive()
              && change.values().stream()
                  .map(Value::kind)
                  .anyMatch(entity.kindsBeingRemoved::contains));
    }
  }

  private List<ComponentKind> listMissingDefaults(ModelEntity entity, Change change) {
    List<ComponentKind> supplied = change.values().stream().map(Value::kind).toList();
    Set<ComponentKind> missing = new LinkedHashSet<>(change.defaults());
    Stream.concat(supplied.stream(), change.defaults().stream())
        .filter(kind -> !entity.current.hasKind(kind))
        .forEach(kind -> missing.addAll(requirements.getOrDefault(kind, Set.of())));
    missing.removeIf(kind -> supplied.contains(kind) || entity.current.hasKind(kind));
    return List.copyOf(missing);
  }

  private List<Value> listWrittenValues(ModelEntity entity, Change change) {
    return Stream.concat(
            change.values().stream(),
            listMissingDefaults(entity, change).stream().map(Value::createDefault))
        .toList();
  }

  private List<Rejection> listRejections(List<ModelEntity> targets, Change change) {
    List<Rejection> rejections = new ArrayList<>();
    Set<Value> claimedKeys = new HashSet<>();
    if (change.values().stream()
        .anyMatch(value -> change.values().stream().filter(value::conflictsWith).count() > 1)) {
      rejections.add(new Rejection(IllegalArgumentException.class, "twice"));
    }
    for (ModelEntity entity : targets) {
      if (entity.isDestroyed()) {
        rejections.add(new Rejection(IllegalStateException.class, "despawned"));
      }
      if (defaultsThrow && listMissingDefaults(entity, change).contains(ComponentKind.FALLIBLE)) {
        rejections.add(new Rejection(InjectedException.class, "default constructor"));
      }
      for (Value value : listWrittenValues(entity, change)) {
        if (value.kind() == ComponentKind.UNIQUE
            && (!claimedKeys.add(value)
                || listOrdered(value.kind(), value::equals).stream()
                    .anyMatch(other -> other.owner != entity))) {
          rejections.add(new Rejection(IllegalArgumentException.class, "Unique"));
        } else if (value.kind().isRelation()
            && (value.target() == null || !value.target().isAlive())) {
          rejections.add(new Rejection(IllegalArgumentException.class, value.kind().toString()));
        } else if (value.kind() == ComponentKind.CHILD_OF
            && value.target().isSelfOrDescendantOf(entity)) {
          rejections.add(new Rejection(IllegalArgumentException.class, "cycle"));
        }
      }
    }
    return rejections;
  }

  /** Returns the instance that a read or an in-place write uses, or throws a {@link Rejection}. */
  ComponentInstance getInstance(ModelEntity entity, ComponentKind kind) {
    if (entity.isDestroyed()) {
      throw new Rejection(IllegalStateException.class, "despawned");
    }
    if (!entity.current.hasKind(kind)) {
      throw new Rejection(IllegalStateException.class, kind.toString());
    }
    return entity.current.findInstance(kind);
  }

  void removeComponents(ModelEntity entity, Predicate<ComponentInstance> filter) {

    List<ComponentInstance> removed = entity.current.instances.stream().filter(filter).toList();
    entity.current.instances.removeAll(removed);
    if (!removed.isEmpty()) {
      commands.recordRemove(entity, removed);
    }
  }

  void despawnEntities(List<ModelEntity> roots, RemoveCause cause) {
    List<ModelEntity> despawned =
        roots.stream()
            .filter(ModelEntity::isAlive)
            .flatMap(root -> listTree(root).stream())
            .distinct()
            .toList();
    // The cause that a link between two of these entities is removed with depends on their order.
    SkippedOperation.skipIf(
        cause == RemoveCause.DESPAWNED
            && despawned.stream()
                .flatMap(entity -> entity.current.instances.stream())
                .anyMatch(link ->
                    link.isNonCascadingLink()
                        && despawned.contains(link.value.target())
                        && commands.isRemoveObserved(link.kind)));
    despawned.forEach(entity -> entity.state = ModelEntity.State.DESPAWN_PENDING);
    commands.recordDespawn(despawned, cause);
    for (ModelEntity source : listLiving()) {
      removeComponents(source, link -> link.kind.isRelation() && !link.value.target().isAlive());
    }
  }

  SavedState saveState() {
    Map<ModelEntity, List<ComponentInstance>> living = new HashMap<>();
    listLiving().forEach(entity -> living.put(entity, copyInstances(entity.current.instances)));
    return new SavedState(living, entities.size(), defaultsThrow);
  }

  /** Forgets the entities spawned after {@code saved}, because their ids will be issued again. */
  void restoreState(SavedState saved) {
    defaultsThrow = saved.defaultsThrow();
    entities.subList(saved.entityCount(), entities.size()).clear();
    saved
        .living()
        .forEach((entity, instances) -> {
          entity.state = ModelEntity.State.ALIVE;
          entity.current.instances.clear();
          entity.current.instances.addAll(copyInstances(instances));
          entity.flushed.instances.clear();
          entity.flushed.instances.addAll(entity.current.instances);
        });
  }

  private static List<ComponentInstance> copyInstances(List<ComponentInstance> instances) {
    return instances.stream().map(ComponentInstance::createCopy).toList();
  }
}
