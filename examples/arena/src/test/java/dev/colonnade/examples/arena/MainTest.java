package dev.colonnade.examples.arena;

import static org.assertj.core.api.Assertions.assertThat;

import java.awt.image.BufferedImage;
import java.io.IOException;
import java.io.PrintWriter;
import java.io.StringWriter;
import java.nio.file.Path;
import javax.imageio.ImageIO;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import picocli.CommandLine;

class MainTest {
  private final StringWriter output = new StringWriter();

  @Test
  void writesAnImageThatShowsTheBlueUnitInAllThreeWorlds(@TempDir Path directory)
      throws IOException {
    Path file = directory.resolve("new directory/arena.png");

    int exitCode = executeCommand("--loss=0", "--latency=0", "--seconds=0.4", "--output=" + file);

    assertThat(exitCode).isZero();
    assertThat(output.toString()).contains("Wrote " + file, "latency 0 ms", "0 were lost");
    BufferedImage image = ImageIO.read(file.toFile());
    int width = image.getWidth() / 3;
    for (int panel = 0; panel < 3; panel++) {
      assertThat(image.getRGB(panel * width, 0, width, image.getHeight(), null, 0, width))
          .contains(0xFF4DABF7);
    }
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          --loss=101   | The loss must be from 0 to 100 percent, but is 101.0
          --loss=NaN   | The loss must be from 0 to 100 percent, but is NaN
          --latency=-1 | The latency must be from 0 to 10000 ms, but is -1
          --jitter=-1  | The jitter must be from 0 to 10000 ms, but is -1
          --seconds=0  | --seconds must be positive, but is 0.0
          --window     | --window needs a display
          """)
  void rejectsAnInvalidOption(String option, String expectedMessage) {
    assertThat(executeCommand(option)).isEqualTo(CommandLine.ExitCode.USAGE);
    assertThat(output.toString()).startsWith(expectedMessage);
  }

  private int executeCommand(String... arguments) {
    PrintWriter writer = new PrintWriter(output, true);
    return Main.createCommandLine().setOut(writer).setErr(writer).execute(arguments);
  }
}
