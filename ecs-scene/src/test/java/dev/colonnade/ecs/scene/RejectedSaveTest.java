package dev.colonnade.ecs.scene;

import static dev.colonnade.ecs.scene.Fixtures.createWorld;
import static dev.colonnade.ecs.scene.Fixtures.saveAndLoad;
import static dev.colonnade.ecs.scene.Fixtures.saveToString;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.colonnade.ecs.Entity;
import dev.colonnade.ecs.World;
import dev.colonnade.ecs.annotation.Component;
import dev.colonnade.ecs.annotation.Saved;
import dev.colonnade.ecs.scene.Fixtures.Chain;
import dev.colonnade.ecs.scene.Fixtures.Custom;
import dev.colonnade.ecs.scene.Fixtures.Name;
import dev.colonnade.ecs.scene.Fixtures.Nested;
import dev.colonnade.ecs.scene.Fixtures.Position;
import dev.colonnade.ecs.scene.Fixtures.Rules;
import java.math.BigDecimal;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;

class RejectedSaveTest {
  private final World world = createWorld();

  /** The scene, its entities, the entity, its components and the component take five levels. */
  private static Nested createNested(int depth) {
    Chain chain = null;
    for (int level = 5; level < depth; level++) {
      chain = new Chain(chain);
    }
    return new Nested(chain);
  }

  @Test
  void savesAndLoadsShareOneNestingLimit() {
    Entity entity = world.spawn(createNested(500));
    assertThat(saveAndLoad(world)).hasSize(1);
    entity.set(createNested(501));
    assertThatThrownBy(() -> saveToString(world))
        .isInstanceOf(SceneException.class)
        .hasMessageContainingAll("entity 0, field nested.chain.next", "500 levels");
  }

  @Test
  void aStringThatCouldNotBeLoadedIsNotSaved() {
    world.spawn(new Name("a".repeat(20_000_001)));
    assertThatThrownBy(() -> saveToString(world)).hasMessageContainingAll("name.text", "at most");
  }

  @Test
  void codecMustReturnPlainData() {
    Entity entity = world.spawn(new Custom(List.of(BigDecimal.ONE)));
    assertThatThrownBy(() -> saveToString(world))
        .hasMessageContainingAll("custom.data", "BigDecimal");
    entity.set(new Custom(Map.of(1, 2)));
    assertThatThrownBy(() -> saveToString(world)).hasMessageContaining("string keys");
  }

  @Saved
  @Component
  record Route(List<Integer> stops) {
    Route {
      if (stops != null && stops.isEmpty()) {
        throw new IllegalArgumentException("stops is empty");
      }
    }
  }

  @Test
  void rejectsAValueThatItsConstructorRejects() {
    world.spawn(new Route(new ArrayList<>(List.of(1)))).get(Route.class).stops().clear();
    assertThatThrownBy(() -> saveToString(world))
        .hasMessageContainingAll("field route", "stops is empty");
  }

  @Test
  void rejectsASavedResourceSetUnderASupertype() {
    world.setResource(Record.class, new Rules(1, null));
    assertThatThrownBy(() -> saveToString(world)).hasMessageContaining("under its own class");
  }

  @Test
  void rejectsTwoTypesWithOneSerialKey() {
    world.serialKey(Position.class, "name");
    assertThatThrownBy(() -> saveToString(world)).hasMessageContaining("world.serialKey");
  }
}
