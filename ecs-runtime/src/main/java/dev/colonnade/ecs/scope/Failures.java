package dev.colonnade.ecs.scope;

import org.jspecify.annotations.Nullable;

/** Carries the exceptions of user code to the caller, unchanged apart from suppressed notes. */
public final class Failures {
  private static final int MAX_SUPPRESSED = 16;

  private Failures() {}

  /** Names the system or callback in which an exception was thrown. */
  private static final class Note extends Exception {
    private static final long serialVersionUID = 1;

    Note(String message) {
      super(message, null, false, false);
    }
  }

  /** Attaches a note that names what was running, unless {@code failure} has that note. */
  public static Throwable addNote(Throwable failure, String running) {
    String message = "while running " + running;
    for (Throwable suppressed : failure.getSuppressed()) {
      if (suppressed instanceof Note && message.equals(suppressed.getMessage())) {
        return failure;
      }
    }
    failure.addSuppressed(new Note(message));
    return failure;
  }

  /** Returns the first failure, with a bounded number of later ones attached as suppressed. */
  @SuppressWarnings("ReferenceEquality") // addSuppressed rejects the same instance.
  public static Throwable merge(@Nullable Throwable first, Throwable next) {
    if (first == null) {
      return next;
    }
    if (first != next && first.getSuppressed().length < MAX_SUPPRESSED) {
      first.addSuppressed(next);
    }
    return first;
  }

  /** Throws {@code failure} as it is, even if it is checked. Does nothing for null. */
  public static void throwIfPresent(@Nullable Throwable failure) {
    if (failure != null) {
      throw rethrow(failure);
    }
  }

  /** Throws {@code failure} as it is. It has a result so that a caller can write {@code throw}. */
  public static RuntimeException rethrow(Throwable failure) {
    return Failures.<RuntimeException>throwUnchecked(failure);
  }

  @SuppressWarnings("unchecked")
  private static <T extends Throwable> RuntimeException throwUnchecked(Throwable failure) throws T {
    throw (T) failure;
  }
}
