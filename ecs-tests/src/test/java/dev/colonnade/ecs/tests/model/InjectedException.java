package dev.colonnade.ecs.tests.model;

/** Thrown on purpose by a callback, a scope's body or a default constructor. */
final class InjectedException extends RuntimeException {
  private static final long serialVersionUID = 1;

  InjectedException(String message) {
    super(message, null, true, false);
  }
}
