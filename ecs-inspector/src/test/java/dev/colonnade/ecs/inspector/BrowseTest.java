package dev.colonnade.ecs.inspector;

import static dev.colonnade.ecs.inspector.RunningWorld.formatId;
import static org.assertj.core.api.Assertions.assertThat;

import dev.colonnade.ecs.ChildOf;
import dev.colonnade.ecs.Entity;
import dev.colonnade.ecs.World;
import dev.colonnade.ecs.inspector.TestComponents.AllFieldTypes;
import dev.colonnade.ecs.inspector.TestComponents.Follows;
import dev.colonnade.ecs.inspector.TestComponents.Frozen;
import dev.colonnade.ecs.inspector.TestComponents.Health;
import dev.colonnade.ecs.inspector.TestComponents.Name;
import dev.colonnade.ecs.inspector.TestComponents.Position;
import dev.colonnade.ecs.inspector.TestComponents.Secret;
import dev.colonnade.ecs.inspector.access.RuntimeAccess;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import tools.jackson.databind.JsonNode;

class BrowseTest extends RunningWorldFixture {
  private List<String> collectAllPages(String request) {
    List<String> ids = new ArrayList<>();
    JsonNode page;
    do {
      page = client.sendGet(request + "&offset=" + ids.size()).requireOk();
      assertThat(page.get("items").size()).isBetween(1, 50);
      ids.addAll(page.findValuesAsString("id"));
    } while (ids.size() < page.get("total").asInt());
    return ids;
  }

  @Test
  void pagesHoldEachRootAndEachChildOnceInOrder() {
    Entity parent = game.spawnEntity(new Name("fleet"));
    List<String> roots = new ArrayList<>(List.of(formatId(parent)));
    List<String> children = new ArrayList<>();
    game.runBetweenFrames(() -> {
      for (int index = 0; index < 149; index++) {
        roots.add(formatId(index % 2 == 0 ? world.spawn() : world.spawn(new Health(1)).disable()));
        children.add(formatId(world.spawn(new ChildOf(parent))));
      }
    });
    assertThat(collectAllPages("api/entities?search=")).isEqualTo(roots);
    assertThat(collectAllPages("api/children?id=" + formatId(parent))).isEqualTo(children);
    assertThat(client.getEntity(children.get(0)).at("/parent/value").asString())
        .isEqualTo(formatId(parent));
    JsonNode rows = client.sendGet("api/entities").requireOk().get("items");
    assertThat(rows.findValuesAsString("label")).startsWith("fleet", "");
    assertThat(rows.findValuesAsString("hasChildren")).startsWith("true", "false");
    assertThat(rows.findValuesAsString("disabled")).startsWith("false", "false", "true");
  }

  @Test
  void anEntityKeepsItsOrderWhenItChangesTable() {
    Entity first = game.spawnEntity(new Health(1));
    Entity despawned = game.spawnEntity(new Health(1));
    Entity last = game.spawnEntity(new Health(1));
    game.runBetweenFrames(() -> first.add(Position.class));
    game.runBetweenFrames(despawned::despawn);
    assertThat(client.searchEntities("")).containsExactly(formatId(first), formatId(last));
  }

  @Test
  void aSearchNeedsEveryWordInANameATextOrTheId() {
    Entity ship = game.spawnEntity(new Name("Red Écureuil"), new Position(0, 0));
    String gun = formatId(game.spawnEntity(new Name("red gun"), new ChildOf(ship)));
    String calm = formatId(game.callWithWorld(_ -> world.spawn().add(AllFieldTypes.class)));
    assertThat(client.searchEntities("RED")).containsExactly(formatId(ship), gun);
    assertThat(client.searchEntities("  posit  red ")).containsExactly(formatId(ship));
    assertThat(client.searchEntities("écur")).containsExactly(formatId(ship));
    assertThat(client.searchEntities("calm")).containsExactly(calm);
    assertThat(client.searchEntities(gun)).containsExactly(gun);
    assertThat(client.searchEntities("Entity " + gun)).containsExactly(gun);
    assertThat(client.searchEntities(gun.substring(0, gun.indexOf('v')))).containsExactly(gun);
    assertThat(client.searchEntities("red allFieldTypes")).isEmpty();
    assertThat(client.searchEntities(".*")).isEmpty();
  }

