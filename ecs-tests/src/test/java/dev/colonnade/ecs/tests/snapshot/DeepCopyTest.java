package dev.colonnade.ecs.tests.snapshot;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.colonnade.ecs.Entity;
import dev.colonnade.ecs.Prefab;
import dev.colonnade.ecs.Snapshot;
import dev.colonnade.ecs.World;
import java.math.BigDecimal;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Collection;
import java.util.Comparator;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.LinkedList;
import java.util.List;
import java.util.Map;
import java.util.PriorityQueue;
import java.util.Set;
import java.util.TreeMap;
import java.util.TreeSet;
import java.util.UUID;
import java.util.stream.Stream;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

/** Arrays and collections of immutable values are restored at every depth, with no copier. */
class DeepCopyTest {
  private final World world = World.create();

  @AfterEach
  void closeWorld() {
    world.close();
  }

  @Test
  void nestedArraysAreRestoredEachTime() {
    Entity board = world.spawn(new Game.Grid(new int[][] {{1, 2}, null}));
    Snapshot snapshot = world.snapshot();

    for (int round = 0; round < 2; round++) {
      int[][] cells = board.get(Game.Grid.class).cells();
      cells[0][1] = 9;
      cells[1] = new int[1];
      world.restore(snapshot);
      assertThat(board.get(Game.Grid.class).cells()).isEqualTo(new int[][] {{1, 2}, null});
    }
  }

  @Test
  void recordsListsAndMapsAreRestored() {
    Game.Inventory inventory =
        new Game.Inventory(
            new ArrayList<>(List.of(new Game.Item("wand", new int[] {3}))),
            new TreeMap<>(Map.of("rooms", new ArrayList<>(List.of(1)))));
    Entity hero = world.spawn(inventory);
    Snapshot snapshot = world.snapshot();
    inventory.items().get(0).charges()[0] = 0;
    inventory.items().clear();
    inventory.notes().get("rooms").add(2);

    world.restore(snapshot);

    Game.Inventory restored = hero.get(Game.Inventory.class);
    assertThat(restored.items())
        .singleElement()
        .satisfies(item -> assertThat(item.charges()).containsExactly(3));
    assertThat(restored.notes()).isEqualTo(Map.of("rooms", List.of(1)));
  }

  @SuppressWarnings("JdkObsolete")
  static Stream<Collection<Integer>> createCollections() {
    return Stream.of(
        new ArrayList<>(),
        new ArrayDeque<>(),
        new LinkedList<>(),
        new PriorityQueue<>(),
        new LinkedHashSet<>(),
        new TreeSet<Integer>(Comparator.reverseOrder()));
  }

  @ParameterizedTest
  @MethodSource("createCollections")
  void aCollectionKeepsItsClassAndOrder(Collection<Integer> numbers) {
    numbers.addAll(List.of(2, 3, 1));
    Object[] order = numbers.toArray();

    Collection<?> restored = (Collection<?>) snapshotAndRestore(numbers, numbers::clear);

    assertThat(restored.getClass()).isEqualTo(numbers.getClass());
    assertThat(restored.toArray()).isEqualTo(order);
  }

  @Test
  void hashOrderedCollectionsAreRejected() {
    world.spawn(new Game.Holder(new HashSet<>(Set.of(1))));
    world.spawn(new Game.Inventory(List.of(), new HashMap<>(16, 4f)));

    assertThatThrownBy(world::snapshot)
        .isExactlyInstanceOf(IllegalStateException.class)
        .hasMessageContainingAll(
            "HashSet in Holder.value", "HashMap in Inventory.notes", "LinkedHashMap");
  }

  @Test
  void anAccessOrderedMapKeepsItsOrder() {
    Map<String, Integer> cache = new LinkedHashMap<>(16, 0.75f, true);
    cache.putAll(new TreeMap<>(Map.of("a", 1, "b", 2, "c", 3)));

    snapshotAndRestore(cache, () -> assertThat(cache.get("a")).isOne());

    assertThat(cache.get("b")).isEqualTo(2);
    assertThat(cache.keySet()).containsExactly("a", "c", "b");
  }

  @Test
  void anUnmodifiableListStaysUnmodifiableAndItsArraysAreRestored() {
    int[] inner = {1};

    List<?> restored = (List<?>) snapshotAndRestore(List.of(inner), () -> inner[0] = 2);

    assertThat((int[]) restored.get(0)).containsExactly(1);
    assertThatThrownBy(restored::clear).isInstanceOf(UnsupportedOperationException.class);
  }

  @Test
  void immutableValuesAreNotCopied() {
    Object[] values = {
      "text",
      1_000L,
      Game.Team.RED,
      new BigDecimal("1.50"),
      new UUID(1, 2),
      world.spawn(),
      Prefab.of(new Game.Health(1))
    };

    assertThat((Object[]) snapshotAndRestore(values.clone(), () -> {}))
        .usingElementComparator((left, right) -> left == right ? 0 : 1)
        .containsExactly(values);
  }

  @Test
  void entitiesThatSharedAnArrayStillShareOne() {
    Game.Grid grid = new Game.Grid(new int[][] {{1}});
    Entity one = world.spawn(grid);
    Entity other = world.spawn(grid, new Game.Frozen());

    world.restore(world.snapshot());

    assertThat((Object) one.get(Game.Grid.class).cells())
        .isSameAs(other.get(Game.Grid.class).cells());
  }

  @Test
  void aValueThatContainsItselfIsRestoredWithItsCycle() {
    Object[] cycle = new Object[1];
    cycle[0] = cycle;

    Object[] restored = (Object[]) snapshotAndRestore(cycle, () -> cycle[0] = null);

    assertThat(restored[0]).isSameAs(restored);
  }

  @Test
  void aListInNestedGenericRecordsIsRestored() {
    List<String> names = new ArrayList<>(List.of("first"));
    Entity entity = world.spawn(new Game.Nested(new Game.Pair<>(new Game.Pair<>(names, 1), 2)));
    Snapshot snapshot = world.snapshot();
    names.add("second");

    world.restore(snapshot);

    assertThat(entity.get(Game.Nested.class).pairs().first().first()).containsExactly("first");
  }

  @Test
  void aValueNestedPastTheLimitIsRejected() {
    Object nested = "core";
    for (int depth = 0; depth < 100_000; depth++) {
      nested = new Object[] {nested};
    }
    world.spawn(new Game.Holder(nested));

    assertThatThrownBy(world::snapshot)
        .isInstanceOf(IllegalStateException.class)
        .hasMessageContainingAll("Holder.value", "500 deep");
  }

  private Object snapshotAndRestore(Object value, Runnable change) {
    Entity holder = world.spawn(new Game.Holder(value));
    Snapshot snapshot = world.snapshot();
    change.run();
    world.restore(snapshot);
    return holder.get(Game.Holder.class).value();
  }
}
