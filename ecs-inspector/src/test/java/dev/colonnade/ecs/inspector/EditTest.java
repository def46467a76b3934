package dev.colonnade.ecs.inspector;

import static dev.colonnade.ecs.inspector.RunningWorld.formatId;
import static org.assertj.core.api.Assertions.assertThat;

import dev.colonnade.ecs.Entity;
import dev.colonnade.ecs.annotation.Changed;
import dev.colonnade.ecs.annotation.Query;
import dev.colonnade.ecs.inspector.TestComponents.AllFieldTypes;
import dev.colonnade.ecs.inspector.TestComponents.Follows;
import dev.colonnade.ecs.inspector.TestComponents.Health;
import dev.colonnade.ecs.inspector.TestComponents.Mood;
import dev.colonnade.ecs.inspector.TestComponents.Name;
import dev.colonnade.ecs.inspector.TestComponents.Payload;
import dev.colonnade.ecs.inspector.TestComponents.Position;
import dev.colonnade.ecs.inspector.TestComponents.Secret;
import java.util.ArrayList;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import tools.jackson.databind.JsonNode;

class EditTest extends RunningWorldFixture {
  private final Entity entity =
      game.callWithWorld(_ -> world.spawn(new Health(5)).add(AllFieldTypes.class));

  private JsonNode findField(Entity owner, String name) {
    return client.getEntity(formatId(owner)).findParents("editor").stream()
        .filter(field -> field.get("name").asString().equals(name))
        .findFirst()
        .orElseThrow();
  }

