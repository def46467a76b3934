package dev.colonnade.ecs.scene;

import static dev.colonnade.ecs.scene.Fixtures.createWorld;
import static dev.colonnade.ecs.scene.Fixtures.readSample;
import static dev.colonnade.ecs.scene.Fixtures.saveToString;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import dev.colonnade.ecs.Entity;
import dev.colonnade.ecs.World;
import dev.colonnade.ecs.scene.Fixtures.Frozen;
import dev.colonnade.ecs.scene.Fixtures.Rules;
import java.io.ByteArrayInputStream;
import java.io.InputStream;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Random;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class CorruptedFileTest {
  private static final int ITERATION_COUNT = 1_000;
  private static final List<String> REPLACEMENT_TOKENS =
      List.of(
          "null",
          "true",
          "-1",
          "0",
          "4",
          "1e400",
          "0.5",
          "NaN",
          "0xFFFFFFFFFFFFFFFFF",
          "+.5",
          "1,5",
          "'",
          "//",
          "\"\"",
          "\"ship\"",
          "\"hero\"",
          "\"SAD\"",
          "[]",
          "{}",
          "[[]]",
          "[",
          "]",
          "{",
          "}",
          ",",
          ":",
          "\"",
          "\\",
          "/*",
          "\"id\"",
          "\"parent\"",
          "\"$entity\"");

  @ParameterizedTest
  @ValueSource(strings = {"version-1.json", "by-hand.json"})
  void corruptedFileLoadsOrLeavesTheWorldUnchanged(String name) {
    Random random = new Random(name.hashCode());
    String original = readSample(name);
    int rejectedCount = 0;
    for (int iteration = 0; iteration < ITERATION_COUNT; iteration++) {
      byte[] corrupted = corruptText(original, random);
      try {
        rejectedCount += tryLoad(corrupted, iteration % 2 == 0) ? 0 : 1;
      } catch (RuntimeException | AssertionError failure) {
        throw new AssertionError(
            "Iteration " + iteration + ":\n" + new String(corrupted, UTF_8), failure);
      }
    }
    assertThat(rejectedCount)
        .isBetween(ITERATION_COUNT / 2, ITERATION_COUNT - ITERATION_COUNT / 50);
  }

  private static boolean tryLoad(byte[] file, boolean lenient) {
    World world = createWorld();
    world.setResource(new Rules(1, world.spawn(new Frozen())));
    String before = saveToString(world);
    InputStream in = new ByteArrayInputStream(file);
    try {
      List<Entity> loaded =
          lenient ? Scenes.loadLenient(world, in, _ -> {}) : Scenes.load(world, in);
      assertThat(world.count()).isEqualTo(1 + loaded.size());
      return true;
    } catch (SceneException rejection) {
      assertThat(rejection.problem().line()).isPositive();
      assertThat(world.count()).isEqualTo(1);
      assertThat(saveToString(world)).isEqualTo(before);
      return false;
    }
  }

  private static byte[] corruptText(String text, Random random) {
    byte[] bytes = text.getBytes(UTF_8);
    List<String> parts;
    switch (random.nextInt(6)) {
      case 0 -> {
        return Arrays.copyOf(bytes, random.nextInt(bytes.length));
      }
      case 1 -> {
        bytes[random.nextInt(random.nextInt(10) == 0 ? 4 : bytes.length)] =
            (byte) (random.nextBoolean() ? 0 : random.nextInt());
        return bytes;
      }
      case 2 -> parts = new ArrayList<>(Arrays.asList(text.split("(?<=\n)", -1)));
      default ->
          parts =
              new ArrayList<>(Arrays.asList(text.split("(?<=[\\[\\]{},:])|(?=[\\[\\]{},:])", -1)));
    }
    int index = random.nextInt(parts.size());
    switch (random.nextInt(4)) {
      case 0 -> parts.remove(index);
      case 1 -> parts.add(index, parts.get(index));
      case 2 -> parts.set(index, parts.get(random.nextInt(parts.size())));
      default ->
          parts.set(index, REPLACEMENT_TOKENS.get(random.nextInt(REPLACEMENT_TOKENS.size())));
    }
    return String.join("", parts).getBytes(UTF_8);
  }
}
