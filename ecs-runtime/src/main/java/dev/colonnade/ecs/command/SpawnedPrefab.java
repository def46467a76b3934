package dev.colonnade.ecs.command;

import dev.colonnade.ecs.Entity;
import dev.colonnade.ecs.Prefab;
import dev.colonnade.ecs.PrefabInstance;
import java.util.List;
import java.util.Map;

/** One entity of a spawned prefab, and its access to the prefab's contents. */
final class SpawnedPrefab<K> extends PrefabInstance<K> {
  // By position in the template.
  private final Entity[] entities;
  private final int[] firstChildren;

  private final int position;

  SpawnedPrefab(Prefab<K> prefab, Entity[] entities, int[] firstChildren, int position) {
    super(prefab);
    this.entities = entities;
    this.firstChildren = firstChildren;
    this.position = position;
  }

  static List<Object> listEntries(Prefab<?> prefab) {
    return getEntries(prefab);
  }

  static List<Prefab<?>> listChildren(Prefab<?> prefab) {
    return getChildren(prefab);
  }

  static Map<?, Integer> indexChildren(Prefab<?> prefab) {
    return getChildIndexes(prefab);
  }

  @Override
  public Entity root() {
    return entities[position];
  }

  @Override
  protected <C> PrefabInstance<C> getChildAt(int childIndex, Prefab<C> child) {
    return new SpawnedPrefab<>(
        child, entities, firstChildren, firstChildren[position] + childIndex);
  }
}
