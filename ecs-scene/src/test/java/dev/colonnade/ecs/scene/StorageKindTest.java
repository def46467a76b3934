package dev.colonnade.ecs.scene;

import static dev.colonnade.ecs.scene.Fixtures.createWorld;
import static dev.colonnade.ecs.scene.Fixtures.formatScene;
import static dev.colonnade.ecs.scene.Fixtures.loadFromString;
import static dev.colonnade.ecs.scene.Fixtures.saveToString;
import static dev.colonnade.ecs.scene.Fixtures.toStream;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.colonnade.ecs.Entity;
import dev.colonnade.ecs.World;
import dev.colonnade.ecs.annotation.Component;
import dev.colonnade.ecs.annotation.Indexed;
import dev.colonnade.ecs.annotation.Relation;
import dev.colonnade.ecs.annotation.Saved;
import java.util.List;
import org.junit.jupiter.api.Test;

/** Sparse components, multiple relations and indexed fields in scenes. */
class StorageKindTest {
  @Saved
  @Component(sparse = true)
  record Burning(int ticks) {}

  @Saved
  @Relation(sparse = true)
  record Aims(Entity target) {}

  @Saved
  @Relation(multiple = true)
  record Knows(Entity other, int years) {}

  @Saved
  @Relation(multiple = true, sparse = true, acyclic = true)
  record Needs(Entity other) {}

  @Saved
  @Component
  record Serial(@Indexed(unique = true) int number) {}

  private final World world = createWorld();

  StorageKindTest() {
    world.register(
        StorageKindTest_BurningType.INSTANCE,
        StorageKindTest_AimsType.INSTANCE,
        StorageKindTest_KnowsType.INSTANCE,
        StorageKindTest_NeedsType.INSTANCE,
        StorageKindTest_SerialType.INSTANCE);
  }

  private List<Entity> saveAndReplace() {
    String text = saveToString(world);
    List<Entity> loaded = Scenes.replace(world, toStream(text));
    assertThat(saveToString(world)).isEqualTo(text);
    return loaded;
  }

  @Test
  void savesOnlyTheEntitiesThatHaveASparseValue() {
    Entity burning = world.spawn(new Burning(3));
    world.spawn();
    world.spawn(new Aims(burning));
    List<Entity> loaded = saveAndReplace();
    assertThat(loaded).hasSize(2);
    assertThat(loaded.get(0).get(Burning.class)).isEqualTo(new Burning(3));
    assertThat(loaded.get(1).get(Aims.class).target()).isEqualTo(loaded.get(0));
  }

  @Test
  void keepsTheOrderOfLinksAndSourcesAndOmitsUnsavedTargets() {
    Entity first = world.spawn(new Burning(1));
    Entity second = world.spawn(new Burning(2));
    second.set(new Knows(second, 1), new Knows(world.spawn(), 2), new Knows(first, 3));
    first.set(new Knows(first, 4), new Needs(second));
    List<Entity> loaded = saveAndReplace();
    assertThat(loaded.get(1).getAll(Knows.class))
        .containsExactly(new Knows(loaded.get(1), 1), new Knows(loaded.get(0), 3));
    assertThat(loaded.get(0).sources(Knows.class)).containsExactly(loaded.get(1), loaded.get(0));
    assertThat(loaded.get(0).getAll(Needs.class)).containsExactly(new Needs(loaded.get(1)));
  }

  @Test
  void rejectsARepeatedTargetAndACycleThroughALaterLink() {
    assertThatThrownBy(() ->
            loadFromString(
                world,
                formatScene("{'id': 1, 'components': {'knows': [{'other': 1}, {'other': 1}]}}")))
        .hasMessageContainingAll("line 2", "knows.other", "same target");
    assertThatThrownBy(() ->
            loadFromString(
                world,
                formatScene(
                    "{'id': 1, 'components': {'needs': [{'other': 2}, {'other': 3}]}}",
                    "{'id': 2}",
                    "{'id': 3, 'components': {'needs': {'other': 1}}}")))
        .hasMessageContainingAll("line 2", "entity 1", "cycle");
    assertThat(world.count()).isZero();
  }

  @Test
  void uniqueFieldConflictsInALoadButNotInAReplace() {
    world.spawn(new Serial(7));
    assertThatThrownBy(() -> loadFromString(world, saveToString(world)))
        .isInstanceOf(SceneException.class)
        .hasMessageContainingAll("entity 0, field serial.number", "unique");
    assertThat(world.count()).isEqualTo(1);
    assertThat(saveAndReplace().getFirst().get(Serial.class)).isEqualTo(new Serial(7));
  }

  @Test
  void replaceRemovesOnlyTheSavedResourcesThatTheFileLacks() {
    String text = saveToString(world);
    world.setResource(new Fixtures.Budget(3));
    world.setResource("unsaved");
    loadFromString(world, text);
    assertThat(world.findResource(Fixtures.Budget.class)).isNotNull();
    Scenes.replace(world, toStream(text));
    assertThat(world.findResource(Fixtures.Budget.class)).isNull();
    assertThat(world.resource(String.class)).isEqualTo("unsaved");
  }

  @Test
  void duplicateUniqueValueInAFileIsALocatedError() {
    String text =
        formatScene(
            "{'id': 'a', 'components': {'serial': {'number': 7}}}",
            "{'id': 'b', 'components': {'serial': {'number': 7}}}");
    assertThatThrownBy(() -> loadFromString(world, text))
        .hasMessageContainingAll("line 3, entity b, field serial.number", "entity a on line 2");
    assertThat(world.count()).isZero();
    assertThat(StorageKindTest_SerialLookup.of(world).findByNumber(7)).isNull();
    Entity loaded = loadFromString(world, text.replaceFirst("7", "8")).getFirst();
    assertThat(StorageKindTest_SerialLookup.of(world).findByNumber(8)).isEqualTo(loaded);
  }
}
