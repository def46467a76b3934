package dev.colonnade.examples.survivors.render;

import com.badlogic.gdx.math.MathUtils;
import dev.colonnade.ecs.annotation.InState;
import dev.colonnade.ecs.annotation.Module;
import dev.colonnade.ecs.annotation.Phase;
import dev.colonnade.ecs.annotation.Run;
import dev.colonnade.ecs.annotation.RunIf;
import dev.colonnade.examples.survivors.combat.EnemiesQuery;
import dev.colonnade.examples.survivors.combat.HealthView;
import dev.colonnade.examples.survivors.enemy.Rules;
import dev.colonnade.examples.survivors.game.Game;
import dev.colonnade.examples.survivors.hero.ArsenalView;
import dev.colonnade.examples.survivors.hero.Progress;
import dev.colonnade.examples.survivors.hero.ProgressView;
import dev.colonnade.examples.survivors.sprite.Look;
import dev.colonnade.examples.survivors.state.GameState.GameOver;
import dev.colonnade.examples.survivors.state.GameState.Paused;
import dev.colonnade.examples.survivors.state.GameState.Running;
import java.util.Locale;
import java.util.function.Supplier;

/** Draws the score, the bars, the menus and the messages over the world. */
@Module
public final class Hud {
  private static final int BRIGHT = 0xe6f6ff;
  private static final int DIM = 0x8494c4;
  private static final int RED = 0xff4d6d;
  private static final int GREEN = 0x4dffa6;
  private static final int BLUE = 0x58c8ff;
  private static final float MARGIN = 24;
  private static final String KEY_HELP =
      "WASD MOVE   R REWIND   P PAUSE   F5 SAVE   F9 LOAD   TAB SWARM   ENTER RESTART";

  private final Canvas canvas;
  private final Game game;
  private final Supplier<String> statusMessage;

  Hud(Canvas canvas, Game game, Supplier<String> statusMessage) {
    this.canvas = canvas;
    this.game = game;
    this.statusMessage = statusMessage;
  }

  @Run(Phase.POST_RENDER)
  void drawBanner() {
    canvas.useScreenCoordinates();
    if (game.isRewinding()) {
      canvas.setColor(0x2050c0, 0.2f).drawRectangle(0, 0, canvas.getWidth(), canvas.getHeight());
      canvas
          .setColor(BLUE, 1)
          .drawText("REWINDING", canvas.getWidth() / 2, canvas.getHeight() - 130, 28, 0.5f);
    }
  }

  boolean isNotRewinding() {
    return !game.isRewinding();
  }

  @Run(Phase.POST_RENDER)
  @InState(Paused.class)
  @RunIf("isNotRewinding")
  void drawPauseScreen() {
    drawOverlay(BRIGHT, "PAUSED", "PRESS P TO RESUME");
  }

  @Run(Phase.POST_RENDER)
  @InState(GameOver.class)
  @RunIf("isNotRewinding")
  void drawGameOverScreen(GameOver outcome) {
    if (outcome.isWon()) {
      drawOverlay(GREEN, "YOU SURVIVED", "PRESS ENTER TO RESTART");
    } else {
      drawOverlay(RED, "DESTROYED", "HOLD R TO REWIND, OR PRESS ENTER");
    }
  }

  private void drawOverlay(int rgb, String title, String hint) {
    canvas.setColor(0x03040c, 0.65f).drawRectangle(0, 0, canvas.getWidth(), canvas.getHeight());
    canvas
        .setColor(rgb, 1)
        .drawText(title, canvas.getWidth() / 2, canvas.getHeight() / 2 + 90, 52, 0.5f);
    canvas
        .setColor(BRIGHT, 1)
        .drawText(hint, canvas.getWidth() / 2, canvas.getHeight() / 2 + 50, 13, 0.5f);
  }

  @Run(Phase.POST_RENDER)
  void drawScore(ProgressView progress, HealthView health, EnemiesQuery enemies) {
    float top = canvas.getHeight();
    float right = canvas.getWidth() - MARGIN;
    float experienceFraction =
        (float) progress.experience() / Progress.getRequiredExperience(progress.level());
    canvas.setColor(0x03040c, 0.8f).drawRectangle(0, top - 72, canvas.getWidth(), 72);
    canvas.drawBar(GREEN, 0, top - 4, canvas.getWidth(), 4, experienceFraction);

    canvas.setColor(DIM, 1).drawText("HULL", MARGIN, top - 33, 10, 0);
    canvas.drawBar(RED, MARGIN + 76, top - 33, 200, 10, health.points() / health.max());
    canvas.setColor(DIM, 1).drawText("REWIND", MARGIN, top - 55, 10, 0);
    canvas.drawBar(BLUE, MARGIN + 76, top - 53, 200, 6, game.getRewindFraction());

    int remainingSeconds =
        MathUtils.ceil((Rules.STEPS_TO_WIN - progress.steps()) / (float) Rules.STEPS_PER_SECOND);
    String clock =
        String.format(Locale.ROOT, "%d:%02d", remainingSeconds / 60, remainingSeconds % 60);
    canvas.setColor(BRIGHT, 1).drawText(clock, canvas.getWidth() / 2, top - 52, 28, 0.5f);

    String score =
        String.format(Locale.ROOT, "LEVEL %d   %,d KILLS", progress.level(), progress.kills());
    canvas.setColor(BRIGHT, 1).drawText(score, right, top - 35, 14, 1);
    canvas
        .setColor(DIM, 1)
        .drawText(
            String.format(Locale.ROOT, "%,d ENEMIES", enemies.count()), right, top - 55, 10, 1);
  }

  @Run(Phase.POST_RENDER)
  @InState({Running.class, Paused.class})
  void drawUpgrades(ProgressView progress, ArsenalView arsenal) {
    if (progress.upgrades() > 0) {
      float centreX = canvas.getWidth() / 2;
      canvas.setColor(0x03040c, 0.8f).drawRectangle(centreX - 352, 46, 704, 104);
      canvas.setColor(GREEN, 1).drawText("CHOOSE AN UPGRADE", centreX, 124, 13, 0.5f);
      drawUpgradeCard(centreX - 230, Look.MISSILE, "1 MISSILES", arsenal.missiles());
      drawUpgradeCard(centreX, Look.BLADE, "2 BLADES", arsenal.blades());
      drawUpgradeCard(centreX + 230, Look.SHOCKWAVE, "3 PULSE", arsenal.pulse());
    }
  }

  private void drawUpgradeCard(float centreX, Look icon, String title, int level) {
    canvas.setColor(0x151c3a, 1).drawRectangle(centreX - 110, 58, 220, 54);
    canvas.setColor(icon.getRgb(), 1).drawShape(icon.getShape(), centreX - 80, 85, 14, 0, 1);
    canvas.setColor(BRIGHT, 1).drawText(title, centreX - 50, 88, 13, 0);
    canvas.setColor(DIM, 1).drawText("TO LEVEL " + (level + 1), centreX - 50, 69, 10, 0);
  }

  @Run(Phase.POST_RENDER)
  void drawFooter() {
    String message = statusMessage.get();
    canvas.setColor(0x03040c, 0.8f).drawRectangle(0, 0, canvas.getWidth(), 34);
    canvas
        .setColor(message.isEmpty() ? DIM : GREEN, 1)
        .drawText(message.isEmpty() ? KEY_HELP : message, canvas.getWidth() / 2, 12, 10, 0.5f);
  }
}
