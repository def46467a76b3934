package dev.colonnade.examples.particles;

import dev.colonnade.ecs.World;
import java.awt.image.BufferedImage;

/** Comets that orbit a star and emit sparks. */
final class Simulation implements AutoCloseable {
  private static final float FRAME_SECONDS = 1f / 60;
  private static final float STAR_MASS = 1;
  private static final Colour[] PALETTE = {
    new Colour(1f, 0.55f, 0.12f), new Colour(1f, 0.2f, 0.12f), new Colour(0.9f, 0.12f, 0.5f),
    new Colour(0.42f, 0.18f, 1f), new Colour(0.1f, 0.4f, 1f), new Colour(0.08f, 0.8f, 0.85f)
  };
  private static final int COMET_COUNT = 2 * PALETTE.length;

  /**
   * Less than a spark's mean lifetime in frames, so that the spawn rate exceeds the despawn rate.
   */
  private static final int FRAMES_TO_FILL = 270;

  private static final int STREAK_POINTS = 12;

  private final World world = World.create();
  private final SparkQuery sparks = SparkQuery.of(world);
  private final SparkEmitter emitter;

  Simulation(int maxSparkCount) {
    GravityModule.importInto(world, STAR_MASS);
    emitter =
        SparkEmitterModule.importInto(
                world, maxSparkCount, 1 + maxSparkCount / (COMET_COUNT * FRAMES_TO_FILL))
            .instance();
    for (int i = 0; i < COMET_COUNT; i++) {
      spawnComet(0.55f + 0.085f * i, 2.4f * i, PALETTE[i / 2]);
    }
  }

  private void spawnComet(float distance, float angle, Colour colour) {
    float cos = (float) Math.cos(angle);
    float sin = (float) Math.sin(angle);
    float speed = (float) Math.sqrt(STAR_MASS / distance);
    world.spawn(
        new Comet(),
        new Position(distance * cos, distance * sin),
        new Velocity(-speed * sin, speed * cos),
        colour);
  }

  void runFrame() {
    world.update(FRAME_SECONDS);
  }

  int getLiveCount() {
    return sparks.count();
  }

  int getSpawnCount() {
    return emitter.getSpawnCount();
  }

  int getDespawnCount() {
    return emitter.getDespawnCount();
  }

  /** Draws each spark as a short streak that fades with age. */
  BufferedImage renderImage() {
    Canvas canvas = new Canvas();
    for (Spark spark : sparks) {
      float intensity = 0.09f * (1 - spark.lifetime().age() / spark.lifetime().limit());
      ColourView colour = spark.colour();
      for (int point = 0; point < STREAK_POINTS; point++) {
        float secondsAgo = point * FRAME_SECONDS / STREAK_POINTS;
        canvas.addLight(
            spark.position().x() - spark.velocity().dx() * secondsAgo,
            spark.position().y() - spark.velocity().dy() * secondsAgo,
            colour.red() * intensity,
            colour.green() * intensity,
            colour.blue() * intensity);
      }
    }
    return canvas.toImage();
  }

  @Override
  public void close() {
    world.close();
  }
}
