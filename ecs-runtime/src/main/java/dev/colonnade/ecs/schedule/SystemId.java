package dev.colonnade.ecs.schedule;

import java.util.Objects;
import org.jspecify.annotations.Nullable;

/**
 * Identifies a system among those currently registered.
 *
 * @param moduleKey the key of its module, or null outside a module
 */
public record SystemId(@Nullable Object moduleKey, String name) {
  /** Explicit, because the first implicit one in a process takes 10 ms to link. */
  @Override
  public int hashCode() {
    return Objects.hash(moduleKey, name);
  }
}
