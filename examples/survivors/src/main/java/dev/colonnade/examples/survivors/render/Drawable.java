package dev.colonnade.examples.survivors.render;

import dev.colonnade.ecs.annotation.Maybe;
import dev.colonnade.ecs.annotation.Query;
import dev.colonnade.examples.survivors.combat.HealthView;
import dev.colonnade.examples.survivors.movement.HeadingView;
import dev.colonnade.examples.survivors.movement.LifetimeView;
import dev.colonnade.examples.survivors.movement.PositionView;
import dev.colonnade.examples.survivors.movement.PreviousPositionView;
import dev.colonnade.examples.survivors.movement.SizeView;
import dev.colonnade.examples.survivors.sprite.SpriteView;
import org.jspecify.annotations.Nullable;

/** The entities that are rendered in world coordinates. */
@Query
interface Drawable {
  SpriteView sprite();

  PositionView position();

  PreviousPositionView previous();

  HeadingView heading();

  SizeView body();

  @Maybe
  @Nullable HealthView health();

  @Maybe
  @Nullable LifetimeView lifetime();
}
