package dev.colonnade.examples.arena.server;

import dev.colonnade.ecs.Time;
import dev.colonnade.ecs.World;
import dev.colonnade.ecs.annotation.Module;
import dev.colonnade.ecs.annotation.OnImport;
import dev.colonnade.ecs.annotation.Phase;
import dev.colonnade.ecs.annotation.Run;
import dev.colonnade.examples.arena.game.AppliedInputsRef;
import dev.colonnade.examples.arena.game.Gem;
import dev.colonnade.examples.arena.game.Gems;
import dev.colonnade.examples.arena.game.GemsQuery;
import dev.colonnade.examples.arena.game.Input;
import dev.colonnade.examples.arena.game.PlayerRef;
import dev.colonnade.examples.arena.game.Position;
import dev.colonnade.examples.arena.game.PositionRef;
import dev.colonnade.examples.arena.game.Rules;
import java.util.List;
import java.util.Random;

/** The authoritative game. It contains no network code. */
@Module
final class Simulation {
  private static final int GEM_COUNT = 6;
  private static final float GEM_MARGIN = 30;
  private static final float PICKUP_DISTANCE = 14;

  private final Random random = new Random(7);

  @OnImport
  void populateArena(World world) {
    for (Orbit orbit : List.of(new Orbit(150, 0.9f, 0), new Orbit(70, -1.6f, 2))) {
      world.spawn(orbit, computeOrbitPosition(orbit.radius(), orbit.angle()));
    }
    for (int i = 0; i < GEM_COUNT; i++) {
      spawnGem(world);
    }
  }

  @Run(Phase.FIXED_UPDATE)
  void moveUnit(RemoteInputView remote, PositionRef position, AppliedInputsRef applied) {
    for (Input input : remote.queue().takeInputs()) {
      position.set(Rules.applyInput(position.get(), input));
      applied.count(applied.count() + 1);
    }
  }

  @Run(Phase.FIXED_UPDATE)
  void moveDrone(OrbitRef orbit, PositionRef position, Time time) {
    orbit.angle(orbit.angle() + orbit.radiansPerSecond() * time.delta());
    position.set(computeOrbitPosition(orbit.radius(), orbit.angle()));
  }

  @Run(Phase.FIXED_UPDATE)
  void collectGems(PlayerRef player, Position position, GemsQuery gems, World world) {
    for (Gems gem : gems) {
      if (position.computeDistance(gem.position()) < PICKUP_DISTANCE) {
        player.score(player.score() + 1);
        gem.entity().despawn();
        spawnGem(world);
      }
    }
  }

  private void spawnGem(World world) {
    world.spawn(new Gem(), new Position(chooseCoordinate(), chooseCoordinate()));
  }

  private float chooseCoordinate() {
    return random.nextFloat(GEM_MARGIN, Rules.ARENA_SIZE - GEM_MARGIN);
  }

  private static Position computeOrbitPosition(float radius, float angle) {
    float center = Rules.ARENA_SIZE / 2;
    return new Position(
        center + radius * (float) Math.cos(angle), center + radius * (float) Math.sin(angle));
  }
}
