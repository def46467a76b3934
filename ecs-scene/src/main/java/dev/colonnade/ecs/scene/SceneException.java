package dev.colonnade.ecs.scene;

import org.jspecify.annotations.Nullable;

/** A scene could not be saved or loaded because its content is invalid. The world is unchanged. */
public final class SceneException extends RuntimeException {
  private static final long serialVersionUID = 1;

  private final SceneProblem problem;

  /** {@code action} names the operation that failed, such as {@code "load level.json"}. */
  public SceneException(String action, SceneProblem problem, @Nullable Throwable cause) {
    super("Cannot " + action + ": " + problem, cause);
    this.problem = problem;
  }

  /** The location, the cause and the fix. */
  public SceneProblem problem() {
    return problem;
  }
}
