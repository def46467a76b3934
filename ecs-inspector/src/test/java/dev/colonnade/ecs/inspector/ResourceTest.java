package dev.colonnade.ecs.inspector;

import static org.assertj.core.api.Assertions.assertThat;

import dev.colonnade.ecs.annotation.ShowInEditor;
import dev.colonnade.ecs.inspector.TestComponents.Credentials;
import dev.colonnade.ecs.inspector.TestComponents.Gravity;
import dev.colonnade.ecs.inspector.TestComponents.Mood;
import dev.colonnade.ecs.inspector.TestComponents.Score;
import java.util.Map;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import tools.jackson.databind.JsonNode;

class ResourceTest extends RunningWorldFixture {
  @ShowInEditor
  enum Difficulty {
    EASY,
    HARD {}
  }

  private final Score score = new Score();

  @BeforeEach
  void setResources() {
    game.runBetweenFrames(() -> {
      world.setResource(new Credentials("swordfish"));
      world.setResource(new Gravity(10, Mood.CALM));
      world.setResource(score);
    });
  }

  private ApiClient.ApiResponse editResource(Class<?> type, String field, String value) {
    return client.sendPost(
        "api/edit-resource",
        Map.of(
            "id",
            type.getName(),
            "valueType",
            type.getSimpleName(),
            "field",
            field,
            "value",
            value));
  }

  @Test
  void aHiddenResourceShowsOnlyItsName() {
    JsonNode resources = client.sendGet("api/resources").requireOk();
    assertThat(resources)
        .extracting(resource -> resource.get("name").asString())
        .containsExactly("Gravity", "Score", "Credentials");
    assertThat(resources.findValuesAsString("value")).containsExactly("10.0", "CALM", "one", "7");
    assertThat(resources.toString()).doesNotContain("swordfish", "password");
    editResource(Credentials.class, "password", "").assertRejected(403, "@ShowInEditor");
  }

  @Test
  void aRecordIsReplacedThroughItsConstructor() {
    editResource(Gravity.class, "strength", "2.5").requireOk();
    editResource(Gravity.class, "strength", "-1").assertRejected(400, "Gravity cannot be negative");
    editResource(Gravity.class, "mood", "SAD").assertRejected(400, "CALM, ANGRY");
    game.runBetweenFrames(
        () -> assertThat(world.resource(Gravity.class)).isEqualTo(new Gravity(2.5f, Mood.CALM)));
  }

  @Test
  void anObjectIsModifiedInPlaceExceptForItsFinalFields() {
    editResource(Score.class, "points", "9007199254740993").requireOk();
    editResource(Score.class, "player", "two").assertRejected(400, "no editable field player");
    game.runBetweenFrames(() -> assertThat(score.points).isEqualTo(9007199254740993L));
  }

  @Test
  void anEnumConstantIsReplaced() {
    game.runBetweenFrames(() -> world.setResource(Difficulty.class, Difficulty.HARD));
    editResource(Difficulty.class, "value", "EASY").requireOk();
    game.runBetweenFrames(
        () -> assertThat(world.resource(Difficulty.class)).isEqualTo(Difficulty.EASY));
  }

  @Test
  void anEditForARemovedResourceOrAnotherValueTypeIsRejected() {
    client
        .sendPost(
            "api/edit-resource",
            Map.of(
                "id", Score.class.getName(), "valueType", "Bonus", "field", "points", "value", "1"))
        .assertRejected(409, "no longer a Bonus");
    game.runBetweenFrames(() -> world.removeResource(Score.class));
    editResource(Score.class, "points", "1").assertRejected(404, "no resource");
  }
}
