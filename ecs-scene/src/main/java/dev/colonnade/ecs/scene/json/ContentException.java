package dev.colonnade.ecs.scene.json;

import org.jspecify.annotations.Nullable;

/** Invalid scene content. The public API converts it to a {@code SceneException}. */
public final class ContentException extends RuntimeException {
  private static final long serialVersionUID = 1;

  public final int line;
  public final @Nullable String entity;
  public final @Nullable String field;
  public final String reason;

  ContentException(
      SourceLocation location, @Nullable String entity, String reason, @Nullable Throwable cause) {
    super(reason, cause, false, false);
    this.line = location.line();
    this.entity = entity;
    this.field = location.field();
    this.reason = reason;
  }

  /** Returns a copy that names the entity or prefab of the error, unless it names one. */
  public ContentException withEntity(@Nullable String label) {
    return new ContentException(
        new SourceLocation(line, field), entity != null ? entity : label, reason, getCause());
  }
}
