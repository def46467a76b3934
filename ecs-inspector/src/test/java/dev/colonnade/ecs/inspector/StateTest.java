package dev.colonnade.ecs.inspector;

import static org.assertj.core.api.Assertions.assertThat;

import dev.colonnade.ecs.Entity;
import dev.colonnade.ecs.inspector.TestComponents.InGame;
import dev.colonnade.ecs.inspector.TestComponents.Menu;
import dev.colonnade.ecs.inspector.TestComponents.Paused;
import dev.colonnade.ecs.inspector.TestComponents.Playing;
import dev.colonnade.ecs.inspector.TestComponents.Screen;
import dev.colonnade.ecs.inspector.TestComponents.Session;
import dev.colonnade.ecs.inspector.TestComponents.SignedIn;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;
import tools.jackson.databind.JsonNode;

class StateTest extends RunningWorldFixture {
  private static final String SCREEN = Screen.class.getName();

  private ApiClient.ApiResponse enterState(
      Class<?> state, Class<?> record, Map<String, String> fields) {
    return client.sendPost(
        "api/set-state", Map.of("id", state.getName(), "type", record.getName(), "fields", fields));
  }

  private ApiClient.ApiResponse editState(Class<?> state, String valueType, String field) {
    return client.sendPost(
        "api/edit-state",
        Map.of("id", state.getName(), "valueType", valueType, "field", field, "value", "4"));
  }

  private Screen getScreen() {
    return game.callWithWorld(_ -> world.state(Screen.class));
  }

  @Test
  void aStateWithoutAValueListsItsRecordsAndCanBeEntered() {
    game.runBetweenFrames(() -> world.register(TestComponents_ScreenType.INSTANCE));
    JsonNode state = client.sendGet("api/resources").requireOk().get(0);
    assertThat(state.get("valueType").asString()).isEmpty();
    assertThat(state.get("stateTypes").findValuesAsString("name"))
        .containsExactlyInAnyOrder("Menu", "Playing", "Paused");
    editState(Screen.class, "Playing", "level").assertRejected(409, "no longer a Playing");
    enterState(Screen.class, Playing.class, Map.of("level", "2")).requireOk();
    assertThat(getScreen()).isEqualTo(new Playing(2));
  }

  @Test
  void aTransitionKeepsFieldsOfTheSameNameAndFollowsTheStatesRules() {
    Entity wall =
        game.callWithWorld(_ -> {
          world.setState(new Playing(3));
          return world.spawn().despawnOnExit(InGame.class);
        });
    enterState(Screen.class, Paused.class, Map.of("reason", "tea")).requireOk();
    assertThat(getScreen()).isEqualTo(new Paused(3, "tea"));
    editState(Screen.class, "Playing", "level").assertRejected(409, "no longer a Playing");
    editState(Screen.class, "Paused", "level").requireOk();
    assertThat(getScreen()).isEqualTo(new Paused(4, "tea"));
    game.runBetweenFrames(() -> assertThat(wall.isAlive()).isTrue());

    enterState(Screen.class, SignedIn.class, Map.of()).assertRejected(404, "has no record");
    client
        .sendPost("api/set-state", Map.of("id", SCREEN, "type", Menu.class.getName(), "fields", 1))
        .assertRejected(400, "as an object");
    enterState(Screen.class, Menu.class, Map.of()).requireOk();
    game.runBetweenFrames(() -> assertThat(wall.isAlive()).isFalse());
  }

  @Test
  void aHiddenStateShowsOnlyTheNameOfItsInterface() {
    game.runBetweenFrames(() -> world.setState(new SignedIn("swordfish")));
    assertThat(client.sendGet("api/resources").body())
        .contains("Session")
        .doesNotContain("SignedIn", "swordfish");
    client
        .sendGet(
            "api/state-form?id=" + Session.class.getName() + "&type=" + SignedIn.class.getName())
        .assertRejected(403, "@ShowInEditor");
    enterState(Session.class, SignedIn.class, Map.of()).assertRejected(403, "@ShowInEditor");
    for (String valueType : List.of("SignedIn", "SignedOut")) {
      editState(Session.class, valueType, "token").assertRejected(403, "@ShowInEditor");
    }
  }
}
