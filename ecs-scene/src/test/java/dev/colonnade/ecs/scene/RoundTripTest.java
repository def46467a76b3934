package dev.colonnade.ecs.scene;

import static dev.colonnade.ecs.scene.Fixtures.createWorld;
import static dev.colonnade.ecs.scene.Fixtures.loadFromString;
import static dev.colonnade.ecs.scene.Fixtures.saveAndLoad;
import static dev.colonnade.ecs.scene.Fixtures.saveToString;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.entry;

import dev.colonnade.ecs.ChildOf;
import dev.colonnade.ecs.Disabled;
import dev.colonnade.ecs.Entity;
import dev.colonnade.ecs.Prefab;
import dev.colonnade.ecs.World;
import dev.colonnade.ecs.scene.Fixtures.Bag;
import dev.colonnade.ecs.scene.Fixtures.Custom;
import dev.colonnade.ecs.scene.Fixtures.Frozen;
import dev.colonnade.ecs.scene.Fixtures.Item;
import dev.colonnade.ecs.scene.Fixtures.Likes;
import dev.colonnade.ecs.scene.Fixtures.Name;
import dev.colonnade.ecs.scene.Fixtures.Rules;
import dev.colonnade.ecs.scene.Fixtures.Scalars;
import dev.colonnade.ecs.scene.Fixtures.Shape;
import dev.colonnade.ecs.scene.Fixtures.Ticket;
import dev.colonnade.ecs.scene.Fixtures.Unsaved;
import dev.colonnade.ecs.scene.Fixtures.Vec;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

class RoundTripTest {
  private final World world = createWorld();

  private <T extends Record> T roundTrip(Class<T> type, T value) {
    world.clear();
    world.spawn(value);
    return saveAndLoad(world).get(0).get(type);
  }

  @Test
  void extremeValuesRoundTripExactly() {
    for (Scalars value :
        List.of(
            new Scalars(
                true,
                Byte.MIN_VALUE,
                Short.MIN_VALUE,
                '\0',
                Integer.MIN_VALUE,
                Long.MIN_VALUE,
                -0f,
                -0d,
                null,
                null),
            new Scalars(
                false,
                Byte.MAX_VALUE,
                Short.MAX_VALUE,
                '\ud800',
                Integer.MAX_VALUE,
                Long.MAX_VALUE,
                Float.NaN,
                Double.NaN,
                "NaN",
                7),
            new Scalars(
                false,
                (byte) 0,
                (short) 0,
                '"',
                0,
                0,
                Float.NEGATIVE_INFINITY,
                Double.POSITIVE_INFINITY,
                "",
                0),
            new Scalars(
                false,
                (byte) 0,
                (short) 0,
                '\n',
                0,
                0,
                Float.MAX_VALUE,
                Double.MIN_VALUE,
                "// */",
                0))) {
      assertThat(roundTrip(Scalars.class, value)).isEqualTo(value);
    }
  }

  @Test
  void randomBitsRoundTripExactly() {
    Random random = new Random(1);
    List<Scalars> values = new ArrayList<>();
    for (int count = 0; count < 5_000; count++) {
      long bits = random.nextLong();
      values.add(
          new Scalars(
              bits < 0,
              (byte) bits,
              (short) bits,
              (char) bits,
              (int) bits,
              bits,
              Float.intBitsToFloat((int) bits),
              Double.longBitsToDouble(bits),
              "",
              null));
    }
    values.forEach(value -> world.spawn(value));
    assertThat(saveAndLoad(world).stream().map(item -> item.get(Scalars.class))).isEqualTo(values);
    assertThat(
            saveToString(world)
                .replace("\"", "")
                .lines()
                .filter(line -> line.contains("single: "))
                .toList())
        .zipSatisfy(
            values,
            (line, value) ->
                assertThat(line)
                    .contains("single: " + value.single() + ", precise: " + value.precise()));
  }

