package dev.colonnade.examples.particles;

import dev.colonnade.ecs.Entity;
import dev.colonnade.ecs.Time;
import dev.colonnade.ecs.World;
import dev.colonnade.ecs.annotation.Module;
import dev.colonnade.ecs.annotation.Run;
import dev.colonnade.ecs.annotation.With;
import java.util.SplittableRandom;

/**
 * Spawns sparks at each comet, applies drag to them, and despawns them when their lifetime ends.
 */
@Module
final class SparkEmitter {
  private static final float DRAG = 0.085f;
  private static final float VELOCITY_DEVIATION = 0.016f;
  private static final float MIN_LIFETIME_SECONDS = 2;
  private static final float MAX_LIFETIME_SECONDS = 8;

  private final SplittableRandom random = new SplittableRandom(7);
  private final int maxSparkCount;
  private final int sparksPerCometPerFrame;
  private int spawnCount;
  private int despawnCount;

  /** Spawns only while fewer than {@code maxSparkCount} sparks exist. */
  SparkEmitter(int maxSparkCount, int sparksPerCometPerFrame) {
    this.maxSparkCount = maxSparkCount;
    this.sparksPerCometPerFrame = sparksPerCometPerFrame;
  }

  int getSpawnCount() {
    return spawnCount;
  }

  int getDespawnCount() {
    return despawnCount;
  }

  @Run
  @With(Lifetime.class)
  void applyDrag(VelocityRef v, Time time) {
    float damping = 1 - DRAG * time.delta();
    v.dx(v.dx() * damping).dy(v.dy() * damping);
  }

  @Run
  void advanceAge(Entity self, LifetimeRef lifetime, Time time) {
    lifetime.age(lifetime.age() + time.delta());
    if (lifetime.age() > lifetime.limit()) {
      self.despawn();
      despawnCount++;
    }
  }

  @Run
  @With(Comet.class)
  void emitSparks(Position p, Velocity v, Colour colour, World world, Time time) {
    for (int i = 0;
        i < sparksPerCometPerFrame && spawnCount - despawnCount < maxSparkCount;
        i++, spawnCount++) {
      // Distributes the sparks along the segment that the comet travelled in this frame.
      float secondsAgo = random.nextFloat() * time.delta();
      world.spawn(
          new Position(p.x() - v.dx() * secondsAgo, p.y() - v.dy() * secondsAgo),
          new Velocity(v.dx() + sampleVelocityNoise(), v.dy() + sampleVelocityNoise()),
          new Lifetime(0, random.nextFloat(MIN_LIFETIME_SECONDS, MAX_LIFETIME_SECONDS)),
          colour);
    }
  }

  private float sampleVelocityNoise() {
    return (float) random.nextGaussian(0, VELOCITY_DEVIATION);
  }
}
