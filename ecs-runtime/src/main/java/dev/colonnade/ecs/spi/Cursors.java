package dev.colonnade.ecs.spi;

import java.util.ConcurrentModificationException;
import java.util.NoSuchElementException;
import org.jspecify.annotations.Nullable;

/** The exceptions and text that all generated cursors and iterators share. */
public final class Cursors {
  private Cursors() {}

  public static IllegalStateException createClosedException(String name) {
    return new IllegalStateException(
        "This "
            + name
            + " cursor was used after its loop finished, or after rows moved under a plain for"
            + " loop. To keep a component, take entity.ref(...) or a copy with get(); to change"
            + " entities while looping, use forEach.");
  }

  public static ConcurrentModificationException createModifiedException() {
    return new ConcurrentModificationException(
        "An entity was spawned, despawned or changed its components during a plain for loop."
            + " Use forEach, or wrap the loop in world.defer, to queue such changes.");
  }

  public static NoSuchElementException createExhaustedException() {
    return new NoSuchElementException("The query has no more rows.");
  }

  /** Returns text for a debugger. {@code columns} is null for a closed cursor. */
  public static String describe(Object type, @Nullable Columns columns, int row) {
    if (columns == null) {
      return type + " cursor (finished)";
    }
    try {
      return Columns.getDefinition(columns).read(columns, row).toString();
    } catch (RuntimeException failure) {
      return type + " cursor (" + failure + ")";
    }
  }
}
