package dev.colonnade.ecs.scene;

import java.io.Serializable;
import java.util.StringJoiner;
import org.jspecify.annotations.Nullable;

/**
 * An error, or a name that a lenient load dropped, with its location in the scene.
 *
 * @param line the line in the file, one-based; zero if there is none, as in a save
 * @param entity the entity's id, or {@code #3} for the third in the file if it has none; {@code
 *     prefab orc/hand} in the child of a prefab; null outside any entity or prefab
 * @param field the path to the value, such as {@code bag.items[2].name}; null if there is none
 * @param reason the cause and the fix, in full sentences
 */
public record SceneProblem(int line, @Nullable String entity, @Nullable String field, String reason)
    implements Serializable {
  /** Formats the location and the reason as one line. */
  @Override
  public String toString() {
    StringJoiner location = new StringJoiner(", ", "", ": ").setEmptyValue("");
    if (line > 0) {
      location.add("line " + line);
    }
    if (entity != null) {
      location.add(entity.startsWith("prefab ") ? entity : "entity " + entity);
    }
    if (field != null) {
      location.add("field " + field);
    }
    return location + reason;
  }
}
