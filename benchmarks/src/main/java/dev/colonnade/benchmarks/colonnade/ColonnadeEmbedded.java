package dev.colonnade.benchmarks.colonnade;

import dev.colonnade.benchmarks.colonnade.component.VelocityView;
import dev.colonnade.benchmarks.workload.Digest;
import dev.colonnade.benchmarks.workload.Inputs;
import dev.colonnade.ecs.Time;
import dev.colonnade.ecs.annotation.Component;
import dev.colonnade.ecs.annotation.Embedded;
import dev.colonnade.ecs.annotation.Module;
import dev.colonnade.ecs.annotation.Query;
import dev.colonnade.ecs.annotation.Run;

/** Movement over fields that come from an embedded record. */
public final class ColonnadeEmbedded extends ColonnadeScenario {
  record Vec2(float x, float y) {}

  @Component
  record Location(@Embedded Vec2 point) {}

  @Query
  interface LocationRow {
    ColonnadeEmbedded_LocationView location();
  }

  @Module
  static final class Systems {
    @Run
    void updatePosition(ColonnadeEmbedded_LocationRef position, VelocityView velocity, Time time) {
      position.x(position.x() + velocity.dx() * time.delta());
      position.y(position.y() + velocity.dy() * time.delta());
    }
  }

  public ColonnadeEmbedded(int entityCount) {
    ColonnadeEmbedded_SystemsModule.importInto(world);
    for (int i = 0; i < entityCount; i++) {
      world.spawn(new Location(new Vec2(Inputs.getX(i), Inputs.getY(i))), createVelocity(i));
    }
  }

  @Override
  public long computeChecksum() {
    return sumRowHashes(
        ColonnadeEmbedded_LocationRowQuery.of(world),
        row -> Digest.hashFields(row.location().x(), row.location().y()));
  }
}
