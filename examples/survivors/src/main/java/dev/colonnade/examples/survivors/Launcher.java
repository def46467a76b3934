package dev.colonnade.examples.survivors;

import com.badlogic.gdx.backends.lwjgl3.Lwjgl3Application;
import com.badlogic.gdx.backends.lwjgl3.Lwjgl3ApplicationConfiguration;
import dev.colonnade.ecs.inspector.Inspector;
import dev.colonnade.examples.survivors.enemy.Mode;
import dev.colonnade.examples.survivors.enemy.Rules;
import dev.colonnade.examples.survivors.render.Canvas;
import java.nio.file.Path;
import java.util.List;
import java.util.Set;

/** Parses the command-line options and opens the window. */
public final class Launcher extends com.badlogic.gdx.Game {
  private static final Set<String> OPTIONS = Set.of("--swarm", "--inspect", "--measure");
  private static final Path SAVE_FILE = Path.of("survivors-save.json");

  private final Mode mode;
  private final boolean inspectorEnabled;

  private Launcher(Mode mode, boolean inspectorEnabled) {
    this.mode = mode;
    this.inspectorEnabled = inspectorEnabled;
  }

  static void main(String[] args) {
    List<String> options = List.of(args);
    if (!OPTIONS.containsAll(options)) {
      System.err.println(
          "Unknown option in " + options + ". Valid options are --swarm, --inspect and --measure.");
      System.exit(2);
    } else if (options.contains("--measure")) {
      SwarmBenchmark.printTimings();
    } else {
      Mode mode = options.contains("--swarm") ? Mode.SWARM : Mode.WAVES;
      new Lwjgl3Application(
          new Launcher(mode, options.contains("--inspect")), createWindowConfiguration());
    }
  }

  static Lwjgl3ApplicationConfiguration createWindowConfiguration() {
    Lwjgl3ApplicationConfiguration configuration = new Lwjgl3ApplicationConfiguration();
    configuration.setTitle("Colonnade Survivors");
    configuration.setWindowedMode(Canvas.WIDTH, Canvas.HEIGHT);
    configuration.disableAudio(true);
    return configuration;
  }

  @Override
  public void create() {
    GameScreen screen = new GameScreen(Rules.createWithRandomSeed(mode), SAVE_FILE);
    setScreen(screen);
    if (inspectorEnabled) {
      Inspector.start(screen.game.getWorld());
    }
  }

  @Override
  public void dispose() {
    getScreen().dispose();
  }
}
