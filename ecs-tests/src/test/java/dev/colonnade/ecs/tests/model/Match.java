package dev.colonnade.ecs.tests.model;

/** Whether a row must be visited, or a callback must run. */
enum Match {
  YES,
  NO,
  /** The manual allows both. */
  UNSPECIFIED;

  static Match of(boolean matches) {
    return matches ? YES : NO;
  }

  /** Combines the results for two states, where the manual does not say which state applies. */
  Match combineWith(Match other) {
    return this == other ? this : UNSPECIFIED;
  }
}
