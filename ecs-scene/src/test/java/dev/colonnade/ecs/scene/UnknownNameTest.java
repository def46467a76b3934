package dev.colonnade.ecs.scene;

import static dev.colonnade.ecs.scene.Fixtures.createWorld;
import static dev.colonnade.ecs.scene.Fixtures.formatScene;
import static dev.colonnade.ecs.scene.Fixtures.loadFromString;
import static dev.colonnade.ecs.scene.Fixtures.toStream;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.colonnade.ecs.World;
import dev.colonnade.ecs.scene.Fixtures.Ticket;
import dev.colonnade.ecs.scene.Fixtures.Unsaved;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class UnknownNameTest {
  private final World world = createWorld();

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      quoteCharacter = '`',
      textBlock =
          """
          'components': {'positon': {}}                  | Did you mean "position"?
          'components': {'Position': {}}                 | Did you mean "position"?
          'components': {'ticket': {}}                   | Did you mean "game:pass"?
          'components': {'scalars': {'presice': 1}}      | Did you mean "precise"?
          'components': {'position': {'X': 1}}           | Did you mean "x"?
          'components': {'mood': {'now': 'angry'}}       | Did you mean "ANGRY"?
          'components': {'custom': {'data': {'$entiy': 1}}} | Did you mean "$entity"?
          'componets': {}                                | Did you mean "components"?
          'id': 'guard', 'parent': 'gaurd'               | Did you mean "guard"?
          'components': {'unsaved': {}}                  | Unsaved is not @Saved
          'components': {'rules': {}}                    | Rules is a resource
          'components': {'disabled': true}               | Write "disabled" as a key of the entity
          'components': {'Disabled': {}}                 | Write "disabled" as a key of the entity
          'components': {'childOf': {}}                  | Write "parent" as a key of the entity
          'sources': {'position': []}                    | Position is not a @Relation
          """)
  void errorNamesTheNearestNameOrTheCause(String entity, String expected) {
    world.serialKey(Ticket.class, "game:pass");
    world.spawn(new Unsaved(1));
    assertThatThrownBy(() -> loadFromString(world, formatScene("{" + entity + "}")))
        .hasMessageContaining(expected)
        .hasMessageNotContainingAny("world.register", "loadLenient");
  }

  @Test
  void errorNamesAnUnsavedComponentThatNoEntityHas() {
    world.register(Fixtures_UnsavedType.INSTANCE);
    assertThatThrownBy(() -> loadFromString(world, formatScene("{'components': {'unsaved': {}}}")))
        .hasMessageContaining("Unsaved is not @Saved");
  }

  @Test
  void errorWithoutANearNameListsThePossibleCauses() {
    assertThatThrownBy(() -> loadFromString(world, formatScene("{'components': {'wings': {}}}")))
        .hasMessageContainingAll("Known: bag", "@Saved", "world.register", "@Alias", "loadLenient");
  }

  @Test
  void errorNamesATransientField() {
    assertThatThrownBy(
            () -> loadFromString(world, formatScene("{'components': {'shape': {'cache': 1}}}")))
        .hasMessageContaining("The field is @Transient");
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "'entities': [{'components': {'wings': {}, 'frozen': {}, 'wings': {}}}]",
        "'entities': [{'components': {'position': {'z': [], 'z': 2}}}]",
        "'entities': [{'components': {'wings': [{'span': 1, 'span': 2}]}}]",
        "'entities': [{'components': {'mood': {'next': {'SAD': 'CALM', 'SAD': 'CALM'}}}}]",
        "'entities': [{'components': {'mood': {'next': [['SAD', 'CALM'], ['SAD', 'CALM']]}}}]",
        "'entities': [{'sources': {'hates': [], 'hates': []}}]",
        "'resources': {'weather': {}, 'weather': {}}"
      })
  void lenientLoadRejectsARepeatedUnknownKey(String content) {
    assertThatThrownBy(
            () -> Scenes.loadLenient(world, toStream("{'version': 1, " + content + "}"), _ -> {}))
        .isInstanceOf(SceneException.class)
        .hasMessageContaining("twice");
  }

  @Test
  void lenientLoadAcceptsOneUnknownKeyInSeveralObjects() {
    String entity = "{'components': {'z': [{'z': {'z': 1}}, {'z': 2}], 'position': {'z': 1}}}";
    List<SceneProblem> dropped = new ArrayList<>();
    Scenes.loadLenient(world, toStream(formatScene(entity, entity)), dropped::add);
    assertThat(dropped)
        .extracting(SceneProblem::field)
        .containsExactly("z", "position.z", "z", "position.z");
  }
}
