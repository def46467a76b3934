package dev.colonnade.ecs.tests.model;

import static org.assertj.core.api.Assertions.assertThat;

import dev.colonnade.ecs.ComponentType;
import dev.colonnade.ecs.Entity;
import dev.colonnade.ecs.RemoveCause;
import dev.colonnade.ecs.tests.fixture.StorageInvariants_AllEntitiesQuery;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.stream.Stream;

/** Compares what the real world's API returns with the model. */
final class StateVerifier {
  private final Simulation simulation;
  private final Map<Long, ModelEntity> entitiesById = new HashMap<>();

  StateVerifier(Simulation simulation) {
    this.simulation = simulation;
  }

  /** Associates a new tree of real entities with the model's, whichever ids they were given. */
  void bindTree(ModelEntity entity, Entity handle) {
    if (entity.handle == null) {
      entity.handle = handle;
      assertThat(entitiesById.put(handle.id(), entity))
          .as("the previous owner of the id of %s", entity)
          .isNull();
      List<ComponentInstance> links = simulation.model.listLinks(entity, ComponentKind.CHILD_OF);
      assertThat(handle.children()).as("children of %s", entity).hasSameSizeAs(links);
      for (int index = 0; index < links.size(); index++) {
        bindTree(links.get(index).owner, handle.children().get(index));
      }
    }
    verifyEqual(entity.handle, handle, entity, "handle");
  }

  /** Returns the model's entity. A callback may receive a handle before its spawn returns it. */
  ModelEntity resolveHandle(Entity handle) {
    if (!entitiesById.containsKey(handle.id())) {
      Entity root = handle;
      while (root.parent() != null && !entitiesById.containsKey(root.parent().id())) {
        root = root.parent();
      }
      bindTree(
          simulation.model.entities.stream()
              .filter(entity -> entity.handle == null)
              .findFirst()
              .orElseThrow(),
          root);
    }
    return entitiesById.get(handle.id());
  }

  void forgetDiscardedIds() {
    entitiesById.values().retainAll(new HashSet<>(simulation.model.entities));
  }

  void verifyArguments(ExpectedCall expected, Record value, RemoveCause cause) {
    verifyEqual(expected.cause(), cause, expected, "cause");
    Value expectedValue = expected.value().get();
    if (value != null && expectedValue != null && !expectedValue.matchesRecord(value, true)) {
      throw new AssertionError(expected + " received " + value + ", expected " + expectedValue);
    }
  }

  void verifyValue(Value expected, Record actual, ModelEntity entity) {
    if (expected == null
        ? actual != null
        : !expected.matchesRecord(actual, simulation.context.removing() != null)) {
      throw new AssertionError(entity + " has " + actual + ", expected " + expected);
    }
  }

  void verifyState() {
    Context context = simulation.context;
    for (ModelEntity entity : simulation.model.entities) {
      verifyEqual(entity.isAlive(), entity.handle.isAlive(), entity, "isAlive()");
      verifyEqual(
          entity.isAlive() ? entity.handle : null,
          simulation.world.entity(entity.handle.id()),
          entity,
          "world.entity(id)");
      if (entity != context.removing() && !entity.isDestroyed() && context.isSpecified(entity)) {
        verifyComponents(entity);
      }
    }
    if (context.removing() == null) {
      verifyIndexes();
    }
    if (simulation.areQueriesSpecified()) {
      simulation.queries.forEach(query -> query.verifyCount(simulation.model));
    }
    if (!simulation.isInScope()) {
      verifyEqual(
          simulation.model.listLiving().size(), simulation.world.count(), "world", "count()");
    }
  }

  /** In a remove callback the entity is readable, whatever removes were queued. */
  void verifyReadable(ModelEntity entity) {
    for (ComponentInstance instance : entity.flushed.instances) {

      if (instance.pendingSetCount == 0 && !instance.kind.isRelation()) {
        verifyValue(instance.value, entity.handle.get(instance.kind.recordClass), entity);
      }
    }
  }

