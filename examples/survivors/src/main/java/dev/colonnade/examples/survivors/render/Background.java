package dev.colonnade.examples.survivors.render;

import com.badlogic.gdx.math.MathUtils;
import dev.colonnade.ecs.Time;
import dev.colonnade.ecs.annotation.Module;
import dev.colonnade.ecs.annotation.Phase;
import dev.colonnade.ecs.annotation.Res;
import dev.colonnade.ecs.annotation.Run;
import dev.colonnade.ecs.annotation.With;
import dev.colonnade.examples.survivors.enemy.Mode;
import dev.colonnade.examples.survivors.enemy.Rules;
import dev.colonnade.examples.survivors.hero.Progress;
import dev.colonnade.examples.survivors.movement.PositionView;
import dev.colonnade.examples.survivors.movement.PreviousPositionView;
import dev.colonnade.examples.survivors.sprite.Shape;
import java.util.SplittableRandom;

/** Centres the camera on the hero, and draws the stars and the grid. */
@Module
public final class Background {
  private static final float SWARM_ZOOM = 2.4f;
  private static final float GRID_SPACING = 80;
  private static final int STAR_COUNT = 160;

  private final Canvas canvas;

  Background(Canvas canvas) {
    this.canvas = canvas;
  }

  @Run(Phase.PRE_RENDER)
  @With(Progress.class)
  void followHero(
      PositionView position, PreviousPositionView previous, @Res Rules rules, Time time) {
    float x = MathUtils.lerp(previous.x(), position.x(), time.alpha());
    float y = MathUtils.lerp(previous.y(), position.y(), time.alpha());
    canvas.setCamera(x, y, rules.mode() == Mode.SWARM ? SWARM_ZOOM : 1);
    canvas.setColor(0x080e26, 1).drawShape(Shape.GLOW, x, y, canvas.getHeight() * 0.9f, 1, 0);
  }

  /** The seed is constant, so the stars are stable. Dimmer stars have less parallax. */
  @Run(Phase.PRE_RENDER)
  void drawStars() {
    SplittableRandom random = new SplittableRandom(0);
    for (int star = 0; star < STAR_COUNT; star++) {
      float parallax = random.nextFloat(0.1f, 0.6f);
      float x =
          getFractionalPart(random.nextFloat() - canvas.getLeft() * parallax / canvas.getWidth());
      float y =
          getFractionalPart(
              random.nextFloat() - canvas.getBottom() * parallax / canvas.getHeight());
      x = canvas.getLeft() + x * canvas.getWidth();
      y = canvas.getBottom() + y * canvas.getHeight();
      canvas
          .setColor(0x9fb4ff, parallax)
          .drawShape(Shape.GLOW, x, y, 1.5f * canvas.getZoom(), 1, 0);
    }
  }

  @Run(Phase.PRE_RENDER)
  void drawGrid() {
    canvas.setColor(0x4a6bff, 0.09f);
    float left = MathUtils.ceil(canvas.getLeft() / GRID_SPACING) * GRID_SPACING;
    for (int index = 0; index < canvas.getWidth() / GRID_SPACING; index++) {
      canvas.drawRectangle(
          left + index * GRID_SPACING, canvas.getBottom(), canvas.getZoom(), canvas.getHeight());
    }
    float bottom = MathUtils.ceil(canvas.getBottom() / GRID_SPACING) * GRID_SPACING;
    for (int index = 0; index < canvas.getHeight() / GRID_SPACING; index++) {
      canvas.drawRectangle(
          canvas.getLeft(), bottom + index * GRID_SPACING, canvas.getWidth(), canvas.getZoom());
    }
  }

  private static float getFractionalPart(float value) {
    return value - MathUtils.floor(value);
  }
}