  @Test
  void everyCharRoundTripsInStringsAndKeys() {
    StringBuilder allChars = new StringBuilder("😀");
    Map<String, Entity> propertyKeys = new HashMap<>();
    for (int c = Character.MAX_VALUE; c >= 0; c--) {
      allChars.append((char) c);
      if (c != 0 && !Character.isSurrogate((char) c)) {
        propertyKeys.put(String.valueOf((char) c), null);
      }
    }
    assertThat(roundTrip(Name.class, new Name(allChars.toString())).text())
        .isEqualTo(allChars.toString());

    Map<String, Entity> pairKeys = new HashMap<>();
    Stream.of(null, "", "\0", "\udc00", "😀", allChars.toString())
        .forEach(key -> pairKeys.put(key, null));
    for (Map<String, Entity> keys : List.of(propertyKeys, pairKeys)) {
      Bag bag = new Bag(null, keys, null, null, null, null);
      assertThat(roundTrip(Bag.class, bag).named().keySet().equals(keys.keySet())).isTrue();
    }
  }

  @Test
  void entitiesAreRemappedAtAnyDepth() {
    Entity holder = world.spawn();
    Entity friend = world.spawn(new Frozen());
    holder.set(
        new Bag(
            List.of(new Item("gem", 2, friend)),
            Map.of("self", holder),
            Map.of(friend, 5),
            null,
            null,
            new Entity[] {friend, null}),
        new Custom(Map.of("deep", List.of(List.of(friend)))));
    world.setResource(new Rules(1, friend));

    List<Entity> loaded = loadFromString(world, saveToString(world));

    Entity copy = loaded.get(1);
    Bag bag = loaded.get(0).get(Bag.class);
    assertThat(copy).isNotEqualTo(friend);
    assertThat(bag.items()).containsExactly(new Item("gem", 2, copy));
    assertThat(bag.named()).containsExactly(entry("self", loaded.get(0)));
    assertThat(bag.threat()).containsExactly(entry(copy, 5));
    assertThat(bag.friends()).containsExactly(copy, null);
    assertThat(loaded.get(0).get(Custom.class).data())
        .isEqualTo(Map.of("deep", List.of(List.of(copy))));
    assertThat(world.resource(Rules.class).boss()).isEqualTo(copy);
  }

  @Test
  void targetsOutsideTheSaveLoadAsNullAndLoseTheirRelation() {
    Entity dead = world.spawn(new Frozen());
    dead.despawn();
    Entity holder = world.spawn();
    Entity unsaved = world.spawn(new Unsaved(1));
    Entity[] friends = {dead, unsaved, createWorld().spawn(new Frozen())};
    holder.set(
        new Bag(null, null, Map.of(dead, 1, unsaved, 2), null, null, friends),
        new Likes(unsaved),
        new Custom(List.of(unsaved)));

    List<Entity> loaded = saveAndLoad(world);

    assertThat(loaded).hasSize(1);
    assertThat(loaded.get(0).get(Bag.class).friends()).containsExactly(null, null, null);
    assertThat(loaded.get(0).get(Bag.class).threat()).isEmpty();
    assertThat(loaded.get(0).get(Custom.class).data()).isEqualTo(Collections.singletonList(null));
    assertThat(loaded.get(0).has(Likes.class)).isFalse();
  }

  @Test
  void containersKeepTheirContents() {
    int[][] grid = {{1, 2, 3, 4, 5, 6, 7}, {}, null};
    Bag bag =
        roundTrip(
            Bag.class,
            new Bag(
                Arrays.asList(null, new Item()),
                Map.of(),
                null,
                Map.of(new Vec(1, 2), "a", new Vec(0, 0), "b"),
                grid,
                null));
    assertThat(Arrays.deepEquals(bag.grid(), grid)).isTrue();
    assertThat(bag.items()).containsExactly(null, new Item());
    assertThat(bag.signs()).containsExactly(entry(new Vec(0, 0), "b"), entry(new Vec(1, 2), "a"));
    assertThat(bag.named()).isEmpty();
    assertThat(bag.threat()).isNull();
  }

