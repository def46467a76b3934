package dev.colonnade.ecs.tests.model;

/** Abandons an operation that does not apply, or whose result the manual does not specify. */
final class SkippedOperation extends RuntimeException {
  private static final long serialVersionUID = 1;

  private SkippedOperation() {
    super(null, null, false, false);
  }

  static void skipIf(boolean condition) {
    if (condition) {
      throw new SkippedOperation();
    }
  }
}
