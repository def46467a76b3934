package dev.colonnade.ecs.inspector.executor;

/** Callbacks on the world's thread at the start of each update, around the queued requests. */
public interface FrameListener {
  /** Called before the requests, while the world is as the previous frame left it. */
  void endFrame();

  /** Returns the time that it has spent between systems since the previous call. */
  long takeNanosBetweenSystems();

  /** Called after the requests, before the frame's systems run. */
  void beginFrame();
}