  @Test
  void anOrderedMapKeepsItsOrderAndAnyOtherIsSorted() {
    Map<String, Entity> keys = new LinkedHashMap<>();
    Stream.of("q", "b", "c").forEach(key -> keys.put(key, null));
    Bag ordered = new Bag(null, Collections.unmodifiableMap(keys), null, null, null, null);
    Bag hashed = new Bag(null, new HashMap<>(keys), null, null, null, null);
    assertThat(roundTrip(Bag.class, ordered).named().keySet()).containsExactly("q", "b", "c");
    assertThat(roundTrip(Bag.class, hashed).named().keySet()).containsExactly("b", "c", "q");
  }

  @Test
  void codecNumbersLoadAsLongsAndDoubles() {
    List<Object> values =
        Arrays.asList(
            null,
            true,
            "NaN",
            Long.MIN_VALUE,
            -0d,
            Double.NaN,
            Double.NEGATIVE_INFINITY,
            Map.of("$entity", 1L),
            Map.of());
    assertThat(roundTrip(Custom.class, new Custom(values)).data()).isEqualTo(values);
    assertThat(roundTrip(Custom.class, new Custom(List.of(1, 0.1f))).data())
        .isEqualTo(List.of(1L, 0.1));
    float roundsTwice = Float.parseFloat("7.038531e-26");
    Object data = roundTrip(Custom.class, new Custom(roundsTwice)).data();
    assertThat(((Number) data).floatValue()).isEqualTo(roundsTwice);
  }

  @Test
  void codecIsNotCalledForNull() {
    assertThat(roundTrip(Ticket.class, new Ticket(null)).code()).isNull();
  }

  @Test
  void transientFieldsAndCodePrefabsLoadWithTheirDefaults() {
    Shape shape = new Shape(new Vec(2, 3), 99, Prefab.of(new Frozen()));
    World source = Fixtures.createWorld();
    source.spawn(shape);
    Entity loaded =
        Fixtures.loadFromString(Fixtures.createWorld(), Fixtures.saveToString(source)).getFirst();
    assertThat(loaded.get(Shape.class)).isEqualTo(new Shape(new Vec(2, 3), -1, null));
  }

  @Test
  void ancestorsChildOrderAndDisabledAreKept() {
    Entity last = world.spawn(new Name("last"));
    Entity root = world.spawn(new Unsaved(1));
    Entity middle = world.spawn(new ChildOf(root)).disable();
    world.spawn(new Name("first"), new ChildOf(middle));
    world.spawn(new Unsaved(2), new ChildOf(middle));
    last.set(new ChildOf(middle));

    List<Entity> loaded = saveAndLoad(world);

    assertThat(loaded).hasSize(4);
    assertThat(loaded.get(0).components()).isEmpty();
    assertThat(loaded.get(0).children()).containsExactly(loaded.get(1));
    assertThat(loaded)
        .extracting(item -> item.has(Disabled.class))
        .containsExactly(false, true, false, false);
    assertThat(loaded.get(1).children())
        .extracting(child -> child.get(Name.class).text())
        .containsExactly("first", "last");
  }

  @Test
  void theSourcesOfARelationKeepTheirOrder() {
    Entity target = world.spawn(new Frozen());
    List<Entity> sources =
        Stream.of("a", "b", "c").map(name -> world.spawn(new Name(name))).toList();
    Stream.of(2, 0, 1).forEach(index -> sources.get(index).set(new Likes(target)));
    assertThat(saveAndLoad(world).get(0).sources(Likes.class))
        .extracting(source -> source.get(Name.class).text())
        .containsExactly("c", "a", "b");

    sources.get(2).remove(Likes.class);
    assertThat(saveToString(world)).doesNotContain("\"sources\"");
  }

  @Test
  void aChainOfAHundredThousandNeedsNoNesting() {
    Entity leaf = world.spawn();
    for (int depth = 1; depth < 100_000; depth++) {
      leaf = world.spawn(new ChildOf(leaf));
    }
    leaf.add(Frozen.class);

    List<Entity> loaded = saveAndLoad(world);

    assertThat(loaded.size()).isEqualTo(100_000);
    assertThat(loaded.get(99_999).parent()).isEqualTo(loaded.get(99_998));
  }
}
