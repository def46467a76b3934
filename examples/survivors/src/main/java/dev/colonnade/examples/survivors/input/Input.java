package dev.colonnade.examples.survivors.input;

import com.badlogic.gdx.math.MathUtils;
import dev.colonnade.ecs.Entity;
import dev.colonnade.ecs.Time;
import dev.colonnade.ecs.annotation.InState;
import dev.colonnade.ecs.annotation.Module;
import dev.colonnade.ecs.annotation.Phase;
import dev.colonnade.ecs.annotation.Run;
import dev.colonnade.examples.survivors.hero.ProgressView;
import dev.colonnade.examples.survivors.movement.Vectors;
import dev.colonnade.examples.survivors.movement.VelocityRef;
import dev.colonnade.examples.survivors.state.GameState.Running;

/** Steers the hero. Input is polled per fixed step, so the simulation is deterministic. */
@Module
@InState(Running.class)
public final class Input {
  private static final float SPEED = 190;
  private static final float STEERING_RATE = 12;

  private final InputSource inputSource;

  Input(InputSource inputSource) {
    this.inputSource = inputSource;
  }

  @Run(Phase.FIXED_UPDATE)
  void steerHero(Entity hero, VelocityRef velocity, ProgressView progress, Time time) {
    InputState inputState = inputSource.poll(progress.steps());
    float scale = Vectors.computeScale(SPEED, inputState.x(), inputState.y());
    velocity.dx(
        MathUtils.lerp(velocity.dx(), inputState.x() * scale, STEERING_RATE * time.delta()));
    velocity.dy(
        MathUtils.lerp(velocity.dy(), inputState.y() * scale, STEERING_RATE * time.delta()));
    if (inputState.upgrade() != null) {
      hero.emit(inputState.upgrade());
    }
  }
}
