package dev.colonnade.ecs.scene;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import dev.colonnade.ecs.Codec;
import dev.colonnade.ecs.Entity;
import dev.colonnade.ecs.Prefab;
import dev.colonnade.ecs.World;
import dev.colonnade.ecs.annotation.Alias;
import dev.colonnade.ecs.annotation.Component;
import dev.colonnade.ecs.annotation.Defaults;
import dev.colonnade.ecs.annotation.Embedded;
import dev.colonnade.ecs.annotation.Relation;
import dev.colonnade.ecs.annotation.Saved;
import dev.colonnade.ecs.annotation.SavedWith;
import dev.colonnade.ecs.annotation.Transient;
import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.util.List;
import java.util.Map;
import java.util.UUID;

/** The records that the tests save, and helper methods that save and load them. */
@SuppressWarnings("ArrayRecordComponent") // Arrays are among the types to save.
final class Fixtures {
  private Fixtures() {}

  enum Temper {
    CALM,
    ANGRY
  }

  record Vec(float x, float y) {}

  record Item(String name, int count, Entity owner) {
    Item() {
      this("junk", 1, null);
    }
  }

  record Chain(Chain next) {}

  @Saved
  @Component
  record Position(float x, float y) {}

  @Saved
  @Component
  record Frozen() {}

  @Saved("name")
  @Alias("label")
  @Component
  record Name(@Alias("caption") String text) {}

  @Saved
  @Component
  record Mood(Temper now, List<Temper> past, Temper[] slots, Map<Temper, Temper> next) {}

  @Saved
  @Component
  record Scalars(
      boolean flag,
      byte tiny,
      short small,
      char letter,
      int whole,
      long big,
      float single,
      double precise,
      String text,
      Integer boxed) {}

  @Saved
  @Component
  record Bag(
      List<Item> items,
      Map<String, Entity> named,
      Map<Entity, Integer> threat,
      Map<Vec, String> signs,
      int[][] grid,
      Entity[] friends) {}

  @Saved
  @Component
  record Shape(@Embedded(prefix = "scale") Vec scale, @Transient int cache, Prefab<String> debris) {
    Shape() {
      this(new Vec(1, 1), -1, null);
    }
  }

  @Saved
  @Component
  record Nested(Chain chain) {}

  @Saved
  @Component
  record Custom(@SavedWith(IdentityCodec.class) Object data) {}

  @Saved
  @Component
  record Ticket(@SavedWith(UuidCodec.class) UUID code) {}

  @Saved
  @Component
  record Even(int value) {
    Even {
      if (value % 2 != 0) {
        throw new IllegalArgumentException(value + " is odd");
      }
    }
  }

  @Saved
  record Rules(int startHealth, Entity boss) {}

  @Saved
  record Budget(int lives) {
    @Defaults
    Budget(Rules rules) {
      this(rules.startHealth() / 10);
    }
  }

  @Saved
  @Component
  record Health(int points) {
    @Defaults
    Health(Rules rules) {
      this(rules.startHealth());
    }
  }

  @Saved
  @Component(requires = Health.class)
  record Monster() {}

  @Saved
  @Relation(acyclic = true)
  record Follows(@Embedded Vec offset, Entity leader) {}

  @Saved
  @Relation
  record Likes(Entity other) {}

  @Component
  record Unsaved(int value) {}

  static final class IdentityCodec implements Codec<Object> {
    @Override
    public Object encode(Object value) {
      return value;
    }

    @Override
    public Object decode(Object data) {
      return data;
    }
  }

  static final class UuidCodec implements Codec<UUID> {
    @Override
    public Object encode(UUID value) {
      if (value.getMostSignificantBits() == 0) {
        throw new IllegalStateException("blank ticket");
      }
      return value.toString();
    }

    @Override
    public UUID decode(Object data) {
      return UUID.fromString((String) data);
    }
  }

  static World createWorld() {
    World world = World.create();
    world.register(
        Fixtures_PositionType.INSTANCE,
        Fixtures_FrozenType.INSTANCE,
        Fixtures_NameType.INSTANCE,
        Fixtures_MoodType.INSTANCE,
        Fixtures_ScalarsType.INSTANCE,
        Fixtures_BagType.INSTANCE,
        Fixtures_ShapeType.INSTANCE,
        Fixtures_NestedType.INSTANCE,
        Fixtures_CustomType.INSTANCE,
        Fixtures_TicketType.INSTANCE,
        Fixtures_EvenType.INSTANCE,
        Fixtures_RulesType.INSTANCE,
        Fixtures_BudgetType.INSTANCE,
        Fixtures_HealthType.INSTANCE,
        Fixtures_MonsterType.INSTANCE,
        Fixtures_FollowsType.INSTANCE,
        Fixtures_LikesType.INSTANCE);
    return world;
  }

  static String saveToString(World world) {
    ByteArrayOutputStream out = new ByteArrayOutputStream();
    Scenes.save(world, out);
    return out.toString(UTF_8);
  }

  /** Saves the world, without the parts of the text that version 1 lacks. */
  static String saveAsVersionOne(World world) {
    return saveToString(world)
        .replaceFirst("\"version\": 2,\n.*dataVersion.*\n.*time.*", "\"version\": 1,")
        .replace(", \"debris\": null", "");
  }

  static InputStream toStream(String text) {
    return new ByteArrayInputStream(text.getBytes(UTF_8));
  }

  static List<Entity> loadFromString(World world, String text) {
    return Scenes.load(world, toStream(text));
  }

  /** Saves the world and loads it into a new one, which must then save as the same text. */
  static List<Entity> saveAndLoad(World world) {
    String text = saveToString(world);
    World copy = createWorld();
    List<Entity> loaded = loadFromString(copy, text);
    assertThat(saveToString(copy)).isEqualTo(text);
    return loaded;
  }

  /** Formats a scene with one entity per line, from line 2. Single quotes become double quotes. */
  static String formatScene(String... entities) {
    return ("{'version': 1, 'entities': [\n" + String.join(",\n", entities) + "]}")
        .replace('\'', '"');
  }

  static String readSample(String name) {
    try (InputStream in = Fixtures.class.getResourceAsStream(name)) {
      return new String(in.readAllBytes(), UTF_8).replace("\r\n", "\n");
    } catch (IOException failure) {
      throw new UncheckedIOException(failure);
    }
  }
}
