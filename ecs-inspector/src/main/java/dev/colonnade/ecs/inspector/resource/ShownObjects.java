package dev.colonnade.ecs.inspector.resource;

import dev.colonnade.ecs.annotation.ShowInEditor;
import dev.colonnade.ecs.inspector.http.HttpException;
import org.jspecify.annotations.Nullable;

/** Enforces the {@link ShowInEditor} opt-in of resources and states. */
final class ShownObjects {
  private ShownObjects() {}

  /** Either the {@code type} that it is set under or the class of {@code value} may opt in. */
  static boolean isShown(Class<?> type, @Nullable Object value) {
    return type.isAnnotationPresent(ShowInEditor.class)
        || (value != null && value.getClass().isAnnotationPresent(ShowInEditor.class));
  }

  static void requireShown(Class<?> type, @Nullable Object value) {
    if (!isShown(type, value)) {
      throw new HttpException(
          HttpException.FORBIDDEN,
          type.getSimpleName()
              + " is hidden. Annotate it with @ShowInEditor to access its fields.");
    }
  }
}
