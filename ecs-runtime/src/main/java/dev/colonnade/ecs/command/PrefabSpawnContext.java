package dev.colonnade.ecs.command;

import dev.colonnade.ecs.Entity;
import dev.colonnade.ecs.World;
import dev.colonnade.ecs.spi.ComputedValue;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** The entity at {@code position} of a template, during one spawn. */
@SuppressWarnings("ArrayRecordComponent") // Never compared.
record PrefabSpawnContext(PrefabTemplate template, Entity[] entities, int position)
    implements ComputedValue.Context {
  @Override
  public World getWorld() {
    return entities[position].world();
  }

  @Override
  public @Nullable Entity findRelative(int ancestorCount, List<String> path) {
    int current = position;
    for (int level = 0; level < ancestorCount; level++) {
      current = template.parents[current];
    }
    for (String name : path) {
      Integer childIndex = template.childIndexes.get(current).get(name);
      if (childIndex == null) {
        return null;
      }
      current = template.firstChildren[current] + childIndex;
    }
    return entities[current];
  }
}
