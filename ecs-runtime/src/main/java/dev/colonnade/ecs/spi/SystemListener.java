package dev.colonnade.ecs.spi;

/**
 * Called around each scheduled system while systems are timed, outside its time and its scope. It
 * must not change the world or throw.
 */
public interface SystemListener {
  void beginSystem();

  /**
   * Called after the system's flush, also if it was not due or has thrown.
   *
   * @param rowCount the number of rows that its loop examined
   */
  void endSystem(SystemView system, int rowCount);
}
