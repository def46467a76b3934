package dev.colonnade.ecs.inspector.browse;

import dev.colonnade.ecs.ComponentType;
import dev.colonnade.ecs.Disabled;
import dev.colonnade.ecs.Entity;
import dev.colonnade.ecs.inspector.access.EntityIds;
import dev.colonnade.ecs.inspector.access.RuntimeAccess;
import dev.colonnade.ecs.inspector.field.ShownFields;
import java.util.List;

/** An entity as one row of the tree. */
public record EntitySummary(
    String id, String label, List<String> components, boolean hasChildren, boolean disabled) {

  static EntitySummary readSummary(RuntimeAccess runtime, Entity entity) {
    return new EntitySummary(
        EntityIds.formatId(entity.id()),
        ShownFields.findLabel(entity),
        ShownFields.sortByName(entity.components()).stream().map(ComponentType::key).toList(),
        runtime.getFirstChild(entity.id()) != 0,
        entity.has(Disabled.class));
  }
}
