package dev.colonnade.examples.tutorial;

import static org.assertj.core.api.Assertions.assertThat;

import dev.colonnade.ecs.Entity;
import dev.colonnade.ecs.World;
import org.junit.jupiter.api.Test;

class CollisionsTest {
  @Test
  void collectsOnlyCoinsThatOverlapTheBasket() {
    try (World world = World.create()) {
      CollisionsModule.importInto(world);
      Entity basket = world.spawn(new Position(100, 30), new Basket(0));
      Entity nearCoin = world.spawn(new Position(100, 69), new Coin(0));
      Entity farCoin = world.spawn(new Position(100, 71), new Coin(0));

      world.step();

      assertThat(basket.get(Basket.class).score()).isEqualTo(1);
      assertThat(nearCoin.isAlive()).isFalse();
      assertThat(farCoin.isAlive()).isTrue();
    }
  }
}
