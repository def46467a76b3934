package dev.colonnade.examples.particles;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.Locale;
import javax.imageio.ImageIO;

/** Simulates 100,000 sparks for twenty seconds, prints frame times and writes a PNG image. */
public final class Main {
  private static final int MAX_SPARK_COUNT = 100_000;
  private static final int FRAME_COUNT = 1_200;
  private static final int FRAMES_PER_LINE = 120;

  private Main() {}

  /** Takes the path of the PNG to write, by default {@code particles.png}. */
  static void main(String[] arguments) throws IOException {
    Path outputFile =
        Path.of(arguments.length > 0 ? arguments[0] : "particles.png").toAbsolutePath();
    try (Simulation simulation = new Simulation(MAX_SPARK_COUNT)) {
      IO.println("frame     live  spawned despawned  median ms    max ms");
      for (int frame = FRAMES_PER_LINE; frame <= FRAME_COUNT; frame += FRAMES_PER_LINE) {
        double[] frameMillis = measureFrameTimes(simulation);
        System.out.printf(
            Locale.ROOT,
            "%5d %,8d %,8d %,9d %10.3f %9.3f%n",
            frame,
            simulation.getLiveCount(),
            simulation.getSpawnCount(),
            simulation.getDespawnCount(),
            frameMillis[frameMillis.length / 2],
            frameMillis[frameMillis.length - 1]);
      }
      Files.createDirectories(outputFile.getParent());
      ImageIO.write(simulation.renderImage(), "png", outputFile.toFile());
    }
    IO.println("Wrote " + outputFile);
  }

  /** Runs {@code FRAMES_PER_LINE} frames and returns their durations in milliseconds, ascending. */
  private static double[] measureFrameTimes(Simulation simulation) {
    double[] frameMillis = new double[FRAMES_PER_LINE];
    for (int i = 0; i < frameMillis.length; i++) {
      long start = System.nanoTime();
      simulation.runFrame();
      frameMillis[i] = (System.nanoTime() - start) / 1e6;
    }
    Arrays.sort(frameMillis);
    return frameMillis;
  }
}
