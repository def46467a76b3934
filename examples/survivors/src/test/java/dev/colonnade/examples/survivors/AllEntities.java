package dev.colonnade.examples.survivors;

import dev.colonnade.ecs.Entity;
import dev.colonnade.ecs.annotation.Query;

@Query
interface AllEntities {
  Entity entity();
}
