package dev.colonnade.ecs.scene.schema;

import static dev.colonnade.ecs.scene.schema.ValueSchemas.createArray;
import static dev.colonnade.ecs.scene.schema.ValueSchemas.createDictionary;
import static dev.colonnade.ecs.scene.schema.ValueSchemas.createInteger;
import static dev.colonnade.ecs.scene.schema.ValueSchemas.createNullable;
import static dev.colonnade.ecs.scene.schema.ValueSchemas.createObject;
import static dev.colonnade.ecs.scene.schema.ValueSchemas.createReference;
import static dev.colonnade.ecs.scene.schema.ValueSchemas.createTyped;
import static dev.colonnade.ecs.scene.schema.ValueSchemas.createUnion;
import static dev.colonnade.ecs.scene.schema.ValueSchemas.putWithAliases;

import dev.colonnade.ecs.World;
import dev.colonnade.ecs.scene.json.JsonOutput;
import dev.colonnade.ecs.scene.json.SaveContext;
import dev.colonnade.ecs.scene.json.SceneFormat;
import dev.colonnade.ecs.scene.migration.Migrations;
import dev.colonnade.ecs.scene.value.ClockSerializer;
import dev.colonnade.ecs.scene.value.SavedState;
import dev.colonnade.ecs.scene.value.SavedType;
import dev.colonnade.ecs.scene.value.SavedTypeRegistry;
import dev.colonnade.ecs.spi.ComponentDefinition;
import java.io.IOException;
import java.io.OutputStream;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import tools.jackson.core.exc.JacksonIOException;

/** The JSON Schema, in draft 7, of the scenes that a world can load. */
public final class SceneSchema {
  private final ValueSchemas values = new ValueSchemas();
  private final Map<String, Object> root = new HashMap<>();

  public SceneSchema(World world) {
    Map<String, Object> resources = new LinkedHashMap<>();
    Map<String, Object> components = new LinkedHashMap<>();
    Map<String, Object> sources = new LinkedHashMap<>();
    for (SavedType type : new SavedTypeRegistry(world).getTypes()) {
      Object value = values.describeType(type.definition.createValueType());
      List<String> aliases = type.definition.getAliases();
      putWithAliases(resources, type.key, aliases, value);
      if (type.definition instanceof ComponentDefinition<?, ?>) {
        putWithAliases(
            components,
            type.key,
            aliases,
            createNullable(type.isMultiple() ? createUnion(createArray(value), value) : value));
      }
      if (type.link != null) {
        putWithAliases(sources, type.key, aliases, createArray(ValueSchemas.ID));
      }
    }
    Map<String, Object> states = new LinkedHashMap<>();
    for (SavedState state : SavedState.listStates(world)) {
      putWithAliases(
          states,
          state.key,
          state.definition.getAliases(),
          createNullable(values.describeType(state.definition.getValueType())));
    }
    values.definitions.put(SceneFormat.COMPONENTS, createObject(components));
    values.definitions.put(
        SceneFormat.PREFAB,
        describeEntity(Map.of(SceneFormat.EXTENDS, createNullable(createTyped("string")))));
    Object entity =
        describeEntity(
            Map.of(
                SceneFormat.ID,
                ValueSchemas.ID,
                SceneFormat.PARENT,
                createNullable(ValueSchemas.ID),
                SceneFormat.PREFAB,
                createNullable(createTyped("string")),
                SceneFormat.SOURCES,
                createObject(sources)));
    root.putAll(
        createObject(
            Map.of(
                SceneFormat.SCHEMA,
                createTyped("string"),
                SceneFormat.VERSION,
                createInteger(1, SceneFormat.CURRENT_VERSION),
                SceneFormat.DATA_VERSION,
                createInteger(0, Migrations.of(world).getDataVersion()),
                SceneFormat.TIME,
                describeTime(),
                SceneFormat.STATES,
                createObject(states),
                SceneFormat.PREFABS,
                createDictionary(createReference(SceneFormat.PREFAB)),
                SceneFormat.RESOURCES,
                createObject(resources),
                SceneFormat.ENTITIES,
                createArray(entity))));
    root.put(SceneFormat.SCHEMA, "http://json-schema.org/draft-07/schema#");
    root.put("required", List.of(SceneFormat.VERSION));
    root.put("definitions", values.definitions);
  }

  /** Describes an entity or prefab that also has {@code ownProperties}. */
  private static Object describeEntity(Map<String, Object> ownProperties) {
    Map<String, Object> properties = new HashMap<>(ownProperties);
    properties.put(SceneFormat.COMPONENTS, createReference(SceneFormat.COMPONENTS));
    properties.put(
        SceneFormat.CHILDREN,
        createDictionary(createNullable(createReference(SceneFormat.PREFAB))));
    properties.put(SceneFormat.DISABLED, createTyped("boolean"));
    return createObject(properties);
  }

  private static Object describeTime() {
    Object seconds = Map.of("type", "number", "minimum", 0);
    Object timer =
        createObject(
            Map.of(ClockSerializer.SINCE_RUN, seconds, ClockSerializer.ACCUMULATED, seconds));
    return createObject(
        Map.of(
            ClockSerializer.TICK,
            createInteger(0, Long.MAX_VALUE),
            ClockSerializer.ELAPSED,
            seconds,
            ClockSerializer.ACCUMULATED,
            seconds,
            ClockSerializer.TIMERS,
            createDictionary(timer)));
  }

  public void write(OutputStream stream) throws IOException {
    try (JsonOutput out = new JsonOutput(stream, new SaveContext(_ -> null))) {
      writeValue(out, root);
      out.generator.writeRaw('\n');
    } catch (JacksonIOException failure) {
      throw failure.getCause();
    }
  }

  /** Sorts the keys of each map, so that the text is stable. */
  private static void writeValue(JsonOutput out, Object value) {
    switch (value) {
      case Map<?, ?> map -> {
        out.startObject(map.values().stream().anyMatch(Map.class::isInstance));
        new TreeMap<Object, Object>(map)
            .forEach((key, element) -> {
              out.generator.writeName(key.toString());
              writeValue(out, element);
            });
        out.generator.writeEndObject();
      }
      case List<?> list -> {
        out.startArray(false);
        list.forEach(element -> writeValue(out, element));
        out.generator.writeEndArray();
      }
      case Boolean flag -> out.generator.writeBoolean(flag);
      case Number number -> out.generator.writeNumber(number.longValue());
      default -> out.generator.writeString(value.toString());
    }
  }
}
