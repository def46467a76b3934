package dev.colonnade.ecs.inspector;

import dev.colonnade.ecs.Prefab;
import dev.colonnade.ecs.World;
import dev.colonnade.ecs.inspector.access.RuntimeAccess;
import dev.colonnade.ecs.inspector.control.FrameController;
import dev.colonnade.ecs.inspector.executor.WorldExecutor;
import dev.colonnade.ecs.inspector.http.Server;
import dev.colonnade.ecs.inspector.route.Routes;
import java.net.URI;
import java.util.Map;
import java.util.Objects;
import java.util.concurrent.ConcurrentSkipListMap;
import java.util.concurrent.atomic.AtomicBoolean;

/**
 * A web page that shows a running world and edits it, served on the loopback interface.
 *
 * <p>It answers requests at the start of {@link World#update}, on that thread, with a budget of one
 * millisecond per frame. Its threads never keep the JVM alive, and it closes with the world. Every
 * method is thread-safe.
 */
public final class Inspector implements AutoCloseable {
  private final RuntimeAccess runtime;
  private final FrameController controller;
  private final WorldExecutor executor;
  private final Server server;
  private final Map<String, Prefab<?>> prefabs = new ConcurrentSkipListMap<>();
  private final AtomicBoolean closed = new AtomicBoolean();
  private volatile Runnable removeCloseListener = () -> {};

  private Inspector(World world, int port) {
    runtime = new RuntimeAccess(world);
    controller = new FrameController(runtime);
    executor = new WorldExecutor(world, controller);
    server = new Server(port, Routes.createRoutes(runtime, executor, controller, prefabs));
  }

  /** Starts on a free port and prints the address. Throws if the world is closed. */
  public static Inspector start(World world) {
    return start(world, 0);
  }

  /**
   * As {@link #start(World)}, on {@code port}, or on a free port if it is zero.
   *
   * @throws java.io.UncheckedIOException if the port is in use
   */
  public static Inspector start(World world, int port) {
    if (port < 0 || port > 0xFFFF) {
      throw new IllegalArgumentException(
          "The inspector's port must be from 1 to 65535, or 0 for any, but is " + port + ".");
    }
    Inspector inspector = new Inspector(world, port);
    inspector.removeCloseListener = inspector.runtime.addCloseListener(inspector::close);
    if (inspector.closed.get()) {
      throw new IllegalStateException(
          "Cannot start the inspector: the world is closed. Create a new world.");
    }
    inspector.executor.start();
    System.out.println("Colonnade inspector: " + inspector.address());
    return inspector;
  }

  /**
   * Lets the page spawn {@code prefab}, and returns this inspector. It replaces an earlier prefab
   * with the same {@code name}.
   */
  public Inspector addPrefab(String name, Prefab<?> prefab) {
    if (Objects.requireNonNull(name, "name").isBlank()) {
      throw new IllegalArgumentException("The name of a prefab cannot be blank.");
    }
    prefabs.put(name, Objects.requireNonNull(prefab, "prefab"));
    return this;
  }

  /** The page's address. It contains the token that grants read and write access to the world. */
  public URI address() {
    return server.getAddress();
  }

  /**
   * Frees the port and ends the threads. A world that the page paused resumes at its next update;
   * edits and switches persist. Idempotent.
   */
  @Override
  public void close() {
    if (closed.compareAndSet(false, true)) {
      removeCloseListener.run();
      executor.stop();
      server.close();
      runtime.getWorld().post(controller::releaseWorld);
    }
  }
}