  private void verifyComponents(ModelEntity entity) {
    Set<ComponentType<?, ?>> types = new HashSet<>();
    for (ComponentKind kind : ComponentKind.ALL) {
      ComponentInstance instance = entity.current.findInstance(kind);
      verifyEqual(instance != null, entity.handle.has(kind.recordClass), entity, kind);
      if (kind.isMultiple()) {
        verifyLinks(entity, kind);
      } else {
        verifyValue(
            instance == null ? null : instance.value, entity.handle.find(kind.recordClass), entity);
      }
      if (instance != null) {
        types.add(kind.type);
      }
      if (kind.isRelation() && entity.isAlive()) {
        verifySources(entity, kind);
      }
    }
    verifyEqual(types, Set.copyOf(entity.handle.components()), entity, "components()");
  }

  private void verifyLinks(ModelEntity source, ComponentKind relation) {
    List<Value> links =
        source.current.listInstances(relation).stream().map(link -> link.value).toList();
    verifyEqual(
        List.of(Value.toRecords(links)),
        source.handle.getAll(relation.recordClass),
        source,
        "getAll()");
    for (Value link : links) {
      verifyEqual(
          true, source.handle.has(relation.recordClass, link.target().handle), source, link);
      verifyValue(link, source.handle.find(relation.recordClass, link.target().handle), source);
    }
  }

  private void verifySources(ModelEntity target, ComponentKind relation) {
    List<Entity> actual =
        relation == ComponentKind.CHILD_OF
            ? target.handle.children()
            : target.handle.sources(relation.recordClass);
    verifyOwners(simulation.model.listLinks(target, relation), actual, target, relation);
    verifyEqual(
        actual.size(), target.handle.sourceCount(relation.recordClass), target, "sourceCount()");
  }

  private void verifyIndexes() {
    for (int key = 0; key < ComponentKind.KEY_COUNT; key++) {
      Value keyed = new Value(ComponentKind.KEYED, key, null);
      verifyOwners(
          simulation.model.listOrdered(keyed.kind(), keyed::equals),
          Components_KeyedLookup.of(simulation.world).findAllByKey(key),
          keyed,
          "findAllByKey()");
      Value unique = new Value(ComponentKind.UNIQUE, key, null);
      verifyOwners(
          simulation.model.listOrdered(unique.kind(), unique::equals),
          Stream.ofNullable(Components_UniqueLookup.of(simulation.world).findByKey(key)).toList(),
          unique,
          "findByKey()");
    }
  }

  /** Adopts the real order of the instances that one call created for several entities. */
  private void verifyOwners(
      List<ComponentInstance> expected, List<Entity> actual, Object subject, Object property) {
    expected.sort(
        Comparator.comparingLong((ComponentInstance instance) -> instance.linkOrder)
            .thenComparingInt(instance -> actual.indexOf(instance.owner.handle)));
    verifyEqual(
        expected.stream().map(instance -> instance.owner.handle).toList(),
        actual,
        subject,
        property);
    simulation.model.setLinkOrder(expected);
  }

  /** Lists all rows in iteration order, with their values. */
  List<String> describeRows() {
    List<String> rows = new ArrayList<>();
    StorageInvariants_AllEntitiesQuery.of(simulation.world)
        .forEach(row -> {
          ModelEntity entity = resolveHandle(row.entity());
          rows.add(
              entity
                  + " "
                  + entity.current.instances.stream()
                      .map(instance -> instance.value.toString())
                      .sorted()
                      .toList());
        });
    return rows;
  }

  /** Much faster than AssertJ, which matters because every operation verifies every entity. */
  static void verifyEqual(Object expected, Object actual, Object subject, Object property) {
    if (!Objects.equals(expected, actual)) {
      throw new AssertionError(
          subject + ", " + property + ": expected " + expected + ", but got " + actual);
    }
  }
}
