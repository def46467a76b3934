package dev.colonnade.ecs.scene.load;

import dev.colonnade.ecs.Entity;
import dev.colonnade.ecs.World;
import dev.colonnade.ecs.scene.json.MessageFormatter;
import dev.colonnade.ecs.scene.json.SourceLocation;
import dev.colonnade.ecs.scene.value.SavedType;
import dev.colonnade.ecs.spi.Backend;
import dev.colonnade.ecs.spi.ComponentDefinition;
import dev.colonnade.ecs.spi.ComponentSpec;
import dev.colonnade.ecs.spi.FieldIndex;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** Validates the unique fields of a file's entities, so that an error can name its line. */
final class UniqueValidator {
  private UniqueValidator() {}

  /** Defaults must have been applied. The world's entities count if {@code keepsEntities}. */
  static void checkUniqueFields(ParsedScene scene, World world, boolean keepsEntities) {
    scene.uniqueUsages.forEach((type, usages) -> {
      List<ComponentSpec.Index> indexes = type.getComponent().getIndexes();
      for (int position = 0; position < indexes.size(); position++) {
        if (indexes.get(position).unique()) {
          checkColumn(
              scene,
              type,
              usages,
              indexes.get(position).column(),
              keepsEntities
                  ? Backend.of(world).getStore(type.getComponent()).getFieldIndex(position)
                  : null);
        }
      }
    });
  }

  private static void checkColumn(
      ParsedScene scene,
      SavedType type,
      List<ParsedScene.Link> usages,
      int column,
      @Nullable FieldIndex worldIndex) {
    ComponentDefinition<?, ?> component = type.getComponent();
    ComponentSpec.Column field = component.getColumns().get(column);
    Map<Object, ParsedEntity> holders = new HashMap<>();
    for (ParsedScene.Link usage : usages) {
      ParsedEntity entity = scene.getEntity(usage.sourceNumber());
      Record value = entity.getValue(type, 0);
      Object key = component.getKey(value, column);
      if (key == null) {
        continue;
      }
      ParsedEntity other = holders.put(key, entity);
      Entity living =
          worldIndex == null
              ? null
              : worldIndex.getFirst(
                  field.type().isPrimitive()
                      ? worldIndex.findHead(component.getLongKey(value, column))
                      : worldIndex.findHead(key));
      if (other != null || living != null) {
        scene.currentNumber = entity.number;
        String holder =
            other != null
                ? "the entity " + other.getLabel() + " on line " + other.line
                : "the world's " + living;
        throw new SourceLocation(usage.line(), type.key + "." + field.name())
            .createError(
                "The field is unique, and "
                    + holder
                    + " has the value "
                    + MessageFormatter.truncate(key.toString())
                    + " too. Change one.");
      }
    }
  }
}
