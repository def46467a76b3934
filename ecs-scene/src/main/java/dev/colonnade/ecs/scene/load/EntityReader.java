package dev.colonnade.ecs.scene.load;

import dev.colonnade.ecs.scene.json.ContentException;
import dev.colonnade.ecs.scene.json.MessageFormatter;
import dev.colonnade.ecs.scene.json.SceneFormat;
import dev.colonnade.ecs.scene.json.SourceLocation;
import dev.colonnade.ecs.scene.json.Transcript;
import dev.colonnade.ecs.scene.prefab.PrefabDefinition;
import dev.colonnade.ecs.scene.prefab.PrefabReader;
import dev.colonnade.ecs.scene.value.SavedType;
import dev.colonnade.ecs.scene.value.SavedTypeRegistry;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;
import tools.jackson.core.JsonToken;
import tools.jackson.core.exc.StreamConstraintsException;
import tools.jackson.core.exc.StreamReadException;
import tools.jackson.core.io.SerializedString;

/** Reads a file's list of entities. */
final class EntityReader {
  private static final int ENTITY_DEPTH = 3;
  private static final List<String> KEYS = SceneFormat.ENTITY_KEYS;

  private final SceneInput in;
  private final ParsedScene scene;
  private final SavedTypeRegistry registry;

  // The components of the entity being read, sorted by key. Each link is one element.
  private SavedType[] types = new SavedType[8];
  private Object[] values = new Object[8];
  private int[] lines = new int[8];
  private int componentCount;
  private boolean hasTranscript;
  private final List<SavedType> droppedTypes = new ArrayList<>();

  /** The error for the entity's first null component, which applies unless it has a prefab. */
  private @Nullable ContentException nullComponentError;

  private SavedType[] previousTypes = {};

  EntityReader(SceneInput in, ParsedScene scene, SavedTypeRegistry registry) {
    this.in = in;
    this.scene = scene;
    this.registry = registry;
  }

  void readEntities() {
    in.expect(JsonToken.START_ARRAY, "an array of entities");
    while (in.nextElement()) {
      scene.currentNumber = scene.entities.size() + 1;
      scene.currentId = null;
      in.expect(JsonToken.START_OBJECT, "an entity, which is an object");
      try {
        scene.entities.add(readEntity());
      } catch (ContentException error) {
        seekEntityId();
        throw error;
      }
      scene.currentNumber = 0;
    }
  }

  /** Searches the rest of the entity for its id, so that the error message can name it. */
  private void seekEntityId() {
    try {
      if (scene.currentId == null && in.seekKey(Set.of(SceneFormat.ID), ENTITY_DEPTH)) {
        scene.currentId = in.readId();
      }
    } catch (StreamReadException | StreamConstraintsException | ContentException _) {
      // The first error is reported.
    }
  }

  private ParsedEntity readEntity() {
    int line = in.getLine();
    ParsedEntity parsedEntity = null;
    ParsedEntity parent = null;
    int parentLine = 0;
    Boolean disabled = null;
    PrefabDefinition definition = null;
    int seenKeyMask = 0;
    componentCount = 0;
    hasTranscript = false;
    droppedTypes.clear();
    nullComponentError = null;
    for (String key; (key = in.nextKey(predictKey(seenKeyMask))) != null; ) {
      int keyIndex = KEYS.indexOf(key);
      if (keyIndex < 0) {
        throw in.createError(
            "An entity has no such key. "
                + MessageFormatter.suggestName(key, KEYS, "Components go in \"components\"."));
      } else if ((seenKeyMask & 1 << keyIndex) != 0) {
        throw in.createDuplicateKeyError();
      }
      seenKeyMask |= 1 << keyIndex;
      boolean isNull = in.parser.nextToken() == JsonToken.VALUE_NULL;
      switch (key) {
        case SceneFormat.ID -> parsedEntity = readOwnId();
        case SceneFormat.PARENT -> {
          parent = isNull ? null : in.readReference();
          parentLine = in.getLine();
        }
        case SceneFormat.DISABLED -> disabled = in.readBoolean();
        case SceneFormat.SOURCES -> readSources();
        case SceneFormat.COMPONENTS -> readComponents();
        default -> {
          definition = definition != null ? definition : PrefabDefinition.createForEntity(line);
          if (key.equals(SceneFormat.PREFAB)) {
            new PrefabReader(in, registry).readBaseName(definition);
          } else {
            new PrefabReader(in, registry).readChildren(definition);
          }
        }
      }
    }
    parsedEntity = parsedEntity != null ? parsedEntity : in.getOrReserveEntity(null);
    parsedEntity.number = scene.currentNumber;
    parsedEntity.line = line;
    parsedEntity.parent = parent;
    parsedEntity.parentLine = parentLine;
    storeComponents(parsedEntity, definition, disabled);
    return parsedEntity;
  }

