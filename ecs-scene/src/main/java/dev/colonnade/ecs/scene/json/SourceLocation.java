package dev.colonnade.ecs.scene.json;

import java.util.ArrayDeque;
import java.util.Deque;
import org.jspecify.annotations.Nullable;
import tools.jackson.core.TokenStreamContext;

/** A one-based line number, or zero if there is none, and the path of the field at that line. */
public record SourceLocation(int line, @Nullable String field) {
  private static final int MAX_PATH_SEGMENTS = 16;

  /** The path starts at the component or resource, or else at a key of the entity or the scene. */
  public static SourceLocation of(int line, TokenStreamContext innermost) {
    Deque<String> segments = new ArrayDeque<>();
    for (TokenStreamContext context = innermost; !context.inRoot(); context = context.getParent()) {
      if (context.hasCurrentName()) {
        segments.push("." + MessageFormatter.truncate(context.currentName()));
      } else if (context.inArray() && context.hasCurrentIndex()) {
        segments.push("[" + context.getCurrentIndex() + "]");
      }
    }
    if (removePrefix(segments, SceneFormat.ENTITIES)) {
      removeOwnerPrefix(segments);
    } else if (removePrefix(segments, SceneFormat.PREFABS)) {
      removeOwnerPrefix(segments);
    } else if (!removePrefix(segments, SceneFormat.STATES)) {
      removePrefix(segments, SceneFormat.RESOURCES);
    }
    StringBuilder path = new StringBuilder();
    for (int count = 0; count < MAX_PATH_SEGMENTS && !segments.isEmpty(); count++) {
      path.append(segments.pop());
    }
    path.append(segments.isEmpty() ? "" : "...");
    return new SourceLocation(
        line, path.isEmpty() ? null : path.substring(path.charAt(0) == '.' ? 1 : 0));
  }

  /** Removes the segments that select an entity or prefab, its descendant, and its components. */
  private static void removeOwnerPrefix(Deque<String> segments) {
    do {
      segments.pop();
    } while (removePrefix(segments, SceneFormat.CHILDREN));
    removePrefix(segments, SceneFormat.COMPONENTS);
  }

  private static boolean removePrefix(Deque<String> segments, String key) {
    boolean found = segments.size() > 1 && segments.getFirst().equals("." + key);
    if (found) {
      segments.pop();
    }
    return found;
  }

  public ContentException createError(String reason) {
    return createErrorWithCause(reason, null);
  }

  public ContentException createErrorWithCause(String reason, @Nullable Throwable cause) {
    return new ContentException(this, null, reason, cause);
  }

  /** Wraps {@code cause}, which the user code named by {@code thrower} threw. */
  public ContentException createError(String thrower, RuntimeException cause) {
    return cause instanceof ContentException error
        ? error
        : createErrorWithCause(thrower + " threw " + cause, cause);
  }
}
