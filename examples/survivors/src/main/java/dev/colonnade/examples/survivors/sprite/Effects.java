package dev.colonnade.examples.survivors.sprite;

import com.badlogic.gdx.math.MathUtils;
import dev.colonnade.ecs.Entity;
import dev.colonnade.ecs.Prefab;
import dev.colonnade.ecs.World;
import dev.colonnade.ecs.annotation.InState;
import dev.colonnade.ecs.annotation.Module;
import dev.colonnade.ecs.annotation.OnEvent;
import dev.colonnade.ecs.annotation.Phase;
import dev.colonnade.ecs.annotation.Run;
import dev.colonnade.ecs.annotation.With;
import dev.colonnade.examples.survivors.combat.Killed;
import dev.colonnade.examples.survivors.movement.Growth;
import dev.colonnade.examples.survivors.movement.Lifetime;
import dev.colonnade.examples.survivors.movement.Position;
import dev.colonnade.examples.survivors.movement.PreviousPositionView;
import dev.colonnade.examples.survivors.movement.Size;
import dev.colonnade.examples.survivors.movement.SizeView;
import dev.colonnade.examples.survivors.movement.Velocity;
import dev.colonnade.examples.survivors.state.GameState.Running;
import java.util.SplittableRandom;

/** Visual effects, implemented as short-lived entities. */
@Module(components = Sprite.class)
@InState(Running.class)
public final class Effects {
  private static final Prefab<String> SPARK = Prefab.of(new Sprite(Look.SPARK), new Size(4));
  private static final Prefab<String> BURST = Prefab.of(new Sprite(Look.BURST), Lifetime.of(0.3f));
  private static final Prefab<String> TRAIL = Prefab.of(new Sprite(Look.TRAIL), Lifetime.of(0.3f));

  @OnEvent
  void spawnExplosion(Killed killed, Entity enemy, Position position, SizeView size, World world) {
    SplittableRandom random = new SplittableRandom(enemy.id());
    world.spawn(BURST, position, size.get(), new Growth(size.radius() * 5));
    for (int spark = 0; spark < size.radius() / 2 - 1; spark++) {
      float angle = random.nextFloat(MathUtils.PI2);
      float speed = random.nextFloat(40, 220);
      Velocity velocity = new Velocity(speed * MathUtils.cos(angle), speed * MathUtils.sin(angle));
      world.spawn(SPARK, position, velocity, Lifetime.of(random.nextFloat(0.2f, 0.6f)));
    }
  }

  @Run(Phase.FIXED_UPDATE)
  @With(Exhaust.class)
  void spawnTrail(PreviousPositionView previous, SizeView size, World world) {
    world.spawn(TRAIL, new Position(previous.x(), previous.y()), new Size(size.radius() * 0.7f));
  }
}
