package dev.colonnade.examples.survivors.combat;

import dev.colonnade.ecs.Entity;
import dev.colonnade.ecs.Time;
import dev.colonnade.ecs.World;
import dev.colonnade.ecs.annotation.InState;
import dev.colonnade.ecs.annotation.Module;
import dev.colonnade.ecs.annotation.OnEvent;
import dev.colonnade.ecs.annotation.OnImport;
import dev.colonnade.ecs.annotation.Phase;
import dev.colonnade.ecs.annotation.Res;
import dev.colonnade.ecs.annotation.Run;
import dev.colonnade.ecs.annotation.With;
import dev.colonnade.ecs.annotation.Without;
import dev.colonnade.examples.survivors.movement.PositionView;
import dev.colonnade.examples.survivors.movement.SizeView;
import dev.colonnade.examples.survivors.state.GameState.Running;

/** Indexes enemies by position, advances weapon cooldowns, and applies {@link Damage} events. */
@Module
@InState(Running.class)
public final class Combat {
  private static final float FLASH_SECONDS = 0.12f;

  /** The hash is rebuilt in each step before it is read, so snapshots exclude it. */
  @OnImport
  void createSpatialHash(World world) {
    world.setResource(new SpatialHash(world));
    world.share(SpatialHash.class);
  }

  @Run(Phase.FIXED_UPDATE)
  void indexEnemies(EnemiesQuery enemies, @Res SpatialHash hash) {
    hash.rebuild(enemies);
  }

  @Run(Phase.FIXED_UPDATE)
  void advanceCooldown(Entity weapon, CooldownRef cooldown, Time time) {
    cooldown.waited(cooldown.waited() + time.delta());
    if (cooldown.waited() >= cooldown.period()) {
      cooldown.waited(0);
      weapon.emit(new Fire());
    }
  }

  @Run(Phase.FIXED_UPDATE)
  void applyHazardDamage(
      HazardView hazard, PositionView position, SizeView size, @Res SpatialHash hash, Time time) {
    Damage damage = new Damage(hazard.damagePerSecond() * time.delta());
    hash.forEachOverlapping(position, size.radius(), enemy -> enemy.emit(damage));
  }

  @Run(Phase.FIXED_UPDATE)
  void fadeFlash(HealthRef health, Time time) {
    health.flash(Math.max(0, health.flash() - time.delta()));
  }

  @Run(Phase.FIXED_UPDATE)
  void expireInvulnerability(Entity self, InvulnerableRef invulnerable, Time time) {
    invulnerable.seconds(invulnerable.seconds() - time.delta());
    if (invulnerable.seconds() <= 0) {
      self.remove(Invulnerable.class);
    }
  }

  @OnEvent
  @Without(Invulnerable.class)
  void applyDamage(Damage damage, HealthRef health) {
    health.points(Math.max(0, health.points() - damage.points())).flash(FLASH_SECONDS);
  }

  /** A despawn takes effect immediately and cascades to children, so no enemy is killed twice. */
  @OnEvent
  @With(Hostile.class)
  void despawnIfDead(Damage damage, Entity enemy, HealthView health) {
    if (health.points() <= 0) {
      enemy.emit(new Killed());
      enemy.despawn();
    }
  }
}
