package dev.colonnade.examples.survivors.game;

import dev.colonnade.ecs.World;
import dev.colonnade.ecs.annotation.InState;
import dev.colonnade.ecs.annotation.Module;
import dev.colonnade.ecs.annotation.Phase;
import dev.colonnade.ecs.annotation.Run;
import dev.colonnade.examples.survivors.combat.HealthView;
import dev.colonnade.examples.survivors.enemy.Rules;
import dev.colonnade.examples.survivors.hero.ProgressView;
import dev.colonnade.examples.survivors.state.GameState.GameOver;
import dev.colonnade.examples.survivors.state.GameState.Running;
import org.jspecify.annotations.Nullable;

/** Ends a run when the hero is destroyed or has survived the last step. */
@Module
@InState(Running.class)
final class Outcome {
  @Run(Phase.FIXED_UPDATE)
  void endRun(ProgressView progress, HealthView health, World world) {
    GameOver outcome = findOutcome(progress, health);
    if (outcome != null) {
      world.setState(outcome);
    }
  }

  /** Returns the outcome of a run whose hero has these values, or null while it continues. */
  static @Nullable GameOver findOutcome(ProgressView progress, HealthView health) {
    boolean isAlive = health.points() > 0;
    return isAlive && progress.steps() < Rules.STEPS_TO_WIN ? null : new GameOver(isAlive);
  }
}
