package dev.colonnade.ecs.scene.value;

import dev.colonnade.ecs.Prefab;
import dev.colonnade.ecs.scene.identity.PrefabNames;
import dev.colonnade.ecs.scene.json.JsonInput;
import dev.colonnade.ecs.scene.json.JsonOutput;
import org.jspecify.annotations.Nullable;
import tools.jackson.core.JsonToken;

/** A prefab from a file, by name. */
final class PrefabSerializer implements ValueSerializer {
  @Override
  public Object read(JsonInput in) {
    in.expect(JsonToken.VALUE_STRING, "the name of a prefab");
    return in.readPrefab();
  }

  @Override
  public boolean isOmitted(@Nullable Object value) {
    return value instanceof Prefab<?> prefab && PrefabNames.findName(prefab) == null;
  }

  @Override
  public void write(JsonOutput out, Object value) {
    String name = PrefabNames.findName((Prefab<?>) value);
    if (name == null) {
      throw out.getLocation()
          .createError(
              "The prefab was built in code, so it has no name. Define it in a file, or mark the field @SavedWith or @Transient.");
    }
    out.writeString(name);
  }

  @Override
  public boolean isCompound() {
    return false;
  }
}