  @Test
  void tablesAreListedLargestFirstWithTheirMemory() {
    game.spawnEntity(new Name("one"));
    game.runBetweenFrames(
        () -> IntStream.range(0, 100).forEach(index -> world.spawn(new Position(index, 0))));
    game.runBetweenFrames(world::compact);
    JsonNode report = client.sendGet("api/tables").requireOk();
    assertThat(report.at("/page/total").asInt()).isEqualTo(2);
    assertThat(report.get("bytes").asInt()).isEqualTo(100 * 12 + 8);
    assertThat(report.at("/page/items/0").toString())
        .endsWith("\"components\":[\"position\"],\"size\":100,\"capacity\":100,\"bytes\":1200}");
    assertThat(
            client
                .sendGet("api/tables?sort=size&order=ascending")
                .requireOk()
                .findValuesAsString("size"))
        .containsExactly("1", "100");
    client.sendGet("api/tables?sort=color").assertRejected(400, "\"sort\" must be");
  }

  @Test
  void aComponentNameMatchesExactlyAndCanBeNegated() {
    String moving = formatId(game.spawnEntity(new Position(0, 0)));
    String frozen = formatId(game.spawnEntity(new Position(0, 0), new Frozen()));
    String named = formatId(game.spawnEntity(new Name("frozen position")));
    assertThat(client.searchEntities("position !frozen")).containsExactly(moving);
    assertThat(client.searchEntities("FROZEN")).containsExactly(frozen);
    assertThat(client.searchEntities("!position")).containsExactly(named);
    assertThat(client.searchEntities("position !neverUsed")).containsExactly(moving, frozen);
    assertThat(client.searchEntities("\"frozen\"")).containsExactly(frozen, named);
    assertThat(client.searchEntities("\"frozen pos\"")).containsExactly(named);
  }

  @Test
  void aTableTermMatchesOnlyTheEntitiesOfThatTable() {
    String expected = formatId(game.spawnEntity(new Position(0, 0)));
    game.spawnEntity(new Position(0, 0), new Frozen());
    String tableId =
        client.sendGet("api/tables?sort=components").requireOk().at("/page/items/0/id").asString();
    assertThat(client.searchEntities("table:" + tableId)).containsExactly(expected);
  }

  @Test
  void aReferenceTermReadsOnlyShownFields() {
    Entity leader = game.spawnEntity();
    Entity follower = game.spawnEntity(new Follows(leader));
    game.spawnEntity(new Follows(follower), new TestComponents.Owner(leader));
    assertThat(client.searchEntities("->" + formatId(leader))).containsExactly(formatId(follower));
  }

  @Test
  void anAnchorSelectsItsPageAndAnOffsetPastTheEndSelectsTheLastPage() {
    List<String> ids = IntStream.range(0, 120).mapToObj(_ -> formatId(game.spawnEntity())).toList();
    assertThat(
            client
                .sendGet("api/entities?anchor=" + ids.get(99))
                .requireOk()
                .findValuesAsString("id"))
        .isEqualTo(ids.subList(50, 100));
    assertThat(client.sendGet("api/entities?offset=500").requireOk().findValuesAsString("id"))
        .isEqualTo(ids.subList(100, 120));
  }

  @Test
  void readingChangesNothing() {
    Entity parent = game.spawnEntity(new Name("a"), new Health(1));
    game.spawnEntity(new ChildOf(parent), new Secret("b", 1));
    game.runBetweenFrames(() -> world.timeScale(0)); // The checksum covers the tick.
    long before = game.callWithWorld(World::checksum);
    int tables = game.callWithWorld(_ -> new RuntimeAccess(world).getTables().size());
    client.getStatus();
    client.searchEntities("a");
    client.getEntity(formatId(parent));
    client.sendGet("api/children?id=" + formatId(parent)).requireOk();
    client.sendGet("api/tables").requireOk();
    game.runBetweenFrames(() -> {
      assertThat(world.checksum()).isEqualTo(before);
      assertThat(new RuntimeAccess(world).getTables()).hasSize(tables);
      assertThat(world.systems()).isEmpty();
      world.restore(world.snapshot()); // Throws if a resource was added.
    });
    assertThat(client.searchEntities("")).containsExactly(formatId(parent));
  }

  @Test
  void theLastOfAMillionEntitiesCanBeReached() {
    Entity parent = game.spawnEntity();
    game.runBetweenFrames(
        () -> IntStream.range(0, 1_000_000).forEach(index -> world.spawn(new ChildOf(parent))));
    String searchTarget = formatId(game.spawnEntity(new Name("searchTarget"), new ChildOf(parent)));
    String root = formatId(game.spawnEntity());
    assertThat(client.searchEntities("")).containsExactly(formatId(parent), root);
    assertThat(client.searchEntities("searchTarget")).containsExactly(searchTarget);
    JsonNode last =
        client.sendGet("api/children?offset=1000000&id=" + formatId(parent)).requireOk();
    assertThat(last.findValuesAsString("id")).containsExactly(searchTarget);
  }
}
