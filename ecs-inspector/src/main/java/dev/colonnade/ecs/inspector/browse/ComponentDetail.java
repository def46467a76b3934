package dev.colonnade.ecs.inspector.browse;

import dev.colonnade.ecs.ComponentField;
import dev.colonnade.ecs.ComponentType;
import dev.colonnade.ecs.Entity;
import dev.colonnade.ecs.inspector.access.EntityIds;
import dev.colonnade.ecs.inspector.access.LinkCursor;
import dev.colonnade.ecs.inspector.access.RuntimeAccess;
import dev.colonnade.ecs.inspector.access.StoredValue;
import dev.colonnade.ecs.inspector.field.FieldValue;
import dev.colonnade.ecs.inspector.field.FieldWatches;
import dev.colonnade.ecs.inspector.field.ShownFields;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/**
 * One component of an entity. {@code id} is the class name, because keys need not be unique. A
 * shown multiple relation has {@code links} instead of {@code fields}.
 */
record ComponentDetail(
    String id,
    String name,
    boolean shown,
    boolean sparse,
    List<FieldValue> fields,
    FieldWatches.@Nullable WatchReport watch,
    @Nullable Page<LinkDetail> links) {

  record LinkDetail(
      String target, List<FieldValue> fields, FieldWatches.@Nullable WatchReport watch) {}

  /**
   * {@code cursor} is at the first link to read, or null unless it is a shown multiple relation.
   */
  static ComponentDetail readDetail(
      FieldWatches watches,
      Entity entity,
      ComponentType<?, ?> component,
      @Nullable LinkCursor cursor) {
    StoredValue value = new StoredValue(entity, component, null);
    return new ComponentDetail(
        component.type().getName(),
        component.key(),
        component.showInEditor(),
        RuntimeAccess.isSparse(component),
        cursor == null ? readFields(value) : List.of(),
        watches.findReport(value),
        cursor == null ? null : readLinks(watches, entity, component, cursor));
  }

  private static Page<LinkDetail> readLinks(
      FieldWatches watches, Entity entity, ComponentType<?, ?> relation, LinkCursor cursor) {
    List<LinkDetail> links = new ArrayList<>();
    for (Entity target : cursor.listTargets(Page.SIZE)) {
      StoredValue link = new StoredValue(entity, relation, target);
      links.add(
          new LinkDetail(
              EntityIds.formatId(target.id()), readFields(link), watches.findReport(link)));
    }
    return new Page<>(links, cursor.getOffset(), cursor.getLinkCount(), Page.SIZE);
  }

  private static List<FieldValue> readFields(StoredValue value) {
    List<ComponentField> fields = ShownFields.listFields(value.component());
    return IntStream.range(0, fields.size())
        .mapToObj(index -> FieldValue.describeField(fields.get(index), value.readField(index)))
        .toList();
  }
}
