package dev.colonnade.ecs.spi;

/**
 * Counts the structural changes that were applied to one world. A cursor is valid only while the
 * count has the value that it had when the cursor was created.
 */
public final class ModificationCount {
  /** A value that the count never has, because it is always even. A closed cursor expects it. */
  public static final int CLOSED = -1;

  /** A field, because each call that the JIT inlines into an accessor uses up its node budget. */
  public int value;

  public ModificationCount() {}

  public void increment() {
    value += 2;
  }

  /** Counts {@code changeCount} changes that were applied together. */
  public void add(int changeCount) {
    value += 2 * changeCount;
  }

  /** Returns the number of changes since {@link #value} was {@code earlierValue}. */
  public int countChangesSince(int earlierValue) {
    return (value - earlierValue) >>> 1;
  }
}
