package dev.colonnade.ecs.scene.load;

import dev.colonnade.ecs.World;
import dev.colonnade.ecs.scene.json.ContentException;
import dev.colonnade.ecs.scene.json.NumberReader;
import dev.colonnade.ecs.scene.json.RecordingInputStream;
import dev.colonnade.ecs.scene.json.SceneFormat;
import dev.colonnade.ecs.scene.json.SourceLocation;
import dev.colonnade.ecs.scene.json.SyntaxErrorTranslator;
import dev.colonnade.ecs.scene.json.Transcript;
import dev.colonnade.ecs.scene.migration.Migrations;
import dev.colonnade.ecs.scene.prefab.PrefabReader;
import dev.colonnade.ecs.scene.value.ClockSerializer;
import dev.colonnade.ecs.scene.value.SavedState;
import dev.colonnade.ecs.scene.value.SavedType;
import dev.colonnade.ecs.scene.value.SavedTypeRegistry;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import tools.jackson.core.JsonToken;
import tools.jackson.core.exc.StreamConstraintsException;
import tools.jackson.core.exc.StreamReadException;

/** Reads the root object of a file, whose keys may be in any order. */
final class SceneReader {
  private static final List<String> KEYS =
      List.of(
          SceneFormat.SCHEMA,
          SceneFormat.VERSION,
          SceneFormat.DATA_VERSION,
          SceneFormat.TIME,
          SceneFormat.STATES,
          SceneFormat.PREFABS,
          SceneFormat.RESOURCES,
          SceneFormat.ENTITIES);

  private final World world;
  private final SceneInput in;
  private final ParsedScene scene;
  private final SavedTypeRegistry registry;
  private final Set<String> seenKeys = new HashSet<>();

  SceneReader(World world, SceneInput in, ParsedScene scene, SavedTypeRegistry registry) {
    this.world = world;
    this.in = in;
    this.scene = scene;
    this.registry = registry;
  }

  void readDocument(RecordingInputStream source) {
    try {
      readScene();
    } catch (StreamReadException | StreamConstraintsException failure) {
      throw SyntaxErrorTranslator.translateFailure(failure, in.parser, source);
    } catch (ContentException error) {
      checkRemainingVersionKeys();
      throw error;
    }
  }

  /**
   * After an error, searches the rest of the file for an unsupported version, which is the more
   * likely cause.
   */
  private void checkRemainingVersionKeys() {
    try {
      Set<String> remainingKeys =
          new HashSet<>(Set.of(SceneFormat.VERSION, SceneFormat.DATA_VERSION));
      remainingKeys.removeAll(seenKeys);
      while (!remainingKeys.isEmpty() && in.seekKey(remainingKeys, 1)) {
        int failedNumber = scene.currentNumber;
        scene.currentNumber = 0;
        remainingKeys.remove(in.parser.currentName());
        if (SceneFormat.VERSION.equals(in.parser.currentName())) {
          readVersion();
        } else {
          readDataVersion();
        }
        scene.currentNumber = failedNumber;
      }
    } catch (StreamReadException | StreamConstraintsException _) {
      // The first error is reported.
    }
  }

  private void readScene() {
    in.parser.nextToken();
    in.expect(JsonToken.START_OBJECT, "a scene, such as {\"version\": 2, \"entities\": []}");
    int firstLine = in.getLine();
    for (String key; (key = in.nextFixedKey("A scene", KEYS, seenKeys)) != null; ) {
      switch (key) {
        case SceneFormat.SCHEMA -> in.expect(JsonToken.VALUE_STRING, "the path of a JSON Schema");
        case SceneFormat.DATA_VERSION -> readDataVersion();
        case SceneFormat.TIME -> scene.clock = ClockSerializer.read(in);
        case SceneFormat.STATES -> readStates();
        case SceneFormat.PREFABS ->
            new PrefabReader(in, registry).readPrefabs(scene.prefabDefinitions);
        case SceneFormat.VERSION -> readVersion();
        case SceneFormat.RESOURCES -> readResources();
        default -> new EntityReader(in, scene, registry).readEntities();
      }
    }
    if (!seenKeys.contains(SceneFormat.VERSION)) {
      throw new SourceLocation(firstLine, SceneFormat.VERSION)
          .createError(
              "The scene has no version. Add \"version\": " + SceneFormat.CURRENT_VERSION + ".");
    }
    if (in.parser.nextToken() != null) {
      throw in.createMismatchError("the end of the file after the scene");
    }
  }

  private void readVersion() {
    long version = NumberReader.readInteger(in, 1, Integer.MAX_VALUE);
    if (version > SceneFormat.CURRENT_VERSION) {
      throw in.createError(
          "The file has format version "
              + version
              + ", and this release reads up to version "
              + SceneFormat.CURRENT_VERSION
              + ". Load it with a newer release.");
    }
  }

  private void readDataVersion() {
    long fileVersion = NumberReader.readInteger(in, 0, Integer.MAX_VALUE);
    int worldVersion = Migrations.of(world).getDataVersion();
    if (fileVersion > worldVersion) {
      throw in.createError(
          "The file has data version "
              + fileVersion
              + ", and this program reads up to data version "
              + worldVersion
              + ". Load it with a newer program, or call Scenes.addMigration before the load.");
    }
  }

  private void readStates() {
    in.expect(JsonToken.START_OBJECT, "an object of states");
    List<SavedState> states = SavedState.listStates(world);
    for (String key; (key = in.parser.nextName()) != null; ) {
      SavedState state = SavedState.findState(in, key, states);
      if (state == null) {
        in.skipValue();
      } else if (scene.states.containsKey(state)) {
        throw in.createDuplicateKeyError();
      } else {
        in.parser.nextToken();
        scene.states.put(state, Transcript.captureValue(in, key));
      }
    }
  }

  private void readResources() {
    in.expect(JsonToken.START_OBJECT, "an object of resources");
    for (String key; (key = in.parser.nextName()) != null; ) {
      SavedType type = registry.findType(in, key, SavedTypeRegistry.Role.RESOURCE);
      if (type == null) {
        in.skipValue();
      } else if (scene.resources.containsKey(type)) {
        throw in.createDuplicateKeyError();
      } else {
        in.parser.nextToken();
        scene.resources.put(type, in.readOrCapture(type));
      }
    }
  }
}
