package dev.colonnade.benchmarks.colonnade;

import static dev.colonnade.benchmarks.workload.Inputs.DT;

import dev.colonnade.benchmarks.workload.Digest;
import dev.colonnade.benchmarks.workload.Inputs;
import dev.colonnade.ecs.annotation.Component;
import dev.colonnade.ecs.annotation.Module;
import dev.colonnade.ecs.annotation.Query;
import dev.colonnade.ecs.annotation.Run;

/** Updates six of a component's twelve fields from the other six. */
public final class ColonnadeWide extends ColonnadeScenario {
  @Component
  record Wide(
      float speed,
      float distance,
      double power,
      double energy,
      int income,
      int gold,
      long experience,
      short level,
      byte team,
      char glyph,
      boolean active,
      boolean wasActive) {}

  @Query
  interface WideRow {
    Wide wide();
  }

  @Module
  static final class Systems {
    @Run
    void updateFields(ColonnadeWide_WideRef wide) {
      wide.distance(wide.distance() + wide.speed() * DT);
      wide.energy(wide.energy() + wide.power() * DT);
      wide.gold(wide.gold() + wide.income());
      wide.experience(wide.experience() + wide.level());
      wide.glyph((char) ('a' + wide.team()));
      wide.wasActive(wide.active());
    }
  }

  public ColonnadeWide(int entityCount) {
    ColonnadeWide_SystemsModule.importInto(world);
    for (int i = 0; i < entityCount; i++) {
      world.spawn(
          new Wide(
              Inputs.getDx(i),
              0,
              Inputs.getDy(i),
              0,
              Inputs.getHp(i),
              0,
              0,
              (short) i,
              (byte) (i % 4),
              '\0',
              i % 2 == 0,
              false));
    }
  }

  @Override
  public long computeChecksum() {
    return sumRowHashes(ColonnadeWide_WideRowQuery.of(world), row -> hashWide(row.wide()));
  }

  private static long hashWide(Wide wide) {
    return Digest.hashFields(
        wide.distance(),
        wide.energy(),
        wide.gold(),
        (double) wide.experience(),
        wide.glyph(),
        wide.wasActive() ? 1 : 0);
  }
}
