package dev.colonnade.ecs.scene.schema;

import dev.colonnade.ecs.spi.Member;
import dev.colonnade.ecs.spi.ValueType;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.UUID;
import java.util.stream.Stream;

/** Builds the JSON Schema of declared types, as plain data. Each record is one definition. */
final class ValueSchemas {
  static final Map<String, Object> ID =
      Map.of("type", List.of("string", "integer"), "minimum", 0, "maximum", Integer.MAX_VALUE);

  final Map<String, Object> definitions = new TreeMap<>();
  private final Map<String, String> definitionNames = new HashMap<>();

  static Map<String, Object> createTyped(String jsonType) {
    return Map.of("type", jsonType);
  }

  static Map<String, Object> createReference(String name) {
    return Map.of("$ref", "#/definitions/" + name);
  }

  static Map<String, Object> createObject(Map<String, ?> properties) {
    return Map.of("type", "object", "properties", properties, "additionalProperties", false);
  }

  static Map<String, Object> createDictionary(Object valueSchema) {
    return Map.of("type", "object", "additionalProperties", valueSchema);
  }

  static Map<String, Object> createArray(Object elementSchema) {
    return Map.of("type", "array", "items", elementSchema);
  }

  static Map<String, Object> createUnion(Object first, Object second) {
    return Map.of("anyOf", List.of(first, second));
  }

  static Map<String, Object> createNullable(Object schema) {
    return createUnion(schema, createTyped("null"));
  }

  static Map<String, Object> createInteger(long min, long max) {
    return Map.of("type", "integer", "minimum", min, "maximum", max);
  }

  /** Adds {@code schema} under {@code name}, and under each alias that is not another's name. */
  static void putWithAliases(
      Map<String, Object> properties, String name, List<String> aliases, Object schema) {
    properties.put(name, schema);
    aliases.forEach(alias ->
        properties.putIfAbsent(
            alias,
            Map.of(
                "allOf",
                List.of(schema),
                "deprecated",
                true,
                "description",
                "A former name of " + name + ".")));
  }

  /** Describes a value of {@code type} other than null. */
  Object describeType(ValueType type) {
    return switch (type.kind()) {
      case BOOLEAN -> createTyped("boolean");
      case BYTE -> createInteger(Byte.MIN_VALUE, Byte.MAX_VALUE);
      case SHORT -> createInteger(Short.MIN_VALUE, Short.MAX_VALUE);
      case INT -> createInteger(Integer.MIN_VALUE, Integer.MAX_VALUE);
      case LONG -> createInteger(Long.MIN_VALUE, Long.MAX_VALUE);
      case FLOAT, DOUBLE ->
          createUnion(
              createTyped("number"), Map.of("enum", List.of("NaN", "Infinity", "-Infinity")));
      case CHAR -> Map.of("type", "string", "minLength", 1, "maxLength", 1);
      case STRING -> createTyped("string");
      case ENTITY -> ID;
      case ENUM ->
          Map.of(
              "enum",
              Stream.concat(
                      type.constants().stream().map(constant -> ((Enum<?>) constant).name()),
                      type.getConstantAliases().keySet().stream())
                  .toList());
      case ARRAY, LIST, COLLECTION -> createArray(describeElement(type.element()));
      case SET ->
          Map.of("type", "array", "items", describeElement(type.element()), "uniqueItems", true);
      case MAP -> describeMap(type);
      case OPTIONAL -> describeType(type.element());
      case RECORD -> describeRecord(type);
      case SEALED -> describeSealed(type);
      case OPAQUE -> describeText(type.type());
    };
  }

  private Object describeElement(ValueType type) {
    return type.type().isPrimitive() ? describeType(type) : createNullable(describeType(type));
  }

  private static Object describeText(Class<?> type) {
    if (type == UUID.class) {
      return Map.of(
          "type", "string", "pattern", "^[0-9a-fA-F]{8}(-[0-9a-fA-F]{4}){3}-[0-9a-fA-F]{12}$");
    }
    return Map.of(
        "type",
        Number.class.isAssignableFrom(type) ? List.of("string", "number") : "string",
        "description",
        type.getSimpleName());
  }

  private Object describeMap(ValueType type) {
    Object valueSchema = describeElement(type.element());
    Object pairs =
        createArray(
            Map.of(
                "type",
                "array",
                "items",
                List.of(describeElement(type.key()), valueSchema),
                "minItems",
                2,
                "maxItems",
                2));
    return type.key().kind() != ValueType.Kind.STRING && type.key().kind() != ValueType.Kind.ENUM
        ? pairs
        : createUnion(
            Map.of(
                "type",
                "object",
                "propertyNames",
                describeType(type.key()),
                "additionalProperties",
                valueSchema),
            pairs);
  }

  private Object describeSealed(ValueType type) {
    Map<String, Object> properties = new LinkedHashMap<>();
    for (ValueType permitted : type.listPermittedRecords()) {
      putWithAliases(
          properties, permitted.getSerialName(), permitted.getAliases(), describeRecord(permitted));
    }
    Map<String, Object> schema = new HashMap<>(createObject(properties));
    schema.putAll(Map.of("minProperties", 1, "maxProperties", 1));
    return schema;
  }

  private Object describeRecord(ValueType type) {
    String signature = formatSignature(type);
    String name = definitionNames.get(signature);
    if (name == null) {
      // The name is part of a URI fragment, and the suffix makes it unique.
      name = type.type().getSimpleName().replaceAll("\\W", "_") + "-" + definitionNames.size();
      definitionNames.put(signature, name);
      Map<String, Object> properties = new LinkedHashMap<>();
      for (Member member : type.members()) {
        if (!member.isTransient()) {
          putWithAliases(
              properties,
              member.name(),
              member.aliases(),
              member.codec() != null ? Map.of() : describeElement(member.type()));
        }
      }
      definitions.put(name, createObject(properties));
    }
    return createReference(name);
  }

  private static String formatSignature(ValueType type) {
    return type.type().getName()
        + type.typeArguments().stream().map(ValueSchemas::formatSignature).toList();
  }
}
