package dev.colonnade.ecs.scene;

import static dev.colonnade.ecs.scene.Fixtures.createWorld;
import static dev.colonnade.ecs.scene.Fixtures.formatScene;
import static dev.colonnade.ecs.scene.Fixtures.loadFromString;
import static dev.colonnade.ecs.scene.Fixtures.readSample;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.catchThrowableOfType;
import static org.assertj.core.api.Assertions.entry;

import dev.colonnade.ecs.World;
import dev.colonnade.ecs.scene.Fixtures.Frozen;
import dev.colonnade.ecs.scene.Fixtures.Rules;
import dev.colonnade.ecs.spi.Backend;
import java.io.ByteArrayInputStream;
import java.nio.charset.StandardCharsets;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.Arguments;
import org.junit.jupiter.params.provider.MethodSource;

class InvalidFileTest {
  private static Arguments createComponentCase(String components, String field, String reason) {
    return Arguments.of(
        formatScene("{'id': 'ok'}", "{'components': {" + components + "}, 'id': 'bad'}"),
        3,
        "bad",
        field,
        reason);
  }

  private static Arguments createFileCase(
      String text, int line, String entity, String field, String reason) {
    return Arguments.of(text.replace('\'', '"'), line, entity, field, reason);
  }

  static Stream<Arguments> createInvalidFiles() {
    return Stream.of(
        createComponentCase(
            "'position': {'x': '1'}",
            "position.x",
            "Expected a number, but found the string \"1\""),
        createComponentCase("'position': {'x': null}", "position.x", "found null"),
        createComponentCase("'position': {'x': 1e39}", "position.x", "range of a float"),
        createComponentCase("'position': [1, 2]", "position", "Expected an object"),
        createComponentCase("'position': {'z': 1}", "position.z", "Known: x, y"),
        createComponentCase("'position': {'x': 1, 'x': 2}", "position.x", "twice"),
        createComponentCase("'name': {'text': null, 'caption': 'b'}", "name.caption", "twice"),
        createComponentCase("'name': {}, 'position': {}, 'label': {}", "label", "twice"),
        createComponentCase("'java.lang.String': {}", "java.lang.String", "No saved component"),
        createComponentCase("'rules': {}", "rules", "No saved component"),
        createComponentCase("'scalars': {'tiny': 128}", "scalars.tiny", "from -128 to 127"),
        createComponentCase("'scalars': {'whole': 1.5}", "scalars.whole", "whole number"),
        createComponentCase("'scalars': {'whole': NaN}", "scalars.whole", "whole number"),
        createComponentCase(
            "'scalars': {'big': 9223372036854775808}", "scalars.big", "whole number"),
        createComponentCase("'scalars': {'big': 1e999999999}", "scalars.big", "whole number"),
        createComponentCase("'scalars': {'big': 1e-999999999}", "scalars.big", "whole number"),
        createComponentCase(
            "'scalars': {'precise': 1e309}", "scalars.precise", "range of a double"),
        createComponentCase("'scalars': {'letter': 'ab'}", "scalars.letter", "one char"),
        createComponentCase("'scalars': {'flag': 1}", "scalars.flag", "true or false"),
        createComponentCase("'mood': {'now': 'calm'}", "mood.now", "Did you mean \"CALM\"?"),
        createComponentCase(
            "'bag': {'items': [{}, {'owner': 'nobody'}]}", "bag.items[1].owner", "\"nobody\""),
        createComponentCase("'bag': {'named': {'a': null, 'a': 'ok'}}", "bag.named.a", "twice"),
        createComponentCase("'bag': {'threat': [['ok']]}", "bag.threat[0]", "the end of the array"),
        createComponentCase("'bag': {'grid': [[null]]}", "bag.grid[0][0]", "found null"),
        createComponentCase("'custom': {'data': {'$class': 'a.B'}}", "custom.data.$class", "tag"),
        createComponentCase("'ticket': {'code': 'x'}", "ticket.code", "The codec threw"),
        createComponentCase("'even': {'value': 3}", "even", "3 is odd"),
        createComponentCase("'shape': {'scale': null}", null, "scale"),
        createComponentCase("'likes': {'other': null}", "likes.other", "needs a target"),
        createComponentCase("'follows': {}", "follows.leader", "needs a target"),
        createComponentCase("'follows': {'leader': 'bad'}", "follows.leader", "cycle"),
        createFileCase(
            formatScene("{'id': 1, 'parent': 2}"), 2, "1", "parent", "No entity in the file"),
        createFileCase(
            formatScene("{'parent': 1}", "{'id': 1, 'parent': 2}", "{'id': 2, 'parent': 1}"),
            3,
            "1",
            "parent",
            "cycle"),
        createFileCase(formatScene("{'id': 1}", "{'id': '1'}"), 3, "1", "id", "line 2"),
        createFileCase(formatScene("{'id': -1}"), 2, "#1", "id", "from 0"),
        createFileCase(
            formatScene("{}", "{'position': {}}"), 3, "#2", "position", "go in \"components\""),
        createFileCase(
            formatScene("{'disabled': true, 'disabled': true}"), 2, "#1", "disabled", "twice"),
        createFileCase(
            formatScene("{'id': 1, 'sources': {'likes': [2]}}", "{'id': 2}"),
            2,
            "1",
            "sources.likes",
            "no such relation"),
        createFileCase(
            formatScene(
                "{'id': 1, 'sources': {'likes': [1, 1]}, 'components': {'likes': {'other': 1}}}"),
            2,
            "1",
            "sources.likes",
            "twice"),
        createFileCase(formatScene("3"), 2, "#1", null, "an entity"),
        createFileCase(
            "{'version': 1, 'resources': {'rules': {}, 'budget': {}},\n'entities': [{'components': {'likes': {}}}]}",
            2,
            "#1",
            "likes.other",
            "needs a target"),
        createFileCase(
            "{'version': 1, 'entities': [\n{'id': 4, 'components': {'position': {'x': 1",
            2,
            "4",
            "position.x",
            "ends too early"),
        createFileCase(
            formatScene("{'id': 4, 'components': {'position': {'x': 1 'y': 2}}}"),
            2,
            "4",
            "position.x",
            "comma"),
        createFileCase("{'version': 3}", 1, null, "version", "newer release"),
        createFileCase(
            "{'entities': [{'shiny': 1}],\n'version': 3}", 2, null, "version", "newer release"),
        createFileCase("{'entities': []}", 1, null, "version", "no version"),
        createFileCase("{'version': 1, 'version': 1}", 1, null, "version", "twice"),
        createFileCase("{'version': 1, 'entitys': []}", 1, null, "entitys", "no such key"),
        createFileCase("{'version': 1}\n{}", 2, null, null, "end of the file"),
        createFileCase("", 1, null, null, "Expected a scene"));
  }

