package dev.colonnade.ecs.scene;

import static dev.colonnade.ecs.scene.Fixtures.createWorld;
import static dev.colonnade.ecs.scene.Fixtures.loadFromString;
import static dev.colonnade.ecs.scene.Fixtures.toStream;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.colonnade.ecs.Entity;
import dev.colonnade.ecs.RemoveCause;
import dev.colonnade.ecs.World;
import dev.colonnade.ecs.annotation.Component;
import dev.colonnade.ecs.annotation.OnAdd;
import dev.colonnade.ecs.annotation.OnRemove;
import dev.colonnade.ecs.annotation.Res;
import dev.colonnade.ecs.annotation.Saved;
import dev.colonnade.ecs.scene.Fixtures.Name;
import dev.colonnade.ecs.scene.Fixtures.Rules;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;

class CallbackTest {
  static final class Log {
    final List<String> lines = new ArrayList<>();
  }

  @Saved
  @Component
  record Watcher(Entity watched) {
    @OnAdd
    static void logAdd(Watcher watcher, @Res Log log, @Res Rules rules) {
      log.lines.add(watcher.watched().get(Name.class).text() + " " + rules.startHealth());
    }

    @OnRemove
    static void logRemove(RemoveCause cause, @Res Log log, @Res Rules rules) {
      log.lines.add(cause + " " + rules.startHealth());
    }
  }

  private static final String LEVEL =
      """
      {"version": 1, "entities": [
        {"components": {"watcher": {"watched": "later"}}},
        {"id": "later", "components": {"name": {"text": "seen"}}}
      ], "resources": {"rules": {"startHealth": 5}}}
      """;

  private final World world = createWorld();
  private final Log log = new Log();

  @BeforeEach
  void registerTypes() {
    world.register(CallbackTest_WatcherType.INSTANCE);
    world.setResource(log);
  }

  @Test
  void addHooksSeeRemappedFieldsAndTheFilesResources() {
    loadFromString(world, LEVEL);
    assertThat(log.lines).containsExactly("seen 5");
  }

  @Test
  void throwingHookDoesNotRollBackTheLoad() {
    assertThatThrownBy(() -> loadFromString(world, LEVEL.replace("\"watched\": \"later\"", "")))
        .isInstanceOf(NullPointerException.class);
    assertThat(world.count()).isEqualTo(2);
    assertThat(world.resource(Rules.class).startHealth()).isEqualTo(5);
  }

  @Test
  void replaceClearsWithPreviousResourcesAndSpawnsWithLoadedOnes() {
    List<Entity> previous = loadFromString(world, LEVEL);
    Scenes.replace(world, toStream(LEVEL.replace("5", "6")));
    assertThat(log.lines).containsExactly("seen 5", "CLEARED 5", "seen 6");
    assertThat(previous).noneMatch(Entity::isAlive);
    assertThat(world.count()).isEqualTo(2);
  }

  @Test
  void replaceWithAnInvalidFileLeavesTheWorldUnchanged() {
    List<Entity> previous = loadFromString(world, LEVEL);
    assertThatThrownBy(() -> Scenes.replace(world, toStream(LEVEL.replace("text", "txet"))))
        .isInstanceOf(SceneException.class);
    assertThat(log.lines).containsExactly("seen 5");
    assertThat(previous).allMatch(Entity::isAlive);
  }
}
