package dev.colonnade.ecs.inspector;

import dev.colonnade.ecs.Entity;
import dev.colonnade.ecs.World;
import java.time.Duration;
import java.util.concurrent.locks.LockSupport;
import java.util.concurrent.locks.ReentrantLock;
import java.util.function.Function;

/** An inspected world that a thread updates, as a game's loop would. */
final class RunningWorld implements AutoCloseable {
  static final float FIXED_STEP = 1f / 64;

  final World world = World.builder().fixedStep(FIXED_STEP).build();
  final Inspector inspector = Inspector.start(world);
  final ApiClient client = new ApiClient(inspector.address());

  private final ReentrantLock frameLock = new ReentrantLock(true);
  private final Thread loop = new Thread(this::runLoop, "game");
  private volatile long frameIntervalNanos = 1_000_000;
  private volatile boolean updating = true;
  private volatile boolean closed;
  private volatile RuntimeException failure;

  RunningWorld() {
    loop.setDaemon(true);
    loop.start();
  }

  static String formatId(Entity entity) {
    return (int) entity.id() + "v" + (entity.id() >>> 32);
  }

  private void runLoop() {
    while (!closed) {
      frameLock.lock();
      try {
        if (updating) {
          world.update(FIXED_STEP);
        }
      } catch (RuntimeException thrown) {
        failure = thrown;
      } finally {
        frameLock.unlock();
      }
      LockSupport.parkNanos(frameIntervalNanos);
    }
  }

  /** Calls {@code work} between two frames. */
  <T> T callWithWorld(Function<World, T> work) {
    frameLock.lock();
    try {
      return work.apply(world);
    } finally {
      frameLock.unlock();
    }
  }

  void runBetweenFrames(Runnable work) {
    frameLock.lock();
    try {
      work.run();
    } finally {
      frameLock.unlock();
    }
  }

  Entity spawnEntity(Record... values) {
    return callWithWorld(_ -> world.spawn(values));
  }

  void setFrameInterval(Duration interval) {
    frameIntervalNanos = interval.toNanos();
  }

  void setUpdating(boolean enabled) {
    runBetweenFrames(() -> updating = enabled);
  }

  /** Fails if an exception ever reached the game's loop. */
  @Override
  public void close() {
    closed = true;
    setUpdating(false);
    runBetweenFrames(world::close);
    if (failure != null) {
      throw failure;
    }
  }
}
