package dev.colonnade.ecs.scene.save;

import dev.colonnade.ecs.Entity;
import dev.colonnade.ecs.Prefab;
import dev.colonnade.ecs.scene.json.ContentException;
import dev.colonnade.ecs.scene.json.JsonInput;
import dev.colonnade.ecs.scene.json.JsonOutput;
import dev.colonnade.ecs.scene.json.SaveContext;
import dev.colonnade.ecs.scene.json.SceneFormat;
import dev.colonnade.ecs.scene.json.SourceLocation;
import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.util.HashMap;
import java.util.Map;
import java.util.Objects;
import java.util.function.Consumer;
import java.util.function.IntUnaryOperator;
import java.util.function.Supplier;

/**
 * Rejects a value that a load would reject, by serializing and parsing it. Only lossy values need
 * this: a constructor or codec may reject the null that replaces an unsaved entity, or the default
 * of a transient field.
 */
final class ReadBackVerifier {

  private final SavedEntityIndex savedEntities;

  ReadBackVerifier(SavedEntityIndex savedEntities) {
    this.savedEntities = savedEntities;
  }

  /** {@code write} serializes the value of {@code key}, and {@code read} constructs it again. */
  void verifyValue(String key, Consumer<JsonOutput> write, Consumer<JsonInput> read) {
    Map<String, Entity> entitiesByFileId = new HashMap<>();
    byte[] json = serializeValue(key, write, entitiesByFileId);
    try (JsonInput in = new BufferInput(json, entitiesByFileId)) {
      // Skips the two enclosing objects and their keys.
      for (int tokenCount = 0; tokenCount < 5; tokenCount++) {
        in.parser.nextToken();
      }
      read.accept(in);
    } catch (ContentException error) {
      throw new SourceLocation(0, error.field)
          .createErrorWithCause(
              "The saved value could not be loaded. "
                  + error.reason
                  + ". An entity that is dead or not saved loads as null, and a transient field or a prefab built in code as its default."
                  + " Accept those values, give the entity a @Saved component, or declare a defaults constructor.",
              error.getCause());
    }
  }

  /** Writes the value as a scene's only resource, so that errors have the usual field path. */
  private byte[] serializeValue(
      String key, Consumer<JsonOutput> write, Map<String, Entity> entitiesByFileId) {
    SaveContext context =
        new SaveContext(entity -> {
          Object fileId = savedEntities.getFileId(entity);
          if (fileId != null) {
            entitiesByFileId.put(fileId.toString(), entity);
          }
          return fileId;
        });
    ByteArrayOutputStream buffer = new ByteArrayOutputStream();
    try (JsonOutput out = new JsonOutput(buffer, context)) {
      out.startObject(false);
      out.generator.writeName(SceneFormat.RESOURCES);
      out.startObject(false);
      out.generator.writeName(key);
      write.accept(out);
    }
    return buffer.toByteArray();
  }

  private static final class BufferInput extends JsonInput {
    private final Map<String, Entity> entitiesByFileId;

    BufferInput(byte[] json, Map<String, Entity> entitiesByFileId) {
      super(SceneFormat.createParser(new ByteArrayInputStream(json)), IntUnaryOperator.identity());
      this.entitiesByFileId = entitiesByFileId;
    }

    @Override
    public Entity readEntity() {
      return Objects.requireNonNull(entitiesByFileId.get(parser.getString()));
    }

    @Override
    public Prefab<String> readPrefab() {
      return Prefab.of();
    }

    @Override
    public void handleUnknownName(String description, Supplier<String> advice) {
      throw createError(description);
    }
  }
}
