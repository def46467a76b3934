package dev.colonnade.ecs.tests.component;

import dev.colonnade.ecs.annotation.Query;

@Query
interface PlanarRow {
  Planar planar();
}
