package dev.colonnade.ecs.inspector;

import static dev.colonnade.ecs.inspector.RunningWorld.formatId;
import static org.assertj.core.api.Assertions.assertThat;

import dev.colonnade.ecs.Entity;
import dev.colonnade.ecs.inspector.TestComponents.Badge;
import dev.colonnade.ecs.inspector.TestComponents.Burning;
import dev.colonnade.ecs.inspector.TestComponents.Holds;
import dev.colonnade.ecs.inspector.TestComponents.Name;
import dev.colonnade.ecs.inspector.TestComponents.Poisoned;
import dev.colonnade.ecs.inspector.TestComponents.Spies;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;
import tools.jackson.databind.JsonNode;

class SparseAndLinkTest extends RunningWorldFixture {
  private static final String HOLDS = Holds.class.getName();

  private final Entity sword = game.spawnEntity(new Name("sword"));
  private final Entity shield = game.spawnEntity(new Name("shield"));
  private final Entity hero =
      game.spawnEntity(new Holds(sword, 1, "sharp"), new Holds(shield, 2, "round"));

  private List<Holds> getLinks() {
    return game.callWithWorld(_ -> hero.getAll(Holds.class));
  }

  private ApiClient.ApiResponse editLink(Entity target, String field, String value) {
    return client.sendCommand(
        "edit",
        hero,
        "component",
        HOLDS,
        "target",
        formatId(target),
        "field",
        field,
        "value",
        value);
  }

  private ApiClient.ApiResponse addLink(Map<String, String> fields) {
    return client.sendCommand("add", hero, "component", HOLDS, "fields", fields);
  }

  @Test
  void aSparseComponentIsShownSearchedEditedRemovedAndAdded() {
    game.runBetweenFrames(() -> sword.set(new Burning(3, "dragon")));
    assertThat(client.getEntity(formatId(sword)).at("/components/0/sparse").asBoolean()).isTrue();
    assertThat(client.searchEntities("burning")).containsExactly(formatId(sword));
    assertThat(client.searchEntities("DRAG")).containsExactly(formatId(sword));
    assertThat(client.searchEntities("name !burning")).containsExactly(formatId(shield));

    client.editField(sword, Burning.class, "seconds", "1.5").requireOk();
    game.runBetweenFrames(
        () -> assertThat(sword.get(Burning.class)).isEqualTo(new Burning(1.5f, "dragon")));
    client.sendCommand("remove", sword, "component", Burning.class.getName()).requireOk();
    client.sendCommand("add", shield, "component", Burning.class.getName()).requireOk();
    assertThat(client.searchEntities("burning")).containsExactly(formatId(shield));
  }

  @Test
  void theTablesIncludeSparseValuesAndLinks() {
    game.runBetweenFrames(() -> sword.set(new Burning(3, "dragon")));
    assertThat(client.sendGet("api/tables").requireOk().at("/page/items"))
        .extracting(
            table -> table.get("kind").asString() + table.get("components") + table.get("size"))
        .contains("SPARSE[\"burning\"]1", "LINKS[\"holds\"]2");
  }

  @Test
  void linksAreFoundByTargetAndByText() {
    Entity thief = game.spawnEntity(new Holds(shield, 1, "stolen"));
    assertThat(client.searchEntities("->" + formatId(sword))).containsExactly(formatId(hero));
    assertThat(client.searchEntities("->" + formatId(shield)))
        .containsExactly(formatId(hero), formatId(thief));
    assertThat(client.searchEntities("stolen ->" + formatId(shield)))
        .containsExactly(formatId(thief));
    assertThat(client.searchEntities("->" + formatId(hero))).isEmpty();
  }

