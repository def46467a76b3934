package dev.colonnade.examples.survivors;

import static org.assertj.core.api.Assertions.assertThat;

import com.badlogic.gdx.ApplicationAdapter;
import com.badlogic.gdx.Gdx;
import com.badlogic.gdx.Input.Keys;
import com.badlogic.gdx.backends.lwjgl3.Lwjgl3Application;
import com.badlogic.gdx.graphics.Color;
import com.badlogic.gdx.graphics.Pixmap;
import com.badlogic.gdx.graphics.PixmapIO;
import com.badlogic.gdx.math.Vector3;
import dev.colonnade.ecs.ModuleHandle;
import dev.colonnade.examples.survivors.combat.EnemiesQuery;
import dev.colonnade.examples.survivors.combat.Health;
import dev.colonnade.examples.survivors.enemy.Mode;
import dev.colonnade.examples.survivors.enemy.Rules;
import dev.colonnade.examples.survivors.game.Game;
import dev.colonnade.examples.survivors.render.Background;
import dev.colonnade.examples.survivors.render.Canvas;
import dev.colonnade.examples.survivors.render.Hud;
import dev.colonnade.examples.survivors.render.Rendering;
import dev.colonnade.examples.survivors.sprite.Look;
import dev.colonnade.examples.survivors.state.GameState.Running;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.zip.Deflater;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** Runs the game in a window, and writes screenshots to {@code target/screenshots}. */
@Tag("window")
class WindowTest {
  private static final float STEP_SECONDS = 1f / Rules.STEPS_PER_SECOND;
  private static final Path SCREENSHOT_DIRECTORY = Path.of("target", "screenshots");

  @TempDir Path directory;

  @Test
  void gameRendersAndHandlesKeyEvents() throws IOException {
    Files.createDirectories(SCREENSHOT_DIRECTORY);
    Path saveFile = directory.resolve("save.json");
    new Lwjgl3Application(
        new ApplicationAdapter() {
          @Override
          public void create() {
            GameScreen screen = new GameScreen(new Rules(Mode.WAVES, 7), saveFile);
            screen.show();
            screen.resize(Canvas.WIDTH, Canvas.HEIGHT);
            playWaves(screen);
            playSwarm(screen);
            screen.dispose();
            Gdx.app.exit();
          }
        },
        Launcher.createWindowConfiguration());

    assertThat(saveFile).isNotEmptyFile();
  }

  private static void playWaves(GameScreen screen) {
    Game game = screen.game;
    Gdx.input.getInputProcessor().keyDown(Keys.D);
    runWithoutRendering(game, 30);
    Gdx.input.getInputProcessor().keyUp(Keys.D);
    assertThat(game.getHero().position().x()).isGreaterThan(50);

    game.getHero().entity().set(Health.createFull(400));
    steerInSquares(game, 112 * Rules.STEPS_PER_SECOND);
    assertThat(game.getState()).isEqualTo(new Running());
    game.getHero().progress().upgrades(1);
    assertThat(renderAndCountPixels(Look.MITE, screen, "waves")).isGreaterThan(500);

    int savedStep = game.getHero().progress().steps();
    pressKey(Keys.F5);
    pressKey(Keys.P);
    assertThat(renderAndCountPixels(Look.MITE, screen, "paused")).isZero();
    assertThat(game.getHero().progress().steps()).isEqualTo(savedStep);
    pressKey(Keys.P);

    Gdx.input.getInputProcessor().keyDown(Keys.R);
    screen.render(0.5f);
    renderAndCountPixels(Look.MITE, screen, "rewinding");
    Gdx.input.getInputProcessor().keyUp(Keys.R);
    screen.render(0);
    assertThat(game.getHero().progress().steps()).isLessThan(savedStep - 60);

    pressKey(Keys.F9);
    assertThat(game.getHero().progress().steps()).isEqualTo(savedStep);
  }

  private static void playSwarm(GameScreen screen) {
    pressKey(Keys.TAB);
    runWithoutRendering(screen.game, 385);
    screen.render(5);
    assertThat(EnemiesQuery.of(screen.game.getWorld()).count()).isGreaterThan(49_000);
    assertThat(renderAndCountPixels(Look.VIOLET_DRONE, screen, "swarm")).isGreaterThan(1000);
  }

  /** Presses each direction key for 120 steps in turn, and selects upgrades. */
  private static void steerInSquares(Game game, int untilStep) {
    int[] directions = {Keys.D, Keys.W, Keys.A, Keys.S};
    for (int segment = 0; segment < untilStep / 120; segment++) {
      pressKey(Keys.NUM_1 + segment % 3);
      Gdx.input.getInputProcessor().keyDown(directions[segment % 4]);
      runWithoutRendering(game, 120);
      Gdx.input.getInputProcessor().keyUp(directions[segment % 4]);
    }
  }

  /** Runs {@code stepCount} steps with rendering disabled, because software rendering is slow. */
  private static void runWithoutRendering(Game game, int stepCount) {
    List<ModuleHandle<?>> renderModules =
        List.of(
            game.getWorld().module(Background.class),
            game.getWorld().module(Rendering.class),
            game.getWorld().module(Hud.class));
    renderModules.forEach(ModuleHandle::disable);
    for (int step = 0; step < stepCount; step++) {
      game.update(STEP_SECONDS);
    }
    renderModules.forEach(ModuleHandle::enable);
  }

  private static void pressKey(int key) {
    Gdx.input.getInputProcessor().keyDown(key);
    Gdx.input.getInputProcessor().keyUp(key);
  }

  /**
   * Renders a frame, writes it to {@code name}.png, and counts the pixels close to the colour of
   * {@code look}.
   */
  private static int renderAndCountPixels(Look look, GameScreen screen, String name) {
    screen.render(STEP_SECONDS);
    Pixmap frame =
        Pixmap.createFromFrameBuffer(
            0, 0, Gdx.graphics.getBackBufferWidth(), Gdx.graphics.getBackBufferHeight());
    String file = SCREENSHOT_DIRECTORY.resolve(name + ".png").toAbsolutePath().toString();
    PixmapIO.writePNG(Gdx.files.absolute(file), frame, Deflater.BEST_COMPRESSION, true);
    Color expectedColor = new Color(look.getRgb() << 8);
    Color actualColor = new Color();
    int pixelCount = 0;
    // Excludes the HUD at the top and bottom.
    for (int y = frame.getHeight() / 4; y < frame.getHeight() * 3 / 4; y++) {
      for (int x = 0; x < frame.getWidth(); x++) {
        actualColor.set(frame.getPixel(x, y));
        if (Vector3.dst(
                actualColor.r,
                actualColor.g,
                actualColor.b,
                expectedColor.r,
                expectedColor.g,
                expectedColor.b)
            < 0.3f) {
          pixelCount++;
        }
      }
    }
    frame.dispose();
    return pixelCount;
  }
}
