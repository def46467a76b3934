package dev.colonnade.examples.survivors;

import com.badlogic.gdx.Gdx;
import com.badlogic.gdx.Input.Keys;
import com.badlogic.gdx.ScreenAdapter;
import dev.colonnade.ecs.scene.SceneException;
import dev.colonnade.examples.survivors.enemy.Mode;
import dev.colonnade.examples.survivors.enemy.Rules;
import dev.colonnade.examples.survivors.game.Game;
import dev.colonnade.examples.survivors.render.Background;
import dev.colonnade.examples.survivors.render.BackgroundModule;
import dev.colonnade.examples.survivors.render.Canvas;
import dev.colonnade.examples.survivors.render.Hud;
import dev.colonnade.examples.survivors.render.HudModule;
import dev.colonnade.examples.survivors.render.Rendering;
import dev.colonnade.examples.survivors.render.RenderingModule;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;

/** Connects a {@link Game} to the renderer and the keyboard. Requires an OpenGL context. */
final class GameScreen extends ScreenAdapter {
  private static final float MESSAGE_SECONDS = 3;

  final Game game;

  private final Keyboard keyboard = new Keyboard(this::handleKeyPress);
  private final Canvas canvas = new Canvas();
  private final Path saveFile;
  private String statusMessage = "";
  private float messageSecondsRemaining;

  GameScreen(Rules rules, Path saveFile) {
    this.saveFile = saveFile;
    game = new Game(rules, keyboard, Runtime.getRuntime().availableProcessors());
    // These modules only draw, so they are outside the rollback.
    game.getWorld().share(Background.class);
    game.getWorld().share(Rendering.class);
    game.getWorld().share(Hud.class);
    BackgroundModule.importInto(game.getWorld(), canvas);
    RenderingModule.importInto(game.getWorld(), canvas);
    HudModule.importInto(
        game.getWorld(), canvas, game, () -> messageSecondsRemaining > 0 ? statusMessage : "");
  }

  @Override
  public void show() {
    Gdx.input.setInputProcessor(keyboard);
  }

  @Override
  public void resize(int width, int height) {
    // A minimised window reports a width and height of 0.
    if (width > 0 && height > 0) {
      canvas.resize(width, height);
    }
  }

  @Override
  public void render(float seconds) {
    messageSecondsRemaining -= seconds;
    game.setRewinding(keyboard.isPressed(Keys.R));
    canvas.renderFrame(() -> game.update(seconds));
  }

  private void handleKeyPress(int key) {
    Mode mode = game.getRules().mode();
    switch (key) {
      case Keys.P, Keys.SPACE -> game.setPaused(!game.isPaused());
      case Keys.ENTER -> game.restart(Rules.createWithRandomSeed(mode));
      case Keys.TAB ->
          game.restart(Rules.createWithRandomSeed(mode == Mode.SWARM ? Mode.WAVES : Mode.SWARM));
      case Keys.F5 -> saveGame();
      case Keys.F9 -> loadGame();
      case Keys.ESCAPE -> Gdx.app.exit();
      default -> {}
    }
  }

  private void saveGame() {
    try {
      game.save(saveFile);
      showMessage("SAVED");
    } catch (UncheckedIOException failure) {
      reportFailure("NOT SAVED", failure);
    }
  }

  private void loadGame() {
    if (!Files.exists(saveFile)) {
      showMessage("NO SAVE FILE. PRESS F5 TO SAVE");
      return;
    }
    try {
      game.load(saveFile);
      showMessage("LOADED");
    } catch (UncheckedIOException | SceneException | IllegalArgumentException failure) {
      reportFailure("NOT LOADED", failure);
    }
  }

  private void reportFailure(String summary, Exception failure) {
    Gdx.app.error("survivors", failure.getMessage());
    showMessage(summary + ". SEE THE CONSOLE FOR THE CAUSE");
  }

  private void showMessage(String message) {
    statusMessage = message;
    messageSecondsRemaining = MESSAGE_SECONDS;
  }

  @Override
  public void dispose() {
    game.close();
    canvas.dispose();
  }
}
