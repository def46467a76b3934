package dev.colonnade.ecs.spi;

/**
 * The loop of one system. It is a class and not a lambda, because the JIT would otherwise compile
 * the loop again for each forwarding method.
 */
public abstract class LoopBody {
  protected LoopBody() {}

  public abstract void run(Loop loop);

  /** Called before the first run, and whenever a restore has replaced the module's instance. */
  public void reloadModule() {}
}
