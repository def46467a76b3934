package dev.colonnade.examples.survivors.render;

import com.badlogic.gdx.math.MathUtils;
import dev.colonnade.ecs.SortedQuery;
import dev.colonnade.ecs.Time;
import dev.colonnade.ecs.annotation.Module;
import dev.colonnade.ecs.annotation.Phase;
import dev.colonnade.ecs.annotation.Run;
import dev.colonnade.ecs.annotation.Supplied;
import dev.colonnade.examples.survivors.combat.HealthView;
import dev.colonnade.examples.survivors.movement.LifetimeView;
import dev.colonnade.examples.survivors.sprite.Look;

/** Draws the sprites from back to front, interpolated between the last two fixed steps. */
@Module
public final class Rendering {

  private static final float FADE_SECONDS = 0.3f;

  /** A damaged entity with a larger radius has a health bar. */
  private static final float HEALTH_BAR_MIN_RADIUS = 15;

  private final Canvas canvas;
  private final SortedQuery<Drawable> backToFront;

  Rendering(Canvas canvas, @Supplied DrawableQuery drawables) {
    this.canvas = canvas;
    backToFront = drawables.sortedBy(row -> row.sprite().look().getLayer());
  }

  @Run(Phase.RENDER)
  void drawSprites(Time time) {
    backToFront.forEach(row -> drawSprite(row, time.alpha()));
  }

  private void drawSprite(Drawable row, float alpha) {
    float x = MathUtils.lerp(row.previous().x(), row.position().x(), alpha);
    float y = MathUtils.lerp(row.previous().y(), row.position().y(), alpha);
    float radius = row.body().radius();
    if (!canvas.isVisible(x, y, radius)) {
      return;
    }
    Look look = row.sprite().look();
    HealthView health = row.health();
    LifetimeView lifetime = row.lifetime();
    boolean isFlashing = health != null && health.flash() > 0;
    float remainingSeconds = lifetime == null ? FADE_SECONDS : lifetime.limit() - lifetime.age();
    canvas
        .setColor(
            isFlashing ? getFlashRgb(look) : look.getRgb(),
            Math.min(1, remainingSeconds / FADE_SECONDS))
        .drawShape(look.getShape(), x, y, radius, row.heading().x(), row.heading().y());
    if (health != null && health.points() < health.max() && radius > HEALTH_BAR_MIN_RADIUS) {
      canvas.drawBar(
          look.getRgb(),
          x - radius,
          y - radius - 12,
          2 * radius,
          3,
          health.points() / health.max());
    }
  }

  private static int getFlashRgb(Look look) {
    return look == Look.HERO ? 0xff3b30 : 0xffffff;
  }
}
