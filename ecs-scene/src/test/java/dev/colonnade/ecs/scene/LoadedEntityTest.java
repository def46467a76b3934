package dev.colonnade.ecs.scene;

import static dev.colonnade.ecs.scene.Fixtures.createWorld;
import static dev.colonnade.ecs.scene.Fixtures.formatScene;
import static dev.colonnade.ecs.scene.Fixtures.loadFromString;
import static dev.colonnade.ecs.scene.Fixtures.saveAndLoad;
import static dev.colonnade.ecs.scene.Fixtures.saveToString;
import static org.assertj.core.api.Assertions.assertThat;

import dev.colonnade.ecs.Entity;
import dev.colonnade.ecs.Snapshot;
import dev.colonnade.ecs.World;
import dev.colonnade.ecs.scene.Fixtures.Bag;
import dev.colonnade.ecs.scene.Fixtures.Frozen;
import dev.colonnade.ecs.scene.Fixtures.Likes;
import dev.colonnade.ecs.scene.Fixtures.Rules;
import dev.colonnade.ecs.scene.Fixtures.Unsaved;
import java.util.List;
import org.junit.jupiter.api.Test;

class LoadedEntityTest {
  private static final String HERO = formatScene("{'id': 'hero', 'components': {'frozen': {}}}");

  private final World world = createWorld();

  @Test
  void saveKeepsEntitiesWithoutComponentsAndReferencesToThem() {
    loadFromString(
        world,
        formatScene(
            "{'id': 'door'}",
            "{'components': {'likes': {'other': 'door'}, 'bag': {'friends': ['door']}}}",
            "{'disabled': true}"));

    List<Entity> loaded = saveAndLoad(world);

    assertThat(saveToString(world)).contains("\"id\": \"door\"");
    assertThat(loaded).hasSize(3);
    assertThat(loaded.get(1).get(Likes.class).other()).isEqualTo(loaded.get(0));
    assertThat(loaded.get(1).get(Bag.class).friends()).containsExactly(loaded.get(0));
  }

  @Test
  void saveKeepsALoadedEntityThatLostItsLastSavedComponent() {
    loadFromString(world, HERO).getFirst().remove(Frozen.class);
    assertThat(saveToString(world)).contains("{\"id\": \"hero\", \"components\": {}}");
  }

  @Test
  void entityThatReusesTheIndexOfALoadedOneIsNotSaved() {
    loadFromString(world, HERO).getFirst().despawn();
    world.spawn(new Unsaved(1));
    assertThat(saveAndLoad(world)).isEmpty();
  }

  @Test
  void restoredEntityKeepsItsFileId() {
    Entity hero = loadFromString(world, HERO).getFirst();
    Snapshot snapshot = world.snapshot();
    hero.despawn();
    world.spawn(new Frozen());
    world.restore(snapshot);
    assertThat(saveToString(world)).contains("hero");
  }

  @Test
  void entitySpawnedAfterARestoreDoesNotInheritAFileId() {
    Snapshot snapshot = world.snapshot();
    loadFromString(world, HERO);
    world.restore(snapshot);
    world.spawn(new Frozen());
    assertThat(saveToString(world)).contains("frozen").doesNotContain("hero");
  }

  @Test
  void handleThatARestoreRemovedIsSavedAsNull() {
    Snapshot snapshot = world.snapshot();
    Entity removed = world.spawn(new Frozen());
    world.restore(snapshot);
    world.spawn(new Frozen());
    world.setResource(new Rules(1, removed));
    assertThat(saveToString(world)).contains("\"boss\": null");
  }

  @Test
  void restoredEntityKeepsItsFileIdAfterALoadReusedItsIndex() {
    Entity hero = loadFromString(world, HERO).getFirst();
    Snapshot snapshot = world.snapshot();
    hero.despawn();
    loadFromString(world, formatScene("{'id': 'villain'}"));
    world.restore(snapshot);
    assertThat(saveToString(world)).contains("hero").doesNotContain("villain");
  }
}
