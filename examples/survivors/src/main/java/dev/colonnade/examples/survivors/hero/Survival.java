package dev.colonnade.examples.survivors.hero;

import com.badlogic.gdx.math.MathUtils;
import dev.colonnade.ecs.Entity;
import dev.colonnade.ecs.Prefab;
import dev.colonnade.ecs.Time;
import dev.colonnade.ecs.World;
import dev.colonnade.ecs.annotation.InState;
import dev.colonnade.ecs.annotation.Module;
import dev.colonnade.ecs.annotation.OnEvent;
import dev.colonnade.ecs.annotation.Phase;
import dev.colonnade.ecs.annotation.Res;
import dev.colonnade.ecs.annotation.Run;
import dev.colonnade.ecs.annotation.Single;
import dev.colonnade.ecs.annotation.With;
import dev.colonnade.ecs.annotation.Without;
import dev.colonnade.examples.survivors.combat.Damage;
import dev.colonnade.examples.survivors.combat.HealthRef;
import dev.colonnade.examples.survivors.combat.HostileLookup;
import dev.colonnade.examples.survivors.combat.Invulnerable;
import dev.colonnade.examples.survivors.combat.Killed;
import dev.colonnade.examples.survivors.combat.SpatialHash;
import dev.colonnade.examples.survivors.movement.Lifetime;
import dev.colonnade.examples.survivors.movement.Position;
import dev.colonnade.examples.survivors.movement.PositionRef;
import dev.colonnade.examples.survivors.movement.PositionView;
import dev.colonnade.examples.survivors.movement.Size;
import dev.colonnade.examples.survivors.movement.SizeView;
import dev.colonnade.examples.survivors.movement.Vectors;
import dev.colonnade.examples.survivors.sprite.Look;
import dev.colonnade.examples.survivors.sprite.Sprite;
import dev.colonnade.examples.survivors.state.GameState.Running;

/** The hero's collisions, kill count, gems, levels and upgrades. */
@Module
@InState(Running.class)
public final class Survival {
  private static final float INVULNERABILITY_SECONDS = 0.7f;
  private static final float MAGNET_RADIUS = 200;
  private static final float MAGNET_SPEED = 380;
  private static final float HEALING_PER_LEVEL = 25;

  private static final Prefab<String> GEM = Prefab.of(new Sprite(Look.GEM), Lifetime.of(25));

  @Run(Phase.FIXED_UPDATE)
  void countStep(ProgressRef progress) {
    progress.steps(progress.steps() + 1);
  }

  @Run(Phase.FIXED_UPDATE)
  @With(Progress.class)
  void collideWithEnemies(
      Entity hero,
      PositionView position,
      SizeView size,
      @Res SpatialHash hash,
      HostileLookup hostile) {
    hash.forEachOverlapping(
        position, size.radius(), enemy -> hero.emit(new Damage(hostile.damage(enemy))));
  }

  /**
   * Invulnerable is visible immediately, so only the first of several simultaneous hits deals
   * damage.
   */
  @OnEvent
  @With(Progress.class)
  @Without(Invulnerable.class)
  void grantInvulnerability(Damage damage, Entity hero) {
    hero.set(new Invulnerable(INVULNERABILITY_SECONDS));
  }

  @OnEvent
  void countKill(Killed killed, @Single Hero hero) {
    hero.progress().kills(hero.progress().kills() + 1);
  }

  @OnEvent
  void dropGem(Killed killed, BountyView bounty, Position position, World world) {
    if (bounty.experience() > 0) {
      Size size = new Size(Math.min(11, 5 + bounty.experience()));
      world.spawn(GEM, position, size, new Gem(bounty.experience()));
    }
  }

  @Run(Phase.FIXED_UPDATE)
  void collectGem(Entity self, GemView gem, PositionRef position, @Single Hero hero, Time time) {
    float distance = Vectors.computeDistance(position, hero.position());
    if (distance < hero.body().radius()) {
      hero.progress().experience(hero.progress().experience() + gem.experience());
      self.despawn();
    } else if (distance < MAGNET_RADIUS) {
      float fraction = MAGNET_SPEED * time.delta() / distance;
      position.x(MathUtils.lerp(position.x(), hero.position().x(), fraction));
      position.y(MathUtils.lerp(position.y(), hero.position().y(), fraction));
    }
  }

  @Run(Phase.FIXED_UPDATE)
  void advanceLevel(ProgressRef progress, HealthRef health) {
    int surplusExperience =
        progress.experience() - Progress.getRequiredExperience(progress.level());
    if (surplusExperience >= 0 && health.points() > 0) {
      progress
          .experience(surplusExperience)
          .level(progress.level() + 1)
          .upgrades(progress.upgrades() + 1);
      health.points(Math.min(health.max(), health.points() + HEALING_PER_LEVEL));
    }
  }

  @OnEvent
  void applyUpgrade(Upgrade upgrade, ProgressRef progress, ArsenalRef arsenal) {
    if (progress.upgrades() > 0) {
      progress.upgrades(progress.upgrades() - 1);
      arsenal.set(arsenal.get().withUpgrade(upgrade));
    }
  }
}
