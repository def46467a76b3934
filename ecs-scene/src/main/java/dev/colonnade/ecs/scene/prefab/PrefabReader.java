package dev.colonnade.ecs.scene.prefab;

import dev.colonnade.ecs.scene.json.ContentException;
import dev.colonnade.ecs.scene.json.JsonInput;
import dev.colonnade.ecs.scene.json.MessageFormatter;
import dev.colonnade.ecs.scene.json.SceneFormat;
import dev.colonnade.ecs.scene.json.Transcript;
import dev.colonnade.ecs.scene.value.SavedType;
import dev.colonnade.ecs.scene.value.SavedTypeRegistry;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import tools.jackson.core.JsonToken;

/** Reads prefab definitions. Component values are parsed later, once all prefabs are known. */
public final class PrefabReader {
  private static final List<String> KEYS =
      List.of(
          SceneFormat.EXTENDS, SceneFormat.COMPONENTS, SceneFormat.CHILDREN, SceneFormat.DISABLED);

  private final JsonInput in;
  private final SavedTypeRegistry registry;

  public PrefabReader(JsonInput in, SavedTypeRegistry registry) {
    this.in = in;
    this.registry = registry;
  }

  /** Reads the "prefabs" of a scene into {@code definitions}. */
  public void readPrefabs(Map<String, PrefabDefinition> definitions) {
    in.expect(JsonToken.START_OBJECT, "an object from name to prefab");
    for (String name; (name = in.parser.nextName()) != null; ) {
      PrefabDefinition definition =
          new PrefabDefinition(name, MessageFormatter.truncate(name), 0, in.getLine());
      PrefabDefinition previous = definitions.put(name, definition);
      if (previous != null) {
        throw definition.attributeError(
            in.createError(
                "The prefab on line " + previous.line + " has this name too. Change one."));
      }
      in.parser.nextToken();
      readDefinition(definition);
    }
  }

  private void readDefinition(PrefabDefinition definition) {
    try {
      in.expect(JsonToken.START_OBJECT, "a prefab, such as {\"components\": {}}");
      Set<String> seenKeys = new HashSet<>();
      for (String key; (key = in.nextFixedKey("A prefab", KEYS, seenKeys)) != null; ) {
        switch (key) {
          case SceneFormat.EXTENDS -> readBaseName(definition);
          case SceneFormat.COMPONENTS -> readComponents(definition);
          case SceneFormat.CHILDREN -> readChildren(definition);
          default -> definition.disabled = in.readBoolean();
        }
      }
    } catch (ContentException error) {
      throw definition.attributeError(error);
    }
  }

  public void readBaseName(PrefabDefinition definition) {
    if (!in.parser.hasToken(JsonToken.VALUE_NULL)) {
      in.expect(JsonToken.VALUE_STRING, "the name of one prefab");
      definition.baseName = in.parser.getString();
      definition.baseLocation = in.getLocation();
    }
  }

  public void readChildren(PrefabDefinition parent) {
    in.expect(JsonToken.START_OBJECT, "an object from name to child");
    for (String name; (name = in.parser.nextName()) != null; ) {
      PrefabDefinition child =
          new PrefabDefinition(
              parent.rootName,
              MessageFormatter.truncate(parent.label + "/" + name),
              parent.depth + 1,
              in.getLine());
      if (name.contains(PrefabInput.PATH_SEPARATOR)) {
        throw child.attributeError(
            in.createError(
                "A child's name cannot contain /, which separates the names in a path. Rename it."));
      } else if (parent.children.put(name, child) != null) {
        throw child.attributeError(
            in.createError(
                "Two children have the name " + MessageFormatter.quote(name) + ". Change one."));
      }
      child.isDropped = in.parser.nextToken() == JsonToken.VALUE_NULL;
      if (!child.isDropped) {
        readDefinition(child);
      }
    }
  }

  private void readComponents(PrefabDefinition definition) {
    in.expect(JsonToken.START_OBJECT, "an object of components");
    for (String key; (key = in.parser.nextName()) != null; ) {
      SavedType type = registry.findType(in, key, SavedTypeRegistry.Role.COMPONENT);
      if (type == null) {
        in.skipValue();
        continue;
      }
      List<ComponentLayer> layers = new ArrayList<>(1);
      if (definition.components.put(type.definition.type(), layers) != null) {
        throw in.createDuplicateKeyError();
      }
      JsonToken token = in.parser.nextToken();
      if (token == JsonToken.START_ARRAY && type.isMultiple()) {
        while (in.nextElement()) {
          layers.add(new ComponentLayer(type, Transcript.captureValue(in, key), definition));
        }
      } else if (token != JsonToken.VALUE_NULL) {
        layers.add(new ComponentLayer(type, Transcript.captureValue(in, key), definition));
      }
    }
  }
}
