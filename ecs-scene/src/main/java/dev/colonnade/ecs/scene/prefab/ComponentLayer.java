package dev.colonnade.ecs.scene.prefab;

import dev.colonnade.ecs.scene.json.Transcript;
import dev.colonnade.ecs.scene.value.SavedType;

/** The fields of one component, or one link, as {@code owner} states them. */
public record ComponentLayer(SavedType type, Transcript json, PrefabDefinition owner) {
  /** Whether it belongs to a child that an entity of the scene declares. */
  public boolean isInEntity() {
    return owner.rootName == null;
  }
}