  @Test
  void oneLinkIsEditedRetargetedAndRemoved() {
    editLink(shield, "count", "5").requireOk();
    editLink(shield, "count", "0").assertRejected(400, "count must be positive");
    editLink(shield, "item", formatId(sword)).assertRejected(409, "already has");
    editLink(shield, "item", "").assertRejected(400, "null");
    assertThat(getLinks())
        .containsExactly(new Holds(sword, 1, "sharp"), new Holds(shield, 5, "round"));

    Entity bow = game.spawnEntity();
    editLink(sword, "item", formatId(bow)).requireOk();
    editLink(sword, "count", "2").assertRejected(404, "has no holds link");
    client.sendCommand("remove", hero, "component", HOLDS, "target", formatId(shield)).requireOk();
    assertThat(getLinks()).containsExactly(new Holds(bow, 1, "sharp"));
    client.editField(hero, Holds.class, "count", "2").assertRejected(400, "Select a link");
    client.sendCommand("remove", hero, "component", HOLDS).requireOk();
    assertThat(getLinks()).isEmpty();
  }

  @Test
  void aLinkIsAddedWithItsFieldsAndNeverOverwritesAnother() {
    Entity bow = game.spawnEntity();
    addLink(Map.of("item", formatId(sword), "count", "9")).assertRejected(409, "already has");
    addLink(Map.of("item", formatId(bow))).assertRejected(400, "count must be positive");
    addLink(Map.of("item", "bow", "count", "1")).assertRejected(400, "item: ");
    addLink(Map.of("weight", "1")).assertRejected(400, "has no field weight");
    addLink(Map.of("item", formatId(bow), "count", "3")).requireOk();
    assertThat(getLinks())
        .containsExactly(
            new Holds(sword, 1, "sharp"), new Holds(shield, 2, "round"), new Holds(bow, 3, ""));
  }

  @Test
  void linksArePagedInOrder() {
    List<String> expectedTargets = new ArrayList<>(List.of(formatId(sword), formatId(shield)));
    for (int index = 0; index < 118; index++) {
      Entity item = game.spawnEntity();
      game.runBetweenFrames(() -> hero.set(new Holds(item, 1, "")));
      expectedTargets.add(formatId(item));
    }
    List<String> targets = new ArrayList<>();
    for (int offset : List.of(0, 50, 5000)) {
      JsonNode page =
          client
              .getEntity(formatId(hero) + "&links:" + HOLDS + "=" + offset)
              .at("/components/0/links");
      assertThat(page.get("total").asInt()).isEqualTo(120);
      targets.addAll(page.findValuesAsString("target"));
    }
    assertThat(targets).isEqualTo(expectedTargets);
  }

  @Test
  void editingAnIndexedFieldUpdatesItsIndex() {
    Entity first = game.spawnEntity(new Badge(1));
    Entity second = game.spawnEntity(new Badge(2));
    client.editField(first, Badge.class, "number", "3").requireOk();
    assertThat(client.editField(second, Badge.class, "number", "3").status()).isEqualTo(400);
    client.editField(second, Badge.class, "number", "1").requireOk();
  }

  @Test
  void hiddenSparseValuesAndLinksAreNotReachable() {
    Entity spy = game.spawnEntity(new Spies(sword, "swordfish"), new Poisoned("hemlock"));
    String spies = Spies.class.getName();
    assertThat(client.getEntity(formatId(spy)).toString())
        .contains("spies", "poisoned")
        .doesNotContain("swordfish", "hemlock", formatId(sword));
    assertThat(client.searchEntities("swordfish")).isEmpty();
    assertThat(client.searchEntities("hemlock")).isEmpty();
    assertThat(client.searchEntities("->" + formatId(sword))).containsExactly(formatId(hero));
    // The response is the same whether or not the link exists.
    for (Entity target : List.of(sword, shield)) {
      for (String command : List.of("remove", "watch", "edit")) {
        client
            .sendCommand(
                command,
                spy,
                "component",
                spies,
                "target",
                formatId(target),
                "enabled",
                true,
                "field",
                "code",
                "value",
                "")
            .assertRejected(403, "showInEditor");
      }
      client
          .sendCommand("add", spy, "component", spies, "fields", Map.of("victim", formatId(target)))
          .assertRejected(404, "no addable");
    }
    client.sendGet("api/link-form?component=" + spies).assertRejected(404, "no addable");
    client
        .sendGet("api/link-form?component=" + Poisoned.class.getName())
        .assertRejected(403, "showInEditor");
    client.editField(spy, Poisoned.class, "recipe", "").assertRejected(403, "showInEditor");
  }
}
