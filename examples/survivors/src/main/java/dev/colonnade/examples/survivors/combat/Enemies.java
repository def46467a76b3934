package dev.colonnade.examples.survivors.combat;

import dev.colonnade.ecs.annotation.Query;
import dev.colonnade.ecs.annotation.With;
import dev.colonnade.examples.survivors.movement.PositionView;
import dev.colonnade.examples.survivors.movement.SizeView;

/** The entities that the hero's weapons can hit. */
@Query
@With(Hostile.class)
public interface Enemies {
  PositionView position();

  SizeView body();
}
