package dev.colonnade.ecs.inspector;

import static dev.colonnade.ecs.inspector.RunningWorld.formatId;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatCode;

import dev.colonnade.ecs.Disabled;
import dev.colonnade.ecs.Entity;
import dev.colonnade.ecs.World;
import dev.colonnade.ecs.annotation.Phase;
import dev.colonnade.ecs.inspector.TestComponents.Burning;
import dev.colonnade.ecs.inspector.TestComponents.Follows;
import dev.colonnade.ecs.inspector.TestComponents.Frozen;
import dev.colonnade.ecs.inspector.TestComponents.Health;
import dev.colonnade.ecs.inspector.TestComponents.Holds;
import dev.colonnade.ecs.inspector.TestComponents.Name;
import dev.colonnade.ecs.inspector.TestComponents.Position;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import tools.jackson.databind.JsonNode;

/** What the inspector reports about systems: their entities, rows, changes and writes. */
class SystemActivityTest extends RunningWorldFixture {
  @BeforeEach
  void pauseWorld() {
    client.sendPost("api/pause", Map.of("enabled", true)).requireOk();
  }

  private JsonNode stepOneFrame() {
    client.getStatus();
    client.sendPost("api/step", Map.of()).requireOk();
    return client
        .sendGet("api/status?after=0")
        .requireOk()
        .get("frames")
        .valueStream()
        .toList()
        .getLast();
  }

  private List<Entity> spawnMany(int count, Record... values) {
    return IntStream.range(0, count).mapToObj(_ -> game.spawnEntity(values)).toList();
  }

  @Test
  void aSystemTermListsTheEntitiesOfItsQuery() {
    Entity leader = game.spawnEntity(new Health(1));
    Entity burning = game.spawnEntity(new Position(0, 0), new Burning(1, ""), new Follows(leader));
    Entity frozen = game.spawnEntity(new Position(0, 0), new Frozen(), new Follows(burning));
    game.spawnEntity(new Position(0, 0), new Disabled());
    game.runBetweenFrames(() -> {
      TestSystems_ActivityModule.importInto(world);
      world.system("no query").run(() -> {});
    });
    assertThat(client.searchEntities("system:freeze")).containsExactly(formatId(burning));
    assertThat(client.searchEntities("system:Activity.THAW")).containsExactly(formatId(frozen));
    assertThat(client.searchEntities("system:burn")).containsExactly(formatId(burning));
    assertThat(client.searchEntities("system:follow")).containsExactly(formatId(burning));
    assertThat(client.searchEntities("system:burn frozen")).isEmpty();
    client
        .sendGet("api/entities?search=system:noquery")
        .assertRejected(400, "No system with a query");

    long checksum = game.callWithWorld(World::checksum);
    assertThat(client.searchEntities("system:reportHealth")).containsExactly(formatId(leader));
    assertThat(game.callWithWorld(World::checksum)).isEqualTo(checksum);
  }

  @Test
  void aFrameHasEachSystemsRowsAndStructuralChanges() {
    spawnMany(30, new Position(0, 0));
    spawnMany(4, new Position(0, 0), new Frozen());
    spawnMany(7, new Burning(1, ""));
    List<Entity> doomed = spawnMany(2, new Health(1));
    game.runBetweenFrames(() -> {
      TestSystems_ActivityModule.importInto(world);
      world.system("despawn").run(() -> doomed.forEach(Entity::despawn));
    });
    // The systems are despawn, freeze, thaw, burn, follow and reportHealth.
    JsonNode frame = stepOneFrame();
    assertThat(frame.get("rowCounts")).hasToString("[0,30,34,7,0,2]");
    assertThat(frame.get("changeCounts")).hasToString("[2,30,34,7,0,0]");
    assertThat(frame.get("movedRows")).hasToString("{\"frozen\":64}");

    frame = stepOneFrame();
    assertThat(frame.get("rowCounts")).hasToString("[0,34,34,0,0,0]");
    assertThat(frame.get("movedRows")).hasToString("{\"frozen\":68}");
  }

  @Test
  void aWatchNamesWhatChangedTheComponentLast() {
    Entity entity = game.spawnEntity(new Name("a"));
    game.runBetweenFrames(() -> {
      world.system("before").run(() -> {});
      world.system("rename").run(() -> entity.set(new Name("b")));
      world.system("after").run(() -> entity.set(entity.get(Name.class)));
    });
    client
        .sendCommand("watch", entity, "component", Name.class.getName(), "enabled", true)
        .requireOk();
    assertThat(getLastWriter(entity)).isEmpty();
    stepOneFrame();
    assertThat(getLastWriter(entity)).isEqualTo("rename");

    client.editField(entity, Name.class, "text", "c").requireOk();
    client.getStatus();
    assertThat(getLastWriter(entity)).isEqualTo("the inspector");

    game.runBetweenFrames(() -> {
      entity.set(new Name("b"));
      world.runPhase(Phase.UPDATE, 0);
    });
    assertThat(getLastWriter(entity)).isEqualTo("code outside any system");
  }

  private String getLastWriter(Entity entity) {
    return client
        .getEntity(formatId(entity))
        .at("/components/0/watch/lastWrite/writer")
        .asString("");
  }

  @Test
  void aWatchedLinkOutlivesItsTargetItsSourceAndTheWorld() {
    Entity item = game.spawnEntity();
    Entity hero = game.spawnEntity(new Holds(item, 1, ""));
    Entity bystander = game.spawnEntity(new Health(1));
    client
        .sendCommand(
            "watch",
            hero,
            "component",
            Holds.class.getName(),
            "target",
            formatId(item),
            "enabled",
            true)
        .requireOk();
    client
        .sendCommand("watch", bystander, "component", Health.class.getName(), "enabled", true)
        .requireOk();
    game.setUpdating(false);
    game.runBetweenFrames(() -> {
      world.system("despawnTarget").run(item::despawn);
      world.system("despawnSource").run(hero::despawn);
      world.system("close").run(() -> world.later(world::close));
      assertThatCode(() -> world.runPhase(Phase.UPDATE, 0)).doesNotThrowAnyException();
      assertThat(bystander.isAlive()).isFalse();
    });
  }
}
