package dev.colonnade.ecs.scene.identity;

import dev.colonnade.ecs.Prefab;
import java.util.Collections;
import java.util.Map;
import java.util.WeakHashMap;
import org.jspecify.annotations.Nullable;

/** The name of each prefab that a file defined. It is global, as a prefab works in any world. */
public final class PrefabNames {
  private static final Map<Prefab<?>, String> NAMES =
      Collections.synchronizedMap(new WeakHashMap<>());

  private PrefabNames() {}

  public static void putName(Prefab<?> prefab, String name) {
    NAMES.put(prefab, name);
  }

  /** Returns null for a prefab that code built. */
  public static @Nullable String findName(Prefab<?> prefab) {
    return NAMES.get(prefab);
  }
}
