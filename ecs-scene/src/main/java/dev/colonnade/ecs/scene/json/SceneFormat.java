package dev.colonnade.ecs.scene.json;

import java.io.InputStream;
import java.util.List;
import tools.jackson.core.JsonParser;
import tools.jackson.core.ObjectReadContext;
import tools.jackson.core.StreamReadConstraints;
import tools.jackson.core.StreamReadFeature;
import tools.jackson.core.StreamWriteFeature;
import tools.jackson.core.io.SerializedString;
import tools.jackson.core.json.JsonFactory;
import tools.jackson.core.json.JsonReadFeature;
import tools.jackson.core.json.JsonWriteFeature;

/**
 * The version, keys, limits and JSON dialect of scene files. The limits apply to saves and loads.
 */
public final class SceneFormat {
  public static final int CURRENT_VERSION = 2;

  public static final String VERSION = "version";
  public static final String RESOURCES = "resources";
  public static final String ENTITIES = "entities";
  public static final String SCHEMA = "$schema";
  public static final String DATA_VERSION = "dataVersion";
  public static final String TIME = "time";
  public static final String STATES = "states";
  public static final String PREFABS = "prefabs";
  public static final String PREFAB = "prefab";
  public static final String EXTENDS = "extends";
  public static final String CHILDREN = "children";
  public static final String ID = "id";
  public static final String PARENT = "parent";
  public static final String DISABLED = "disabled";
  public static final String SOURCES = "sources";
  public static final String COMPONENTS = "components";

  public static final List<String> ENTITY_KEYS =
      List.of(ID, COMPONENTS, PARENT, DISABLED, SOURCES, PREFAB, CHILDREN);

  // The keys that most entities have, pre-encoded for the parser and the generator.
  public static final SerializedString ENCODED_ID = new SerializedString(ID);
  public static final SerializedString ENCODED_PARENT = new SerializedString(PARENT);
  public static final SerializedString ENCODED_COMPONENTS = new SerializedString(COMPONENTS);

  public static final long MAX_BYTES = 1L << 31;
  public static final int MAX_DEPTH = 500;
  public static final int MAX_STRING_CHARS = 20_000_000;
  public static final int MAX_KEY_BYTES = 50_000;
  public static final int MAX_NUMBER_DIGITS = 1_000;

  /** The longest chain of prefabs in which each extends the next or has it as a child. */
  public static final int MAX_PREFAB_DEPTH = 100;

  /** The entities of one prefab, with its descendants. */
  public static final int MAX_PREFAB_ENTITIES = 100_000;

  /** The components and children, inherited ones included, of the prefabs that one load defines. */
  public static final int MAX_PREFAB_MEMBERS = 500_000;

  /** The descendants that prefabs add to the entities of one file. */
  public static final int MAX_EXPANDED_ENTITIES = 1_000_000;

  public static final String SIZE_LIMIT_MESSAGE =
      "A scene holds at most " + (MAX_BYTES >> 30) + " GiB. Split it into several.";

  /** Leading zeros stay invalid: 010 is octal in Java, and [1,000] would be read as two numbers. */
  static final JsonFactory JSON =
      JsonFactory.builder()
          .enable(JsonReadFeature.ALLOW_JAVA_COMMENTS)
          .enable(JsonReadFeature.ALLOW_TRAILING_COMMA)
          .enable(JsonReadFeature.ALLOW_SINGLE_QUOTES)
          .enable(JsonReadFeature.ALLOW_UNQUOTED_PROPERTY_NAMES)
          .enable(JsonReadFeature.ALLOW_NON_NUMERIC_NUMBERS)
          .enable(JsonReadFeature.ALLOW_HEXADECIMAL_NUMBERS)
          .enable(JsonReadFeature.ALLOW_LEADING_PLUS_SIGN_FOR_NUMBERS)
          .enable(JsonReadFeature.ALLOW_LEADING_DECIMAL_POINT_FOR_NUMBERS)
          .enable(JsonReadFeature.ALLOW_TRAILING_DECIMAL_POINT_FOR_NUMBERS)
          .enable(StreamReadFeature.USE_FAST_DOUBLE_PARSER)
          .enable(StreamWriteFeature.USE_FAST_DOUBLE_WRITER)
          // Version 1 escapes surrogates, so enabling this would change the saved bytes.
          .disable(JsonWriteFeature.COMBINE_UNICODE_SURROGATES_IN_UTF8)
          .disable(StreamReadFeature.AUTO_CLOSE_SOURCE)
          .disable(StreamWriteFeature.AUTO_CLOSE_TARGET)
          .disable(StreamWriteFeature.AUTO_CLOSE_CONTENT)
          .streamReadConstraints(
              StreamReadConstraints.builder()
                  .maxDocumentLength(MAX_BYTES)
                  .maxNestingDepth(MAX_DEPTH)
                  .maxStringLength(MAX_STRING_CHARS)
                  .maxNameLength(MAX_KEY_BYTES)
                  .maxNumberLength(MAX_NUMBER_DIGITS)
                  .build())
          .build();

  private SceneFormat() {}

  /** Creates a parser for the scene dialect, which leaves {@code in} open. */
  public static JsonParser createParser(InputStream in) {
    return JSON.createParser(ObjectReadContext.empty(), in);
  }
}
