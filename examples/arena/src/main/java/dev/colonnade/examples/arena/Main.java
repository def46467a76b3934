package dev.colonnade.examples.arena;

import dev.colonnade.examples.arena.client.Bot;
import dev.colonnade.examples.arena.game.Rules;
import dev.colonnade.examples.arena.net.LinkConditions;
import dev.colonnade.examples.arena.render.ArenaWindow;
import java.awt.GraphicsEnvironment;
import java.awt.image.BufferedImage;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.concurrent.Callable;
import javax.imageio.ImageIO;
import picocli.CommandLine;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;
import picocli.CommandLine.ParameterException;

/** Parses the options, and shows a match in a PNG file or a window. */
@Command(
    name = "arena",
    sortOptions = false,
    showDefaultValues = true,
    description = "Runs a server and two clients over UDP on loopback.")
public final class Main implements Callable<Integer> {
  @Option(names = "--loss", paramLabel = "PERCENT", description = "Datagrams that are dropped.")
  double lossPercent = 10;

  @Option(names = "--latency", paramLabel = "MS", description = "Delay in each direction.")
  int latencyMillis = 80;

  @Option(names = "--jitter", paramLabel = "MS", description = "Maximum additional delay.")
  int jitterMillis = 20;

  @Option(names = "--seconds", description = "Duration of the match before the image is written.")
  double seconds = 4;

  @Option(names = "--output", paramLabel = "PNG", description = "The image file.")
  Path outputFile = Path.of("target", "arena.png");

  @Option(names = "--window", description = "Plays in a window instead of writing an image.")
  boolean windowEnabled;

  @Option(
      names = {"-h", "--help"},
      usageHelp = true,
      description = "Shows this help.")
  boolean help;

  private final CommandLine commandLine;

  private Main() {
    commandLine = new CommandLine(this);
  }

  static void main(String[] arguments) {
    System.exit(createCommandLine().execute(arguments));
  }

  static CommandLine createCommandLine() {
    return new Main().commandLine;
  }

  @Override
  public Integer call() throws IOException, InterruptedException {
    LinkConditions conditions = validateOptions();
    try (Match match = Match.startMatch(conditions)) {
      MatchRunner runner = new MatchRunner(match, conditions);
      if (windowEnabled) {
        playInWindow(runner);
      } else {
        for (long step = 0; step < seconds * Rules.STEPS_PER_SECOND; step++) {
          runner.runStep(Bot.chooseInput(match.firstClient()));
        }
        writeImage(runner.renderImage());
      }
      commandLine.getOut().println(runner.formatSummary());
    }
    return CommandLine.ExitCode.OK;
  }

  private LinkConditions validateOptions() {
    if (!(seconds > 0 && Double.isFinite(seconds))) {
      throw new ParameterException(commandLine, "--seconds must be positive, but is " + seconds);
    }
    if (windowEnabled && GraphicsEnvironment.isHeadless()) {
      throw new ParameterException(
          commandLine, "--window needs a display. Omit it to write an image instead.");
    }
    try {
      return new LinkConditions(lossPercent, latencyMillis, jitterMillis);
    } catch (IllegalArgumentException exception) {
      throw new ParameterException(commandLine, exception.getMessage(), exception);
    }
  }

  private static void playInWindow(MatchRunner runner) throws IOException, InterruptedException {
    ArenaWindow window = new ArenaWindow(runner.renderImage());
    while (window.isOpen()) {
      runner.runStep(window.readInput());
      window.showImage(runner.renderImage());
    }
  }

  private void writeImage(BufferedImage image) {
    Path file = outputFile.toAbsolutePath();
    try {
      Files.createDirectories(file.resolveSibling(""));
      try (OutputStream stream = Files.newOutputStream(file)) {
        ImageIO.write(image, "png", stream);
      }
    } catch (IOException exception) {
      throw new ParameterException(
          commandLine, "Cannot write --output " + file + ": " + exception, exception);
    }
    commandLine.getOut().println("Wrote " + file);
  }
}
