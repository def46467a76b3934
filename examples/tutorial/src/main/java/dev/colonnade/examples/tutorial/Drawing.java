package dev.colonnade.examples.tutorial;

import com.badlogic.gdx.graphics.Color;
import com.badlogic.gdx.graphics.g2d.BitmapFont;
import com.badlogic.gdx.graphics.g2d.SpriteBatch;
import com.badlogic.gdx.graphics.glutils.ShapeRenderer;
import com.badlogic.gdx.graphics.glutils.ShapeRenderer.ShapeType;
import dev.colonnade.ecs.annotation.Module;
import dev.colonnade.ecs.annotation.Phase;
import dev.colonnade.ecs.annotation.Run;
import dev.colonnade.ecs.annotation.With;

@Module
final class Drawing {
  private final ShapeRenderer shapes = new ShapeRenderer();
  private final SpriteBatch batch = new SpriteBatch();
  private final BitmapFont font = new BitmapFont();

  @Run(Phase.PRE_RENDER)
  void beginShapes() {
    shapes.begin(ShapeType.Filled);
  }

  @Run(Phase.RENDER)
  @With(Basket.class)
  void drawBasket(PositionView position) {
    shapes.setColor(Color.SKY);
    shapes.arc(position.x(), position.y(), Basket.RADIUS, 180, 180);
  }

  @Run(Phase.RENDER)
  @With(Coin.class)
  void drawCoin(PositionView position) {
    shapes.setColor(Color.GOLD);
    shapes.circle(position.x(), position.y(), Coin.RADIUS);
  }

  @Run(Phase.POST_RENDER)
  void endShapes() {
    shapes.end();
  }

  @Run(Phase.POST_RENDER)
  void drawScore(BasketView basket) {
    drawText("Score: " + basket.score(), 10, CoinGame.HEIGHT - 10);
  }

  void drawText(String text, float x, float y) {
    batch.begin();
    font.draw(batch, text, x, y);
    batch.end();
  }

  void dispose() {
    shapes.dispose();
    batch.dispose();
    font.dispose();
  }
}
