package dev.colonnade.ecs.tests.model;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;

/** Thrown by the model, before it changes anything, for a call that the real world must reject. */
final class Rejection extends RuntimeException {
  private static final long serialVersionUID = 1;

  private final Class<? extends RuntimeException> expectedType;

  Rejection(Class<? extends RuntimeException> expectedType, String messagePart) {
    super(messagePart, null, false, false);
    this.expectedType = expectedType;
  }

  /** Throws the only rejection. With several, the manual does not say which is reported. */
  static void throwIfAny(List<Rejection> rejections) {
    SkippedOperation.skipIf(rejections.stream().map(Rejection::getMessage).distinct().count() > 1);
    if (!rejections.isEmpty()) {
      throw rejections.getFirst();
    }
  }

  void verifyThrown(Throwable thrown) {
    assertThat(thrown)
        .as("expected %s", expectedType.getSimpleName())
        .isExactlyInstanceOf(expectedType)
        .hasMessageContaining(getMessage());
  }
}
