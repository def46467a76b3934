package dev.colonnade.examples.tutorial;

import com.badlogic.gdx.math.MathUtils;
import dev.colonnade.ecs.Entity;
import dev.colonnade.ecs.Time;
import dev.colonnade.ecs.World;
import dev.colonnade.ecs.annotation.Module;
import dev.colonnade.ecs.annotation.Phase;
import dev.colonnade.ecs.annotation.Run;

@Module
final class Coins {
  @Run(value = Phase.FIXED_UPDATE, every = 0.5f)
  void spawnCoin(World world) {
    float x = MathUtils.random(Coin.RADIUS, CoinGame.WIDTH - Coin.RADIUS);
    float speed = MathUtils.random(100f, 220f);
    world.spawn(new Position(x, CoinGame.HEIGHT + Coin.RADIUS), new Coin(speed));
  }

  @Run(Phase.FIXED_UPDATE)
  void moveCoin(Entity self, PositionRef position, CoinView coin, Time time) {
    position.y(position.y() - coin.speed() * time.delta());
    if (position.y() < -Coin.RADIUS) {
      self.despawn();
    }
  }
}