  @ParameterizedTest
  @MethodSource("createInvalidFiles")
  void isRejectedWithItsLocationAndLeavesTheWorldUnchanged(
      String text, int line, String entity, String field, String reason) {
    World world = createWorld();
    Rules rules = new Rules(3, world.spawn(new Frozen()));
    world.setResource(rules);
    long checksum = world.checksum();

    SceneProblem problem = loadInvalidScene(world, text);

    assertThat(problem).isEqualTo(new SceneProblem(line, entity, field, problem.reason()));
    assertThat(problem.reason()).contains(reason);
    assertThat(world.checksum()).isEqualTo(checksum);
    assertThat(Backend.of(world).getResources()).containsExactly(entry(Rules.class, rules));
    assertThat((int) world.spawn().id()).isEqualTo(1);
  }

  private static SceneProblem loadInvalidScene(World world, String text) {
    return catchThrowableOfType(SceneException.class, () -> loadFromString(world, text)).problem();
  }

  @Test
  void defaultsErrorNamesTheMissingResource() {
    assertThatThrownBy(
            () -> loadFromString(createWorld(), formatScene("{'components': {'health': {}}}")))
        .hasMessageContaining("line 2, entity #1, field health: ")
        .hasMessageContaining("no resource Rules");
  }

  @Test
  void errorNamesALegacyEncoding() {
    byte[] latin1Bytes = readSample("by-hand.json").getBytes(StandardCharsets.ISO_8859_1);
    assertThatThrownBy(() -> Scenes.load(createWorld(), new ByteArrayInputStream(latin1Bytes)))
        .hasMessageContainingAll("line 5", "not UTF-8");
  }

  @Test
  void rejectsInputOverALimitWithAShortMessage() {
    for (String data :
        List.of(
            "[".repeat(100_000),
            "1".repeat(1_001),
            "'" + "a".repeat(20_000_001) + "'",
            "{'" + "k".repeat(50_001) + "': 1}")) {
      SceneProblem problem =
          loadInvalidScene(
              createWorld(), formatScene("{'components': {'custom': {'data': " + data + "}}}"));
      assertThat(problem.toString())
          .contains("line 2", "custom.data", "exceeds a limit")
          .hasSizeLessThan(300);
    }
  }
}
