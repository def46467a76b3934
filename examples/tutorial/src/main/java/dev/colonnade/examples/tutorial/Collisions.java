package dev.colonnade.examples.tutorial;

import com.badlogic.gdx.math.Vector2;
import dev.colonnade.ecs.Entity;
import dev.colonnade.ecs.annotation.Module;
import dev.colonnade.ecs.annotation.Phase;
import dev.colonnade.ecs.annotation.Run;
import dev.colonnade.ecs.annotation.Single;
import dev.colonnade.ecs.annotation.With;

@Module
final class Collisions {
  @Run(Phase.FIXED_UPDATE)
  @With(Coin.class)
  void collectCoin(Entity self, PositionView coin, @Single Player player) {
    float distance = Vector2.dst(coin.x(), coin.y(), player.position().x(), player.position().y());
    if (distance < Basket.RADIUS + Coin.RADIUS) {
      player.basket().score(player.basket().score() + 1);
      self.despawn();
    }
  }
}
