package game;

import dev.colonnade.ecs.Entity;
import dev.colonnade.ecs.World;
import dev.colonnade.ecs.annotation.Module;
import dev.colonnade.ecs.annotation.Old;
import dev.colonnade.ecs.annotation.OnEvent;
import dev.colonnade.ecs.annotation.OnImport;
import dev.colonnade.ecs.annotation.OnRestore;
import dev.colonnade.ecs.annotation.OnSet;
import dev.colonnade.ecs.annotation.Res;

@Module(
    imports = Flight.class,
    components = {
      Components.Cargo.class,
      Components.Label.class,
      Components.Memory.class,
      Components.Targets.class
    })
final class Combat {
  record Hit(int damage) {}

  static final class Score {
    int kills;

    Score(int kills) {
      this.kills = kills;
    }
  }

  private final int pointsPerKill;

  Combat(int pointsPerKill) {
    this.pointsPerKill = pointsPerKill;
  }

  @OnImport
  void registerScore(World world) {
    world.setResource(new Score(0));
    world.copier(Score.class, score -> new Score(score.kills));
    world.hasher(Score.class, score -> score.kills);
  }

  @OnEvent
  void applyHit(Hit hit, Entity self, Health health, @Res Score score) {
    self.set(new Health(health.points() - hit.damage()));
    if (health.points() <= hit.damage()) {
      score.kills += pointsPerKill;
      self.despawn();
    }
  }

  @OnSet(Health.class)
  void logHealthChange(HealthView current, @Old Health previous, @Res EventLog eventLog) {
    eventLog.hits.add(previous.points() + ">" + current.points());
  }

  @OnRestore
  void countRestore(@Res EventLog eventLog) {
    eventLog.restoreCount++;
  }
}
