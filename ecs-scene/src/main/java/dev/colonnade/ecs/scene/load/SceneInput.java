package dev.colonnade.ecs.scene.load;

import dev.colonnade.ecs.Entity;
import dev.colonnade.ecs.Prefab;
import dev.colonnade.ecs.scene.identity.IdMap;
import dev.colonnade.ecs.scene.json.JsonInput;
import dev.colonnade.ecs.scene.json.NumberReader;
import dev.colonnade.ecs.scene.json.Transcript;
import dev.colonnade.ecs.scene.value.SavedType;
import java.util.Set;
import java.util.function.IntUnaryOperator;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;
import tools.jackson.core.JsonParser;
import tools.jackson.core.JsonToken;

/** A file's token stream, which resolves file ids to reserved entities. */
final class SceneInput extends JsonInput {

  private final ParsedScene scene;
  private final Supplier<Entity> reserveEntity;
  private final boolean lenient;
  private final IdMap<ParsedEntity> byId;

  SceneInput(
      JsonParser parser,
      IntUnaryOperator toFileLine,
      ParsedScene scene,
      Supplier<Entity> reserveEntity,
      boolean lenient) {
    super(parser, toFileLine);
    this.byId = scene.entitiesById;
    this.scene = scene;
    this.reserveEntity = reserveEntity;
    this.lenient = lenient;
  }

  /** Returns an input for a value of the same file that {@link Transcript#captureValue} copied. */
  SceneInput openValue(Transcript value) {
    return new SceneInput(value.openValue(), value::getFileLine, scene, reserveEntity, lenient);
  }

  /** Returns the result of {@link SavedType#read}, or a transcript for {@link #resolveValue}. */
  Object readOrCapture(SavedType type) {
    return type.canHoldPrefab() ? Transcript.captureValue(this, type.key) : type.read(this);
  }

  /** Parses {@code value} if it is a transcript. The file's prefabs must be resolved. */
  Object resolveValue(SavedType type, Object value) {
    if (!(value instanceof Transcript transcript)) {
      return value;
    }
    try (SceneInput in = openValue(transcript)) {
      return type.read(in);
    }
  }

  /** Reads the current token as a file id. A string in canonical decimal form is that integer. */
  Object readId() {
    if (parser.currentToken().isNumeric()) {
      return (int) NumberReader.readInteger(this, 0, Integer.MAX_VALUE);
    }
    expect(JsonToken.VALUE_STRING, "an entity's id, which is a string or a whole number");
    return IdMap.parseId(parser.getString());
  }

  /**
   * Returns the entity with {@code id}, reserving it on first use. A null id reserves a new entity.
   */
  ParsedEntity getOrReserveEntity(@Nullable Object id) {
    ParsedEntity parsedEntity = id == null ? null : byId.get(id);
    if (parsedEntity == null) {
      parsedEntity = new ParsedEntity(reserveEntity.get(), id);
      if (id != null) {
        byId.put(id, parsedEntity);
      }
    }
    return parsedEntity;
  }

  /** Reads the current token as a reference, and records it if the target is not yet known. */
  ParsedEntity readReference() {
    Object id = readId();
    ParsedEntity target = byId.get(id);
    if (target == null) {
      target = getOrReserveEntity(id);
      scene.forwardReferences.add(
          new ParsedScene.Reference(target, getLocation(), scene.currentNumber));
    }
    return target;
  }

  @Override
  public Entity readEntity() {
    return readReference().entity;
  }

  @Override
  public Prefab<String> readPrefab() {
    return scene.prefabs.readPrefab(this);
  }

  @Override
  public void handleUnknownName(String description, Supplier<String> advice) {
    if (!lenient) {
      throw createError(description + ". " + advice.get());
    }
    scene.dropped.add(
        new ParsedScene.DroppedName(
            createError(description + ", so it was dropped."), scene.currentNumber));
  }

  /**
   * After an error, advances to the value of one of {@code keys} in the enclosing object at {@code
   * depth}. Returns false if the rest of that object has none of them.
   */
  boolean seekKey(Set<String> keys, int depth) {
    while (parser.streamReadContext().getNestingDepth() >= depth && parser.nextToken() != null) {
      if (parser.hasToken(JsonToken.PROPERTY_NAME)
          && parser.streamReadContext().getNestingDepth() == depth
          && keys.contains(parser.currentName())) {
        parser.nextToken();
        return true;
      }
    }
    return false;
  }
}
