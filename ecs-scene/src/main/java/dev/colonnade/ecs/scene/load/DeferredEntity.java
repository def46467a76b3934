package dev.colonnade.ecs.scene.load;

import dev.colonnade.ecs.scene.prefab.PrefabDefinition;
import dev.colonnade.ecs.scene.value.SavedType;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * An entity whose components depend on prefabs, which may come later in the file.
 *
 * @param definition its "prefab" and "children"
 * @param droppedTypes the components that it sets to null, or to an array of links
 * @param disabled null if the entity does not specify it
 */
record DeferredEntity(
    ParsedEntity entity,
    PrefabDefinition definition,
    List<Value> values,
    List<SavedType> droppedTypes,
    @Nullable Boolean disabled) {
  /** {@code parsed} is a result of {@link SceneInput#readOrCapture}. */
  record Value(SavedType type, Object parsed, int line) {}
}
