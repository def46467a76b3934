package dev.colonnade.ecs.world;

import dev.colonnade.ecs.World;
import dev.colonnade.ecs.WorldBuilder;
import dev.colonnade.ecs.schedule.Clock;
import dev.colonnade.ecs.schedule.PooledWorkers;
import dev.colonnade.ecs.schedule.Workers;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** Collects and validates the settings of a world. */
public final class DefaultWorldBuilder implements WorldBuilder, WorldBuilder.Provider {
  private static final int MAX_THREADS = 1024;

  private float fixedStepSeconds = 1f / 60;
  private int maxFixedSteps = 16;

  /** Null for one thread. Only {@link #threads} refers to the pool, which some targets lack. */
  private @Nullable Supplier<Workers> workerFactory;

  /** For {@link java.util.ServiceLoader}. */
  public DefaultWorldBuilder() {}

  @Override
  public WorldBuilder createBuilder() {
    return new DefaultWorldBuilder();
  }

  @Override
  public WorldBuilder fixedStep(float seconds) {
    fixedStepSeconds = Clock.requirePositive("The fixed step", seconds);
    return this;
  }

  @Override
  public WorldBuilder maxFixedSteps(int steps) {
    if (steps < 1) {
      throw new IllegalArgumentException(
          "An update must be allowed at least one fixed step, not " + steps + ".");
    }
    maxFixedSteps = steps;
    return this;
  }

  @Override
  public WorldBuilder threads(int count) {
    if (count < 1 || count > MAX_THREADS) {
      throw new IllegalArgumentException(
          "A world has from 1 to " + MAX_THREADS + " threads, not " + count + ".");
    }
    workerFactory = count == 1 ? null : () -> new PooledWorkers(count);
    return this;
  }

  @Override
  public World build() {
    return new DefaultWorld(
        new Clock(fixedStepSeconds, maxFixedSteps),
        workerFactory == null ? new Workers() : workerFactory.get());
  }
}
