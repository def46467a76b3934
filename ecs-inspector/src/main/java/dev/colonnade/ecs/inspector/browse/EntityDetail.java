package dev.colonnade.ecs.inspector.browse;

import dev.colonnade.ecs.Entity;
import dev.colonnade.ecs.inspector.access.EntityIds;
import dev.colonnade.ecs.inspector.access.RuntimeAccess;
import dev.colonnade.ecs.inspector.field.FieldValue;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * One entity with the fields of its shown components. {@code ancestors} starts at the root, and is
 * null if there are more than {@link #MAX_ANCESTORS}.
 */
public record EntityDetail(
    EntitySummary entity,
    FieldValue parent,
    @Nullable List<String> ancestors,
    List<ComponentDetail> components) {
  private static final int MAX_ANCESTORS = 16;

  static EntityDetail readDetail(
      RuntimeAccess runtime, Entity entity, List<ComponentDetail> components) {
    return new EntityDetail(
        EntitySummary.readSummary(runtime, entity),
        FieldValue.describeValue("parent", Entity.class, entity.parent()),
        listAncestors(runtime, entity.id()),
        components);
  }

  private static @Nullable List<String> listAncestors(RuntimeAccess runtime, long id) {
    List<String> ancestors = new ArrayList<>();
    for (long parent = runtime.getParent(id); parent != 0; parent = runtime.getParent(parent)) {
      if (ancestors.size() == MAX_ANCESTORS) {
        return null;
      }
      ancestors.addFirst(EntityIds.formatId(parent));
    }
    return ancestors;
  }
}
