package dev.colonnade.examples.survivors;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import dev.colonnade.ecs.Entity;
import dev.colonnade.ecs.World;
import dev.colonnade.ecs.scene.Scenes;
import dev.colonnade.examples.survivors.combat.Damage;
import dev.colonnade.examples.survivors.combat.Hostile;
import dev.colonnade.examples.survivors.combat.SpatialHash;
import dev.colonnade.examples.survivors.enemy.Mode;
import dev.colonnade.examples.survivors.enemy.Rules;
import dev.colonnade.examples.survivors.enemy.Spawning;
import dev.colonnade.examples.survivors.game.Game;
import dev.colonnade.examples.survivors.hero.Targets;
import dev.colonnade.examples.survivors.hero.Weapons;
import dev.colonnade.examples.survivors.input.InputState;
import dev.colonnade.examples.survivors.movement.Position;
import dev.colonnade.examples.survivors.movement.PositionView;
import dev.colonnade.examples.survivors.movement.Size;
import dev.colonnade.examples.survivors.movement.Vectors;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.SplittableRandom;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;

/** Tests combat with spawning disabled and the hero stationary at the origin. */
class CombatTest {
  private final Game game = new Game(new Rules(Mode.WAVES, 1), _ -> new InputState(0, 0, null), 1);
  private final World world = game.getWorld();

  @BeforeEach
  void disableSpawning() {
    world.module(Spawning.class).disable();
  }

  @AfterEach
  void closeGame() {
    game.close();
  }

  @Test
  void onlyOneMissileTargetsEnemyThatOneHitKills() {
    Entity mite = world.spawn(Scenes.getPrefab(world, "mite"), new Position(380, 0)).root();

    runSteps(36);
    assertThat(mite.sources(Targets.class)).hasSize(1);
    runSteps(50);

    assertThat(mite.isAlive()).isFalse();
    assertThat(game.getHero().progress().kills()).isEqualTo(1);
  }

  @Test
  void turretsFollowParentDamageHeroAndDespawnWithParent() {
    world.module(Weapons.class).disable();
    Entity ship = world.spawn(Scenes.getPrefab(world, "gunship"), new Position(400, 0)).root();
    List<Entity> turrets = ship.children();

    runSteps(200);
    assertThat(game.getHero().health().points()).isEqualTo(94);
    assertThat(turrets)
        .hasSize(2)
        .allSatisfy(turret ->
            assertThat(Vectors.computeDistance(PositionView.of(turret), PositionView.of(ship)))
                .isCloseTo(34, within(0.1f)));
    ship.emit(new Damage(1000));

    assertThat(turrets).noneMatch(Entity::isAlive);
  }

  @Test
  void simultaneousCollisionsDealDamageOnce() {
    world.module(Weapons.class).disable();
    for (int mite = 0; mite < 30; mite++) {
      world.spawn(Scenes.getPrefab(world, "mite"), new Position(mite / 3f, 0));
    }

    runSteps(1);

    assertThat(game.getHero().health().points()).isEqualTo(94);
  }

  @Test
  void spatialHashMatchesLinearSearch() {
    world.module(Weapons.class).disable();
    SplittableRandom random = new SplittableRandom(3);
    List<Entity> enemies = new ArrayList<>();
    for (int count = 0; count < 3000; count++) {
      Position position =
          new Position(random.nextFloat(-5000, 5000), random.nextFloat(-5000, 5000));
      enemies.add(world.spawn(position, new Size(random.nextFloat(2, 60)), new Hostile(0)));
    }
    runSteps(1);

    for (float radius : new float[] {1, 40, 300, 2040, 6000}) {
      for (Entity centre : enemies.subList(0, 20)) {
        PositionView position = PositionView.of(centre);
        List<Entity> actual = new ArrayList<>();
        world.resource(SpatialHash.class).forEachOverlapping(position, radius, actual::add);

        List<Entity> expected =
            enemies.stream()
                .filter(enemy ->
                    Vectors.computeDistance(position, PositionView.of(enemy))
                        < radius + enemy.get(Size.class).radius())
                .toList();
        assertThat(actual).hasSameSizeAs(expected);
        assertThat(Set.copyOf(actual)).isEqualTo(Set.copyOf(expected));
      }
    }
  }

  private void runSteps(int stepCount) {
    for (int step = 0; step < stepCount; step++) {
      world.step();
    }
  }
}
