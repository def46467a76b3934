package dev.colonnade.examples.particles;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import dev.colonnade.ecs.Entity;
import dev.colonnade.ecs.World;
import java.awt.image.BufferedImage;
import java.io.IOException;
import java.nio.file.Path;
import java.util.Arrays;
import javax.imageio.ImageIO;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class SimulationTest {
  @Test
  void despawnedSparksAreReplaced() {
    try (Simulation simulation = new Simulation(5_000)) {
      for (int frame = 0; frame < 900; frame++) {
        simulation.runFrame();
        assertThat(simulation.getLiveCount())
            .isEqualTo(simulation.getSpawnCount() - simulation.getDespawnCount());
      }

      assertThat(simulation.getLiveCount()).isBetween(4_950, 5_000);
      assertThat(simulation.getDespawnCount()).isGreaterThan(5_000);
    }
  }

  @Test
  void gravityHoldsABodyInOrbit() {
    try (World world = World.create()) {
      GravityModule.importInto(world, 1);
      Entity body = world.spawn(new Position(1, 0), new Velocity(0, 1));

      for (int step = 0; step < 314; step++) {
        world.update(0.01f);
      }

      assertThat(body.get(Position.class).x()).isCloseTo(-1, within(0.1f));
      assertThat(body.get(Position.class).y()).isCloseTo(0, within(0.2f));
    }
  }

  @Test
  void mainWritesImageWithRedAndBluePixels(@TempDir Path outputDirectory) throws IOException {
    Path file = outputDirectory.resolve("new/sparks.png");

    Main.main(new String[] {file.toString()});

    BufferedImage image = ImageIO.read(file.toFile());
    int[] pixels =
        image.getRGB(0, 0, image.getWidth(), image.getHeight(), null, 0, image.getWidth());
    int[] redMinusBlue =
        Arrays.stream(pixels).map(rgb -> ((rgb >> 16) & 0xff) - (rgb & 0xff)).toArray();
    assertThat(Arrays.stream(redMinusBlue).filter(difference -> difference > 70).count())
        .isGreaterThan(5_000);
    assertThat(Arrays.stream(redMinusBlue).filter(difference -> difference < -70).count())
        .isGreaterThan(5_000);
  }
}
