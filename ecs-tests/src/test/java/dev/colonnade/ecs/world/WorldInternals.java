package dev.colonnade.ecs.world;

import dev.colonnade.ecs.World;
import dev.colonnade.ecs.schedule.Scheduler;
import dev.colonnade.ecs.storage.Storage;

/** Gives tests the parts of a world that its package hides. */
public final class WorldInternals {
  private WorldInternals() {}

  public static Storage getStorage(World world) {
    return ((DefaultWorld) world).storage;
  }

  public static Scheduler getScheduler(World world) {
    return ((DefaultWorld) world).scheduler;
  }

  public static boolean isIdle(World world) {
    return ((DefaultWorld) world).scope.isIdle();
  }
}
