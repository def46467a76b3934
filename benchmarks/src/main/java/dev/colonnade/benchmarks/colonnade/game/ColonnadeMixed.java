package dev.colonnade.benchmarks.colonnade.game;

import dev.colonnade.benchmarks.colonnade.ColonnadeScenario;
import dev.colonnade.benchmarks.colonnade.component.Target;
import dev.colonnade.benchmarks.workload.Digest;
import dev.colonnade.benchmarks.workload.GameRules;
import dev.colonnade.benchmarks.workload.Inputs;
import dev.colonnade.ecs.Entity;

/** One frame of the {@link Game}. */
public final class ColonnadeMixed extends ColonnadeScenario {
  private final Game game = GameModule.importInto(world).instance();

  public ColonnadeMixed(int unitCount, int propCount) {
    Entity[] entities = spawnBodies(unitCount);
    int[] order = Inputs.createShuffledIndexes(unitCount);
    for (int i = 0; i < unitCount; i++) {
      Entity unit = entities[i];
      unit.set(
          new Target(entities[order[i]]),
          new Weapon(1 + i % GameRules.RELOAD_FRAMES),
          new Sprite(0),
          new Bounds(0, 0));
      if (i % 2 == 0) {
        unit.set(new Mana(i % 100));
      }
      if (i % 3 == 0) {
        unit.add(Shield.class);
      }
    }
    for (int i = 0; i < propCount; i++) {
      world.spawn(createPosition(i), new Sprite(0), new Bounds(0, 0), new Spin(0, Inputs.getDx(i)));
    }
  }

  @Override
  public long computeChecksum() {
    return game.getScore()
        + hashPositions()
        + hashBodies()
        + sumRowHashes(ShieldedQuery.of(world), row -> Digest.hashFields(row.shield().charge()))
        + sumRowHashes(SpinningQuery.of(world), row -> Digest.hashFields(row.spin().angle()));
  }
}
