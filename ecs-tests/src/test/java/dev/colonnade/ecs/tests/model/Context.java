package dev.colonnade.ecs.tests.model;

/**
 * Where an operation runs.
 *
 * @param subject the entity of the enclosing row or callback, or null
 * @param removing the entity whose remove callback encloses the operation, or null
 * @param isFlushing whether a callback of a flush encloses the operation
 * @param areQueriesSpecified false while a change to several entities is partly applied
 */
record Context(
    ModelEntity subject, ModelEntity removing, boolean isFlushing, boolean areQueriesSpecified) {
  static final Context TOP_LEVEL = new Context(null, null, false, true);

  Context withSubject(ModelEntity entity) {
    return new Context(entity, removing, isFlushing, areQueriesSpecified);
  }

  /** False if the state of {@code entity} depends on the order of entities within one despawn. */
  boolean isSpecified(ModelEntity entity) {
    if (entity.state != ModelEntity.State.DESPAWN_PENDING) {
      return true;
    }
    return (!isFlushing || entity == subject)
        && entity.current.instances.stream()
            .noneMatch(link -> link.isNonCascadingLink() && !link.value.target().isAlive());
  }
}
