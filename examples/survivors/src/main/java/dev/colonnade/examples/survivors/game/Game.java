package dev.colonnade.examples.survivors.game;

import dev.colonnade.ecs.Snapshot;
import dev.colonnade.ecs.World;
import dev.colonnade.ecs.scene.Scenes;
import dev.colonnade.examples.survivors.combat.CombatModule;
import dev.colonnade.examples.survivors.enemy.EnemyBehaviorModule;
import dev.colonnade.examples.survivors.enemy.EnemyPrefabs;
import dev.colonnade.examples.survivors.enemy.Mode;
import dev.colonnade.examples.survivors.enemy.Rules;
import dev.colonnade.examples.survivors.enemy.SpawningModule;
import dev.colonnade.examples.survivors.hero.Arsenal;
import dev.colonnade.examples.survivors.hero.Hero;
import dev.colonnade.examples.survivors.hero.HeroQuery;
import dev.colonnade.examples.survivors.hero.Ship;
import dev.colonnade.examples.survivors.hero.SurvivalModule;
import dev.colonnade.examples.survivors.hero.WeaponsModule;
import dev.colonnade.examples.survivors.input.InputModule;
import dev.colonnade.examples.survivors.input.InputSource;
import dev.colonnade.examples.survivors.movement.InterpolationModule;
import dev.colonnade.examples.survivors.movement.MovementModule;
import dev.colonnade.examples.survivors.sprite.EffectsModule;
import dev.colonnade.examples.survivors.state.GameState;
import dev.colonnade.examples.survivors.state.GameState.GameOver;
import dev.colonnade.examples.survivors.state.GameState.Paused;
import dev.colonnade.examples.survivors.state.GameState.Running;
import java.nio.file.Path;
import java.util.Objects;

/**
 * The game without its window: a world, its modules, and the operations that run between frames.
 */
public final class Game implements AutoCloseable {
  private final World world;
  private final RewindBuffer rewindBuffer;

  private boolean rewinding;

  public Game(Rules rules, InputSource inputSource, int threadCount) {
    world =
        World.builder()
            .fixedStep(1f / Rules.STEPS_PER_SECOND)
            .maxFixedSteps(4)
            .threads(threadCount)
            .build();
    world.share(InputSource.class);
    InterpolationModule.importInto(world);
    InputModule.importInto(world, inputSource);
    SpawningModule.importInto(world);
    MovementModule.importInto(world);
    CombatModule.importInto(world);
    EnemyBehaviorModule.importInto(world);
    WeaponsModule.importInto(world);
    SurvivalModule.importInto(world);
    EffectsModule.importInto(world);
    OutcomeModule.importInto(world);
    EnemyPrefabs.loadPrefabs(world);

    rewindBuffer = new RewindBuffer(world);
    restart(rules);
  }

  /** Begins a new run. */
  public void restart(Rules rules) {
    world.clear();
    world.setResource(rules);
    world.spawn(
        Ship.PREFAB, rules.mode() == Mode.SWARM ? new Arsenal(12, 5, 7) : new Arsenal(2, 1, 1));
    world.setState(new Running());
    rewindBuffer.reset(0);
  }

  /** Runs one frame. */
  public void update(float seconds) {
    if (rewinding) {
      boolean wasPaused = isPaused();
      rewindBuffer.rewind(seconds);
      setPaused(wasPaused);
      world.update(0);
    } else {
      world.update(seconds);
      rewindBuffer.recordSnapshot(getHero().progress().steps());
    }
  }

  public void save(Path file) {
    Scenes.save(world, file);
  }

  /** Loads the run saved in {@code file}. If the file is rejected, the current run is unchanged. */
  public void load(Path file) {
    boolean wasPaused = isPaused();
    Snapshot snapshotBeforeLoad = world.snapshot();
    Scenes.replace(world, file);
    if (HeroQuery.of(world).count() != 1) {
      world.restore(snapshotBeforeLoad);
      throw new IllegalArgumentException(
          file + " is not a valid save file: it must contain exactly one hero.");
    }
    setPaused(wasPaused);
    rewindBuffer.reset(getHero().progress().steps());
  }

  public GameState getState() {
    return Objects.requireNonNull(world.state(GameState.class));
  }

  public World getWorld() {
    return world;
  }

  public Hero getHero() {
    return HeroQuery.of(world).single();
  }

  public Rules getRules() {
    return world.resource(Rules.class);
  }

  public boolean isPaused() {
    return getState() instanceof Paused;
  }

  /** Pauses or resumes the run. A run that has ended gets its {@link GameOver} state instead. */
  public void setPaused(boolean paused) {
    Hero hero = getHero();
    GameOver outcome = Outcome.findOutcome(hero.progress(), hero.health());
    world.setState(outcome != null ? outcome : paused ? new Paused() : new Running());
  }

  public boolean isRewinding() {
    return rewinding;
  }

  /** While {@code rewinding} is true, each frame restores earlier snapshots. */
  public void setRewinding(boolean rewinding) {
    this.rewinding = rewinding;
  }

  /** Returns the available fraction of the maximum rewind duration, from 0 to 1. */
  public float getRewindFraction() {
    return rewindBuffer.getFillFraction();
  }

  @Override
  public void close() {
    world.close();
  }
}
