package dev.colonnade.benchmarks.peer.artemis;

import com.artemis.BaseSystem;

/** A system that runs once per frame. Artemis requires one class per system, so each is a copy. */
public final class RunOnceSystem extends BaseSystem {
  private final Runnable body;

  public RunOnceSystem(Runnable body) {
    this.body = body;
  }

  @Override
  protected void processSystem() {
    body.run();
  }
}
