package dev.colonnade.examples.tutorial;

import com.badlogic.gdx.Gdx;
import com.badlogic.gdx.Input.Keys;
import dev.colonnade.ecs.Time;
import dev.colonnade.ecs.annotation.Module;
import dev.colonnade.ecs.annotation.Phase;
import dev.colonnade.ecs.annotation.Run;
import dev.colonnade.ecs.annotation.With;

@Module
final class Controls {
  private static final float PIXELS_PER_SECOND = 400;

  @Run(Phase.PRE_UPDATE)
  @With(Basket.class)
  void moveBasket(PositionRef position, Time time) {
    int left = Gdx.input.isKeyPressed(Keys.LEFT) ? 1 : 0;
    int right = Gdx.input.isKeyPressed(Keys.RIGHT) ? 1 : 0;
    float x = position.x() + (right - left) * PIXELS_PER_SECOND * time.delta();
    position.x(Math.clamp(x, Basket.RADIUS, CoinGame.WIDTH - Basket.RADIUS));
  }
}