  private void storeComponents(
      ParsedEntity entity, @Nullable PrefabDefinition definition, @Nullable Boolean disabled) {
    if (definition == null && nullComponentError != null) {
      throw nullComponentError;
    }
    if (!Arrays.equals(types, 0, componentCount, previousTypes, 0, previousTypes.length)) {
      previousTypes = Arrays.copyOf(types, componentCount);
    }
    if (definition != null || hasTranscript) {
      scene.deferredEntities.add(
          new DeferredEntity(
              entity,
              definition != null ? definition : PrefabDefinition.createForEntity(entity.line),
              IntStream.range(0, componentCount)
                  .mapToObj(
                      index -> new DeferredEntity.Value(types[index], values[index], lines[index]))
                  .toList(),
              List.copyOf(droppedTypes),
              disabled));
      return;
    }
    for (int index = 0; index < componentCount; index++) {
      scene.addUsage(types[index], lines[index]);
    }
    entity.setComponents(previousTypes, values, disabled != null && disabled);
  }

  /** {@code seenKeyMask} has one bit per element of {@link #KEYS}. */
  private static @Nullable SerializedString predictKey(int seenKeyMask) {
    if (seenKeyMask == 0) {
      return SceneFormat.ENCODED_ID;
    }
    return (seenKeyMask & 2) == 0 ? SceneFormat.ENCODED_COMPONENTS : null;
  }

  private ParsedEntity readOwnId() {
    scene.currentId = in.readId();
    ParsedEntity parsedEntity = in.getOrReserveEntity(scene.currentId);
    if (parsedEntity.number != 0) {
      throw in.createError(
          "The entity on line " + parsedEntity.line + " has this id too. Change one.");
    }
    return parsedEntity;
  }

  private void readComponents() {
    in.expect(JsonToken.START_OBJECT, "an object of components");
    while (true) {
      SavedType predicted =
          componentCount < previousTypes.length ? previousTypes[componentCount] : null;
      String key = in.nextKey(predicted == null ? null : predicted.encodedKey);
      if (key == null) {
        return;
      }
      SavedType type =
          predicted != null && key.equals(predicted.key)
              ? predicted
              : registry.findType(in, key, SavedTypeRegistry.Role.COMPONENT);
      if (type == null) {
        in.skipValue();
        continue;
      }
      int index = findInsertionIndex(type);
      int line = type.link == null && !type.hasUniqueField ? 0 : in.getLine();
      JsonToken token = in.parser.nextToken();
      if (token == JsonToken.VALUE_NULL) {
        droppedTypes.add(type);
        nullComponentError =
            nullComponentError != null ? nullComponentError : in.createMismatchError("an object");
      } else if (token == JsonToken.START_ARRAY && type.isMultiple()) {
        droppedTypes.add(type);
        while (in.nextElement()) {
          readValue(type, index++, in.getLine());
        }
      } else {
        readValue(type, index, line);
      }
    }
  }

  /**
   * Reads one value and inserts it at {@code index}. {@code line} is used only for a link or a
   * unique value.
   */
  private void readValue(SavedType type, int index, int line) {

    if (componentCount == types.length) {
      types = Arrays.copyOf(types, componentCount * 2);
      values = Arrays.copyOf(values, componentCount * 2);
      lines = Arrays.copyOf(lines, componentCount * 2);
    }
    if (index < componentCount) {
      System.arraycopy(types, index, types, index + 1, componentCount - index);
      System.arraycopy(values, index, values, index + 1, componentCount - index);
      System.arraycopy(lines, index, lines, index + 1, componentCount - index);
    }
    componentCount++;
    types[index] = type;
    lines[index] = line;
    values[index] = in.readOrCapture(type);
    hasTranscript |= values[index] instanceof Transcript;
  }

  private void readSources() {
    in.expect(JsonToken.START_OBJECT, "an object of relations");
    Set<SavedType> seenRelations = new HashSet<>();
    for (String key; (key = in.parser.nextName()) != null; ) {
      SavedType relation = registry.findType(in, key, SavedTypeRegistry.Role.RELATION);
      if (relation == null) {
        in.skipValue();
        continue;
      } else if (!seenRelations.add(relation)) {
        throw in.createDuplicateKeyError();
      }
      SourceLocation location = in.getLocation();
      in.parser.nextToken();
      in.expect(JsonToken.START_ARRAY, "an array of ids");
      List<ParsedScene.Reference> listedSources = scene.getRelationUsage(relation).listedSources();
      while (in.nextElement()) {
        listedSources.add(
            new ParsedScene.Reference(in.readReference(), location, scene.currentNumber));
      }
    }
  }

  /**
   * Returns the index of {@code type} in key order. Sorting makes defaults and callbacks
   * independent of the key order in the file.
   */
  private int findInsertionIndex(SavedType type) {
    if (droppedTypes.contains(type)) {
      throw in.createDuplicateKeyError();
    }
    int index = componentCount;
    for (; index > 0 && types[index - 1].index >= type.index; index--) {
      if (types[index - 1] == type) {
        throw in.createDuplicateKeyError();
      }
    }
    return index;
  }
}
