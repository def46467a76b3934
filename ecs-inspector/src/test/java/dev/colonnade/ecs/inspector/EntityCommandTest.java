package dev.colonnade.ecs.inspector;

import static dev.colonnade.ecs.inspector.RunningWorld.formatId;
import static org.assertj.core.api.Assertions.assertThat;

import dev.colonnade.ecs.ChildOf;
import dev.colonnade.ecs.ComponentType;
import dev.colonnade.ecs.Entity;
import dev.colonnade.ecs.Prefab;
import dev.colonnade.ecs.inspector.TestComponents.Follows;
import dev.colonnade.ecs.inspector.TestComponents.Health;
import dev.colonnade.ecs.inspector.TestComponents.Name;
import dev.colonnade.ecs.inspector.TestComponents.Position;
import dev.colonnade.ecs.inspector.TestComponents.Secret;
import dev.colonnade.ecs.inspector.access.EntityIds;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;

class EntityCommandTest extends RunningWorldFixture {
  private final Entity entity = game.spawnEntity(new Position(1, 2));

  @Test
  void anEntityIsSpawnedAndDespawnedWithItsChildren() {
    String id = client.sendPost("api/spawn", Map.of()).requireOk().get("id").asString();
    assertThat(client.getEntity(id).get("components")).isEmpty();
    client.sendCommand("parent", entity, "value", id).requireOk();
    client.sendPost("api/despawn", Map.of("id", id)).requireOk();
    game.runBetweenFrames(() -> assertThat(world.count()).isZero());
    client.sendCommand("despawn", entity).assertRejected(404, "not alive");
  }

  @Test
  void aParentCycleIsRejectedAndABlankParentMakesARoot() {
    Entity child = game.spawnEntity(new ChildOf(entity));
    client.sendCommand("parent", entity, "value", formatId(child)).assertRejected(400, "cycle");
    client.sendCommand("parent", child, "value", " ").requireOk();
    assertThat(client.searchEntities("")).containsExactly(formatId(entity), formatId(child));
  }

  @Test
  void onlyAKnownComponentWithDefaultsCanBeAdded() {
    game.spawnEntity(new Health(7), new Follows(entity), new Secret("swordfish", 1));
    assertThat(client.sendGet("api/components").requireOk().findValuesAsString("name"))
        .containsExactly("follows", "health", "position", "secret");
    client.sendCommand("add", entity, "component", Health.class.getName()).requireOk();
    client.sendCommand("remove", entity, "component", Position.class.getName()).requireOk();
    for (Class<?> type : List.of(ChildOf.class, String.class)) {
      client
          .sendCommand("add", entity, "component", type.getName())
          .assertRejected(404, "no addable component");
    }
    game.runBetweenFrames(() ->
        assertThat(entity.components()).extracting(ComponentType::key).containsExactly("health"));
  }

  @Test
  void aHiddenComponentCannotBeWatched() {
    Entity hidden = game.spawnEntity(new Secret("swordfish", 424242));
    client
        .sendCommand("watch", hidden, "component", Secret.class.getName(), "enabled", true)
        .assertRejected(403, "showInEditor");
    assertThat(client.getEntity(formatId(hidden)).toString()).doesNotContain("424242");
  }

  @Test
  void aWatchTakesOneSamplePerSimulatedFrameAndSurvivesADespawn() {
    client.sendPost("api/pause", Map.of("enabled", true)).requireOk();
    game.runBetweenFrames(() ->
        world
            .system("move")
            .run(() -> entity.set(new Position(entity.get(Position.class).x() + 1, 2))));
    client
        .sendCommand("watch", entity, "component", Position.class.getName(), "enabled", true)
        .requireOk();
    for (int step = 0; step < 3; step++) {
      client.sendPost("api/step", Map.of()).requireOk();
    }
    assertThat(client.getEntity(formatId(entity)).at("/components/0/watch/samples/x").toString())
        .isEqualTo("[2.0,3.0,4.0]");
    game.runBetweenFrames(() -> world.systems().getFirst().disable());
    client.sendCommand("despawn", entity).requireOk();
    client.sendPost("api/step", Map.of()).requireOk();
    assertThat(client.getStatus().get("entityCount").asInt()).isZero();
  }

  @Test
  void aRegisteredPrefabIsSpawnedWithItsChildren() {
    game.inspector.addPrefab(
        "ship", Prefab.of(new Name("hull")).withChild("gun", Prefab.of(new Health(3))));
    assertThat(client.sendGet("api/prefabs").requireOk()).hasToString("[\"ship\"]");
    String id =
        client.sendPost("api/spawn", Map.of("prefab", "ship")).requireOk().get("id").asString();
    assertThat(client.getEntity(id).at("/entity/label").asString()).isEqualTo("hull");
    assertThat(client.searchEntities("health childOf")).hasSize(1);
    client.sendPost("api/spawn", Map.of("prefab", "boat")).assertRejected(404, "no prefab");
  }

  @Test
  void aCopyIncludesHiddenValuesAndChildren() {
    Entity original = game.spawnEntity(new Secret("swordfish", 1));
    game.spawnEntity(new ChildOf(original));
    ApiClient.ApiResponse response = client.sendCommand("copy", original);
    assertThat(response.body()).doesNotContain("swordfish");
    game.runBetweenFrames(() -> {
      Entity copy = world.entity(EntityIds.parseId(response.requireOk().get("id").asString()));
      assertThat(copy).isNotEqualTo(original);
      assertThat(copy.get(Secret.class)).isEqualTo(new Secret("swordfish", 1));
      assertThat(copy.children()).hasSize(1);
    });
  }
}
