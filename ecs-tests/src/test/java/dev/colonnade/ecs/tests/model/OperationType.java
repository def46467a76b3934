package dev.colonnade.ecs.tests.model;

import java.util.function.Consumer;

/** Every operation that a script can contain, with its relative frequency. */
@SuppressWarnings("ImmutableEnumChecker") // The actions are stateless.
enum OperationType {
  SPAWN(8, SpawnOperations::spawnValues),
  SPAWN_MANY(1, SpawnOperations::spawnMany),
  SPAWN_PREFAB(2, SpawnOperations::spawnPrefab),
  SET(8, EntityOperations::setValues),
  ADD(3, EntityOperations::addDefaults),
  ADD_EDITED(1, EntityOperations::addEdited),
  LOOKUP_SET(2, EntityOperations::setThroughLookup),
  REMOVE(6, EntityOperations::removeComponents),
  DESPAWN(3, EntityOperations::despawnEntity),
  SET_ENABLED(2, EntityOperations::setEnabled),
  READ(2, EntityOperations::readValue),
  WRITE(3, EntityOperations::writeValue),
  REMOVE_LINK(2, LinkOperations::removeLink),
  SET_CHILD_INDEX(1, LinkOperations::setChildIndex),
  COPY(1, LinkOperations::copyEntity),
  INSPECT_LINKS(2, LinkOperations::inspectLinks),
  EMIT(1, EntityOperations::emitEvent),
  LOOP(7, QueryOperations::runLoop),
  INSPECT_QUERY(1, QueryOperations::inspectQuery),
  SET_ALL(2, QueryOperations::setAll),
  REMOVE_ALL(2, QueryOperations::removeAll),
  DESPAWN_ALL(1, QueryOperations::despawnAll),
  DEFER(5, WorldOperations::runDeferred),
  REACT(7, WorldOperations::addReaction),
  THROW(2, WorldOperations::throwException),
  TOGGLE_THROWING_DEFAULTS(1, WorldOperations::toggleThrowingDefaults),
  COMPACT(1, WorldOperations::compactWorld),
  CLEAR(1, WorldOperations::clearWorld),
  OBSERVE(5, WorldOperations::registerObserver),
  REQUIRE(1, WorldOperations::addRequirement),
  SNAPSHOT(1, WorldOperations::takeSnapshot),
  RESTORE(1, WorldOperations::restoreSnapshot);

  final int weight;
  final Consumer<Arguments> action;

  OperationType(int weight, Consumer<Arguments> action) {
    this.weight = weight;
    this.action = action;
  }

  boolean hasBody() {
    return this == LOOP || this == DEFER || this == REACT;
  }
}
