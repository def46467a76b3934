package dev.colonnade.examples.survivors.hero;

import dev.colonnade.ecs.Prefab;
import dev.colonnade.examples.survivors.combat.Cooldown;
import dev.colonnade.examples.survivors.combat.Health;
import dev.colonnade.examples.survivors.movement.Size;
import dev.colonnade.examples.survivors.movement.Velocity;
import dev.colonnade.examples.survivors.sprite.Exhaust;
import dev.colonnade.examples.survivors.sprite.Look;
import dev.colonnade.examples.survivors.sprite.Sprite;

/** The prefab of the hero. Its weapons are child entities. */
public final class Ship {
  public static final Prefab<String> PREFAB =
      Prefab.of(new Sprite(Look.HERO), new Size(14), Health.createFull(100))
          .with(Velocity.class, Progress.class, Exhaust.class)
          .withChild("launcher", Prefab.of(new Cooldown(0.55f, 0)).with(MissileRack.class))
          .withChild("emitter", Prefab.of(new Cooldown(3, 0)).with(PulseEmitter.class));

  private Ship() {}
}
