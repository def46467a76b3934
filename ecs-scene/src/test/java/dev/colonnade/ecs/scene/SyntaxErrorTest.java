package dev.colonnade.ecs.scene;

import static dev.colonnade.ecs.scene.Fixtures.createWorld;
import static dev.colonnade.ecs.scene.Fixtures.loadFromString;
import static dev.colonnade.ecs.scene.Fixtures.toStream;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.catchThrowableOfType;
import static org.junit.jupiter.params.provider.Arguments.arguments;

import dev.colonnade.ecs.scene.Fixtures.Scalars;
import java.io.ByteArrayInputStream;
import java.io.InputStream;
import java.nio.charset.StandardCharsets;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.Arguments;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.MethodSource;

class SyntaxErrorTest {
  private static final String NUMBER = "Expected a number such as 1200";

  /** The entity starts on line 3, between two valid ones. */
  private static String formatLevel(String entity) {
    return "{\"version\": 1, \"entities\": [\n{\"id\": \"a/*\"},\n"
        + entity
        + ",\n{\"id\": \"z\"}\n]}\n";
  }

  private static String formatPosition(String x) {
    return "{\"components\": {\"position\": {\"x\": " + x + "}}}";
  }

  static Stream<Arguments> createSyntaxErrors() {
    String quote = "Expected a closing quote";
    return Stream.of(
        arguments(formatPosition("1.5f"), NUMBER, "found 1.5f."),
        arguments(formatPosition("10L"), NUMBER, "found 10L."),
        arguments(formatPosition("1_200"), NUMBER, "found 1_200."),
        arguments(formatPosition("1.2.3"), NUMBER, "found 1.2.3."),
        arguments(formatPosition("1,5"), NUMBER, "found 1,5."),
        arguments(formatPosition("-1,5\n"), NUMBER, "found -1,5."),
        arguments(formatPosition("1,200.5, \"y\": 2"), NUMBER, "found 1,200.5."),
        arguments(formatPosition("010"), NUMBER, "found 010."),
        arguments(formatPosition("1e"), NUMBER, "found 1e."),
        arguments(formatPosition("0xG"), NUMBER, "found 0xG."),
        arguments(formatPosition("−5"), "Expected a value", "found −5 (with U+2212)."),
        arguments(formatPosition("\u00a05"), "Expected a value", "U+00A0"),
        arguments(formatPosition("1 \"y\": 2"), "Expected a comma or the }", "found \"y\"."),
        arguments(formatPosition("1 200"), "Expected a comma or the }", "found 200."),
        arguments(formatPosition("1,, \"y\": 2"), "Expected a key", "found ,."),
        arguments(
            formatPosition("1]"), "Expected the } that closes the object from line 3", "found ]."),
        arguments(formatPosition("1 / 2"), "Expected // or /*", "found /."),
        arguments("{\"disabled\": True}", "Expected a value", "found True."),
        arguments("{\"id\": “door”}", "Expected a value", "found “door” (with U+201C)."),
        arguments("{\"id\" = 1}", "Expected a colon", "found =."),
        arguments("{\"id\": \"C:\\dir\"}", "after each backslash", "C:\\dir"),
        arguments("{\"id\": \"a\tb\"}", "each control character", "U+0009"),
        arguments("{\"id\": \"door}", quote, "\"door}"),
        arguments("{\"id\": \"door, \"components\": {}}", quote, "\"door, "),
        arguments("{\"id: \"door\"}", quote, "\"id: "),
        arguments("{\"id\": door\"}", quote, "door\""),
        arguments("{\"id\": /* note\n1}", "Expected */", "opens in this line"),
        arguments("/* note\n{}", "Expected */", "opens in this line"),
        arguments("{\"id\": \"b/*\" /* note\n}", "Expected */", "opens in this line"));
  }

  @ParameterizedTest
  @MethodSource("createSyntaxErrors")
  void namesTheLineTheTextAndWhatIsExpected(String entity, String expected, String found) {
    String text = formatLevel(entity);
    // The padding exceeds the bytes that the loader retains.
    String padded = text.replaceFirst("\\[", "[" + " ".repeat(300_000));
    for (String variant : List.of(text, "\ufeff" + text, text.replace("\n", "\r\n"), padded)) {
      SceneProblem problem = loadInvalidScene(toStream(variant));
      assertThat(problem.reason()).contains(expected, found);
      assertThat(problem.line()).as(problem.reason()).isEqualTo(3);
    }
  }

  @Test
  void namesTheLastTokenBeforeAVeryLongUnterminatedComment() {
    SceneProblem problem = loadInvalidScene(toStream(formatLevel("/*" + "text\n".repeat(100_000))));
    assertThat(problem.toString()).contains("line 2", "opens in or after this line");
  }

  @Test
  void namesALegacyEncodingAtTheEndOfALine() {
    byte[] bytes = formatLevel("// café\n{}").getBytes(StandardCharsets.ISO_8859_1);
    assertThat(loadInvalidScene(new ByteArrayInputStream(bytes)).reason()).contains("not UTF-8");
  }

  @Test
  void namesTheLineInAUtf16File() {
    byte[] bytes = formatLevel("{\"disabled\": True}").getBytes(StandardCharsets.UTF_16);
    assertThat(loadInvalidScene(new ByteArrayInputStream(bytes)).toString())
        .contains("line 3", "Expected a value", "found True.");
  }

  @ParameterizedTest
  @CsvSource({
    "0xFF, 255",
    "-0x10, -16",
    "0X1e5, 485",
    "0x10000000000000000, 18446744073709551616",
    ".5, 0.5",
    "-.5, -0.5",
    "5., 5",
    "+5, 5",
    "+.5e1, 5",
    "+Infinity, Infinity",
    "\"+Infinity\", Infinity",
    "-INF, -Infinity"
  })
  void readsFloatingPointNotations(String text, double expected) {
    Scalars scalars = loadScalars("single: " + text + ", precise: " + text);
    assertThat(scalars.single()).isEqualTo((float) expected);
    assertThat(scalars.precise()).isEqualTo(expected);
  }

  @ParameterizedTest
  @CsvSource({
    "0xFF, 255",
    "-0x10, -16",
    "+5, 5",
    "5., 5",
    ".5e1, 5",
    "0x7fffffffffffffff, 9223372036854775807",
    "0xFFFFFFFF, 4294967295"
  })
  void readsIntegerNotations(String text, long expected) {
    assertThat(loadScalars("big: " + text).big()).isEqualTo(expected);
  }

  @Test
  void readsSingleQuotesAndUnquotedKeys() {
    assertThat(loadScalars("text: 'a \"b\" é'").text()).isEqualTo("a \"b\" é");
  }

  private static Scalars loadScalars(String fields) {
    String text = formatLevel("{\"components\": {\"scalars\": {" + fields + "}}}");
    return loadFromString(createWorld(), text).get(1).get(Scalars.class);
  }

  private static SceneProblem loadInvalidScene(InputStream in) {
    return catchThrowableOfType(SceneException.class, () -> Scenes.load(createWorld(), in))
        .problem();
  }
}
