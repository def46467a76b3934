package dev.colonnade.benchmarks.scene;

import dev.colonnade.benchmarks.workload.Digest;
import dev.colonnade.benchmarks.workload.Inputs;
import dev.colonnade.benchmarks.workload.Scenario;
import java.util.Arrays;
import java.util.List;
import tools.jackson.core.JsonGenerator;
import tools.jackson.core.JsonParser;
import tools.jackson.core.JsonToken;
import tools.jackson.core.ObjectReadContext;
import tools.jackson.core.ObjectWriteContext;
import tools.jackson.core.StreamReadFeature;
import tools.jackson.core.StreamWriteFeature;
import tools.jackson.core.json.JsonFactory;

/**
 * Writes the tokens of a scene with no white space, then reads them and keeps only the numbers. It
 * uses Jackson's fast float routines, as scenes do.
 */
public final class JacksonScene implements Scenario {
  /** The two versions and the clock's three fields. */
  private static final int HEADER_NUMBER_COUNT = 5;

  /** An entity's id and its five fields. */
  private static final int NUMBERS_PER_ENTITY = 6;

  private static final JsonFactory JSON =
      JsonFactory.builder()
          .enable(StreamReadFeature.USE_FAST_DOUBLE_PARSER)
          .enable(StreamWriteFeature.USE_FAST_DOUBLE_WRITER)
          .build();

  private final SceneBuffer buffer = new SceneBuffer();
  private final int entityCount;

  /** The header's numbers, then each entity's numbers. */
  private final double[] numbers;

  private int numberCount;

  public JacksonScene(int entityCount) {
    this.entityCount = entityCount;
    numbers = new double[HEADER_NUMBER_COUNT + entityCount * NUMBERS_PER_ENTITY];
  }

  private void writeScene() {
    buffer.reset();
    try (JsonGenerator generator = JSON.createGenerator(ObjectWriteContext.empty(), buffer)) {
      generator.writeStartObject();
      generator.writeNumberProperty("version", 2);
      generator.writeNumberProperty("dataVersion", 0);
      generator.writeObjectPropertyStart("time");
      generator.writeNumberProperty("tick", 0);
      generator.writeNumberProperty("elapsed", 0.0);
      generator.writeNumberProperty("accumulated", 0.0);
      generator.writeEndObject();
      generator.writeObjectPropertyStart("resources");
      generator.writeEndObject();
      generator.writeArrayPropertyStart("entities");
      for (int i = 0; i < entityCount; i++) {
        writeEntity(generator, i);
      }
      generator.writeEndArray();
      generator.writeEndObject();
    }
  }

  private static void writeEntity(JsonGenerator generator, int index) {
    generator.writeStartObject();
    generator.writeNumberProperty("id", index);
    generator.writeObjectPropertyStart("components");
    generator.writeObjectPropertyStart("health");
    generator.writeNumberProperty("hp", Inputs.getHp(index));
    generator.writeEndObject();
    generator.writeObjectPropertyStart("position");
    generator.writeNumberProperty("x", Inputs.getX(index));
    generator.writeNumberProperty("y", Inputs.getY(index));
    generator.writeEndObject();
    generator.writeObjectPropertyStart("velocity");
    generator.writeNumberProperty("dx", Inputs.getDx(index));
    generator.writeNumberProperty("dy", Inputs.getDy(index));
    generator.writeEndObject();
    generator.writeEndObject();
    generator.writeEndObject();
  }

  private void readScene() {
    numberCount = 0;
    try (JsonParser parser =
        JSON.createParser(ObjectReadContext.empty(), buffer.openInputStream())) {
      for (JsonToken token; (token = parser.nextToken()) != null; ) {
        if (token == JsonToken.VALUE_NUMBER_INT) {
          numbers[numberCount++] = parser.getIntValue();
        } else if (token == JsonToken.VALUE_NUMBER_FLOAT) {
          numbers[numberCount++] = parser.getFloatValue();
        }
      }
    }
  }

  @Override
  public void runOperation() {
    writeScene();
    readScene();
  }

  @Override
  public List<Runnable> getSteps() {
    return List.of(this::writeScene, this::readScene);
  }

  @Override
  public long computeChecksum() {
    long sum = buffer.hashTokens();
    for (int offset = HEADER_NUMBER_COUNT; offset < numberCount; offset += NUMBERS_PER_ENTITY) {
      sum +=
          Digest.hashFields(Arrays.copyOfRange(numbers, offset + 1, offset + NUMBERS_PER_ENTITY));
    }
    return sum;
  }
}
