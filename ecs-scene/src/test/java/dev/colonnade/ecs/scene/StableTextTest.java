package dev.colonnade.ecs.scene;

import static dev.colonnade.ecs.scene.Fixtures.createWorld;
import static dev.colonnade.ecs.scene.Fixtures.formatScene;
import static dev.colonnade.ecs.scene.Fixtures.loadFromString;
import static dev.colonnade.ecs.scene.Fixtures.readSample;
import static dev.colonnade.ecs.scene.Fixtures.saveAndLoad;
import static dev.colonnade.ecs.scene.Fixtures.saveToString;
import static dev.colonnade.ecs.scene.Fixtures.toStream;
import static org.assertj.core.api.Assertions.assertThat;

import dev.colonnade.ecs.Entity;
import dev.colonnade.ecs.World;
import dev.colonnade.ecs.scene.Fixtures.Frozen;
import dev.colonnade.ecs.scene.Fixtures.Position;
import dev.colonnade.ecs.scene.Fixtures.Unsaved;
import java.util.List;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

class StableTextTest {
  private final World world = createWorld();

  private List<Entity> spawnFiveEntities() {
    return IntStream.range(0, 5).mapToObj(index -> world.spawn(new Position(index, 0))).toList();
  }

  private static List<String> findLinesOnlyIn(String text, String other) {
    return text.lines().filter(line -> !other.contains(line)).map(String::strip).toList();
  }

  @Test
  void structuralChangeDoesNotChangeTheText() {
    List<Entity> entities = spawnFiveEntities();
    String before = saveToString(world);
    entities.get(1).add(Unsaved.class);
    world.compact();
    assertThat(saveToString(world)).isEqualTo(before);
  }

  @Test
  void aDespawnRemovesOnlyItsOwnLines() {
    List<Entity> entities = spawnFiveEntities();
    String before = saveToString(world);
    entities.get(1).despawn();
    assertThat(findLinesOnlyIn(saveToString(world), before)).isEmpty();
    assertThat(findLinesOnlyIn(before, saveToString(world)))
        .containsExactly("{\"id\": 1, \"components\": {", "\"position\": {\"x\": 1.0, \"y\": 0.0}");
  }

  @Test
  void worldWithRecycledIndexesSavesTheLoadedText() {
    spawnFiveEntities().get(2).despawn();
    String text = saveToString(world);
    Scenes.replace(world, toStream(text));
    assertThat(saveToString(world)).isEqualTo(text);
    world.clear();
    loadFromString(world, text);
    assertThat(saveToString(world)).isEqualTo(text);
  }

  @Test
  void aNewEntityNeverTakesTheIdOfALoadedOne() {
    loadFromString(
        world,
        formatScene(
            "{'id': 2, 'components': {'frozen': {}}}",
            "{'id': '2-2', 'components': {'frozen': {}}}"));
    world.spawn(new Frozen());
    assertThat(saveToString(world))
        .containsSubsequence("\"id\": 2,", "\"id\": \"2-2\"", "\"id\": \"2-3\"");
    assertThat(saveAndLoad(world)).hasSize(3);
  }

  @Test
  void stringIdsAreKeptAndStayUniqueWhenAFileIsLoadedTwice() {
    loadFromString(world, readSample("by-hand.json"));
    loadFromString(world, readSample("by-hand.json"));
    assertThat(saveToString(world))
        .containsOnlyOnce("\"id\": \"hero\"")
        .containsOnlyOnce("\"parent\": \"hero\"");
    assertThat(saveAndLoad(world)).hasSize(8);
  }
}
