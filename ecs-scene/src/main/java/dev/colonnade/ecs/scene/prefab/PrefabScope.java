package dev.colonnade.ecs.scene.prefab;

import dev.colonnade.ecs.Entity;
import dev.colonnade.ecs.scene.json.JsonInput;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Resolves the names in the components of one entity of a prefab. */
public interface PrefabScope {
  PrefabSet getPrefabs();

  /** See {@link dev.colonnade.ecs.spi.ComputedValue.Context#findRelative}. */
  @Nullable Entity findRelative(int ancestorCount, List<String> path);

  default JsonInput openInput(ComponentLayer layer) {
    return new PrefabInput(layer, this);
  }
}