  @Test
  void everyKindOfFieldIsWrittenAndReadBackExactly() {
    Map<String, String> values = new LinkedHashMap<>();
    values.put("flag", "true");
    values.put("byteValue", "-128");
    values.put("shortValue", "32767");
    values.put("count", "-7");
    values.put("longValue", "9007199254740993");
    values.put("floatValue", "0.1");
    values.put("doubleValue", "1.0E-300");
    values.put("letter", " ");
    values.put("text", " <b>é\n😀 ");
    values.put("mood", "ANGRY");
    values.put("target", formatId(entity));
    values.forEach(
        (name, value) -> client.editField(entity, AllFieldTypes.class, name, value).requireOk());

    AllFieldTypes actual = game.callWithWorld(_ -> entity.get(AllFieldTypes.class));
    assertThat(actual)
        .isEqualTo(
            new AllFieldTypes(
                true,
                (byte) -128,
                (short) 32767,
                -7,
                9007199254740993L,
                0.1f,
                1e-300,
                ' ',
                " <b>é\n😀 ",
                Mood.ANGRY,
                entity,
                null));
    values.forEach((name, value) ->
        assertThat(findField(entity, name).get("value").stringValue()).isEqualTo(value));
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          byteValue   | 128                 | from -128 to 127
          count       | 1.5                 | an integer
          count       | ''                  | an integer
          longValue   | 9223372036854775808 | to 9223372036854775807
          floatValue  | 1,5                 | a decimal point
          floatValue  | 1e39                | too large for a float
          doubleValue | 1e309               | too large for a double
          floatValue  | 1e-60               | too small for a float
          doubleValue | -0.01e-400          | too small for a double
          flag        | yes                 | false, true
          letter      | ab                  | one character
          mood        | HAPPY               | CALM, ANGRY
          target      | hero                | not an entity id
          items       | []                  | read-only
          absent      | 1                   | has no field absent
          """)
  void aBadValueIsRejectedWithTheReasonAndChangesNothing(
      String field, String value, String reason) {
    AllFieldTypes before = game.callWithWorld(_ -> entity.get(AllFieldTypes.class));
    client.editField(entity, AllFieldTypes.class, field, value).assertRejected(400, reason);
    game.runBetweenFrames(() -> assertThat(entity.get(AllFieldTypes.class)).isEqualTo(before));
  }

  @Test
  void onlyAReferenceFieldAcceptsNull() {
    for (String name : List.of("text", "mood")) {
      client.editField(entity, AllFieldTypes.class, name, null).requireOk();
      assertThat(findField(entity, name).get("value").isNull()).isTrue();
    }
    client
        .editField(entity, AllFieldTypes.class, "count", null)
        .assertRejected(400, "cannot be null");
  }

  @Test
  void zeroWithAnExponentIsNotAnUnderflow() {
    assertThat(
            client
                .editField(entity, AllFieldTypes.class, "floatValue", "-0.0e-60")
                .requireOk()
                .get("value")
                .asString())
        .isEqualTo("-0.0");
  }

  @Test
  void anUnpairedSurrogateIsSentUnchanged() {
    assertThat(formatPayload("a\uD83Db")).isEqualTo("a\uD83Db");
  }

  @Test
  void spacesAroundANumberAreIgnored() {
    client.editField(entity, Health.class, "points", " +12 ").requireOk();
    game.runBetweenFrames(() -> assertThat(entity.get(Health.class)).isEqualTo(new Health(12)));
  }

  @Query
  interface ChangedHealth {
    @Changed
    TestComponents_HealthView health();
  }

  private final EditTest_ChangedHealthQuery changedHealth =
      game.callWithWorld(EditTest_ChangedHealthQuery::of);

  private int countChangedRows() {
    List<Object> rows = new ArrayList<>();
    game.runBetweenFrames(() -> changedHealth.forEach(rows::add));
    return rows.size();
  }

  @Test
  void onlyAnAcceptedEditCountsAsAChange() {
    assertThat(countChangedRows()).isOne();
    client.getEntity(formatId(entity));
    client
        .editField(entity, Health.class, "points", "-1")
        .assertRejected(400, "Health cannot be negative.");
    assertThat(findField(entity, "points").get("value").asString()).isEqualTo("5");
    assertThat(countChangedRows()).isZero();
    client.editField(entity, Health.class, "points", "1").requireOk();
    assertThat(countChangedRows()).isOne();
  }

  @Test
  void anEntityFieldAcceptsALiveEntityOrNull() {
    Entity despawned = game.spawnEntity();
    client
        .editField(entity, AllFieldTypes.class, "target", "Entity " + formatId(despawned))
        .requireOk();
    client.editField(entity, AllFieldTypes.class, "target", "").requireOk();
    assertThat(findField(entity, "target").get("value").isNull()).isTrue();
    game.runBetweenFrames(despawned::despawn);
    client
        .editField(entity, AllFieldTypes.class, "target", formatId(despawned))
        .assertRejected(404, "not alive");
  }

  @Test
  void aRelationIsRetargetedByItsOwnRules() {
    Entity other = game.spawnEntity();
    Entity follower = game.spawnEntity(new Follows(entity));
    client.editField(follower, Follows.class, "leader", formatId(other)).requireOk();
    client
        .editField(follower, Follows.class, "leader", formatId(follower))
        .assertRejected(400, "cycle");
    client.editField(follower, Follows.class, "leader", "").assertRejected(400, "null");
    game.runBetweenFrames(() -> {
      assertThat(other.sources(Follows.class)).containsExactly(follower);
      assertThat(entity.sources(Follows.class)).isEmpty();
    });
  }

  @Test
  void anEditDoesNotReachTheEntityThatReusesAnIndex() {
    game.runBetweenFrames(entity::despawn);
    Entity replacement = game.spawnEntity(new Health(9));
    client.editField(entity, Health.class, "points", "1").assertRejected(404, "not alive");
    client.editField(replacement, Position.class, "x", "1").assertRejected(404, "has no");
    game.runBetweenFrames(() -> assertThat(replacement.get(Health.class)).isEqualTo(new Health(9)));
  }

  @Test
  void aComponentThatDidNotOptInShowsItsNameOnly() {
    Entity hidden = game.spawnEntity(new Secret("swordfish", 424242));
    JsonNode detail = client.getEntity(formatId(hidden));
    assertThat(detail.at("/components/0/name").asString()).isEqualTo("secret");
    assertThat(detail + client.sendGet("api/entities").body())
        .doesNotContain("swordfish", "424242", "code");
    assertThat(client.searchEntities("swordfish")).isEmpty();
    client.editField(hidden, Secret.class, "code", "1").assertRejected(403, "showInEditor");
    game.runBetweenFrames(() -> assertThat(hidden.get(Secret.class).code()).isEqualTo(424242));
  }

  @Test
  void aTruncatedStringIsReadOnly() {
    Entity longNamed = game.spawnEntity(new Name("a".repeat(1_000_000)));
    assertThat(findField(longNamed, "text").get("value").asString()).hasSize(4097).endsWith("…");
    client.editField(longNamed, Name.class, "text", "a").assertRejected(400, "read-only");
    client
        .editField(entity, AllFieldTypes.class, "text", "a".repeat(4097))
        .assertRejected(400, "at most 4096");
  }

  private String formatPayload(Object value) {
    return findField(game.spawnEntity(new Payload(value)), "value").get("value").asString();
  }

  @Test
  void otherValuesAreFormattedWithinLimits() {
    List<Object> cycle = new ArrayList<>();
    cycle.add(cycle);
    Object broken =
        new Object() {
          @Override
          public String toString() {
            throw new IllegalStateException();
          }
        };
    assertThat(formatPayload(Map.of("a", new int[] {1, 2}))).isEqualTo("[a=[1, 2]]");
    assertThat(formatPayload(Collections.nCopies(1_000_000_000, 0)))
        .endsWith("0, … 999999980 more]");
    assertThat(formatPayload(cycle)).isEqualTo("[[[[… 1 more]]]]");
    assertThat(formatPayload(broken)).isEqualTo("(cannot be shown: IllegalStateException)");
  }
}
