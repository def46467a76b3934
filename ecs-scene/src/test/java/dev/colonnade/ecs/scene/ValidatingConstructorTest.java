package dev.colonnade.ecs.scene;

import static dev.colonnade.ecs.scene.Fixtures.createWorld;
import static dev.colonnade.ecs.scene.Fixtures.formatScene;
import static dev.colonnade.ecs.scene.Fixtures.loadFromString;
import static dev.colonnade.ecs.scene.Fixtures.saveToString;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.colonnade.ecs.Codec;
import dev.colonnade.ecs.Entity;
import dev.colonnade.ecs.World;
import dev.colonnade.ecs.annotation.Component;
import dev.colonnade.ecs.annotation.Defaults;
import dev.colonnade.ecs.annotation.Saved;
import dev.colonnade.ecs.annotation.SavedWith;
import dev.colonnade.ecs.annotation.Transient;
import dev.colonnade.ecs.scene.Fixtures.Frozen;
import dev.colonnade.ecs.scene.Fixtures.Rules;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** A save succeeds only if the constructors and codecs accept the values that a load passes. */
class ValidatingConstructorTest {
  @Saved
  @Component
  record Guards(Entity target) {
    Guards {
      Objects.requireNonNull(target, "target");
    }
  }

  @Saved
  @Component
  record Squad(List<Entity> entities) {
    Squad {
      entities = List.copyOf(entities);
    }
  }

  @Saved
  record Votes(Map<Entity, Integer> counts) {
    Votes {
      if (counts.isEmpty()) {
        throw new IllegalArgumentException("no counts");
      }
    }
  }

  record Wrapper(Entity entity) {}

  static final class WrapperCodec implements Codec<Wrapper> {
    @Override
    public Object encode(Wrapper value) {
      return List.of(value.entity());
    }

    @Override
    public Wrapper decode(Object data) {
      return new Wrapper((Entity) Objects.requireNonNull(((List<?>) data).getFirst()));
    }
  }

  @Saved
  @Component
  record Encoded(@SavedWith(WrapperCodec.class) Wrapper wrapper) {}

  @Saved
  @Component
  record Sprite(@Transient Object texture) {
    Sprite {
      Objects.requireNonNull(texture, "texture");
    }
  }

  @Saved
  @Component
  record Icon(int size, @Transient String texture) {
    Icon {
      if (texture.isEmpty()) {
        throw new IllegalArgumentException("empty texture");
      }
    }

    @Defaults
    Icon(Rules rules) {
      this(0, "texture " + rules.startHealth());
    }
  }

  @Saved
  @Component
  record Circle(int radius, @Transient int cachedArea) {
    Circle {
      if (radius <= 0) {
        throw new IllegalArgumentException("radius is " + radius);
      }
    }
  }

  private final World world = createWorld();
  @TempDir Path directory;

  private void assertSaveRejected(String location) throws IOException {
    Path file = Files.writeString(directory.resolve("save.json"), "previous");
    assertThatThrownBy(() -> Scenes.save(world, file))
        .isInstanceOf(SceneException.class)
        .hasMessageContainingAll("save.json", location + ": The saved value could not be loaded");
    assertThat(file).hasContent("previous");
  }

  @Test
  void rejectsAnUnsavedEntityInAField() throws IOException {
    Entity target = world.spawn();
    world.spawn(new Guards(target));
    assertSaveRejected("entity 1, field guards");

    target.add(Frozen.class);
    List<Entity> loaded = loadFromString(world, saveToString(world));
    assertThat(loaded.get(1).get(Guards.class).target()).isEqualTo(loaded.get(0));
  }

  @Test
  void rejectsADeadEntityInAList() throws IOException {
    Entity member = world.spawn(new Frozen());
    world.spawn(new Squad(List.of(member)));
    member.despawn();
    assertSaveRejected("field squad");
  }

  @Test
  void rejectsAResourceThatLosesItsLastMapKey() throws IOException {
    world.setResource(new Votes(Map.of(world.spawn(), 1)));
    assertSaveRejected("field votes");
  }

  @Test
  void rejectsDataThatTheCodecCannotDecode() throws IOException {
    world.spawn(new Encoded(new Wrapper(world.spawn())));
    assertSaveRejected("field encoded.wrapper");
  }

  @Test
  void rejectsATransientFieldWithoutAValidDefault() throws IOException {
    world.spawn(new Sprite("texture"));
    assertSaveRejected("field sprite");
  }

  @Test
  void acceptsATransientDefaultFromAResourceOfTheLoadingWorld() {
    world.spawn(new Icon(3, "original"));
    String text = saveToString(world);
    assertThatThrownBy(() -> loadFromString(world, text)).hasMessageContaining("no resource Rules");
    world.setResource(new Rules(7, null));
    assertThat(loadFromString(world, text).getFirst().get(Icon.class))
        .isEqualTo(new Icon(3, "texture 7"));
  }

  @Test
  void loadsARecordThatRejectsTheBuiltInDefaultOfAnotherField() {
    world.spawn(new Circle(2, 12));
    assertThat(loadFromString(world, saveToString(world)).getFirst().get(Circle.class))
        .isEqualTo(new Circle(2, 0));
    assertThatThrownBy(() -> loadFromString(world, formatScene("{'components': {'circle': {}}}")))
        .hasMessageContaining("radius is 0");
  }
}
