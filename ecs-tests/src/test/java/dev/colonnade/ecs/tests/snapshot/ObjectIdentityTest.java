package dev.colonnade.ecs.tests.snapshot;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.colonnade.ecs.Entity;
import dev.colonnade.ecs.Snapshot;
import dev.colonnade.ecs.annotation.Component;
import dev.colonnade.ecs.tests.fixture.Log;
import dev.colonnade.ecs.tests.fixture.WorldTestBase;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;

/** An object that is reachable twice stays one object, and a failed restore changes none. */
class ObjectIdentityTest extends WorldTestBase {
  record Link(Game.Score score, List<Link> neighbours) {}

  record Guarded(List<Integer> values) {
    Guarded {
      values = new ArrayList<>(values);
    }

    @Override
    public List<Integer> values() {
      return new ArrayList<>(values);
    }

    void addValue(int value) {
      values.add(value);
    }
  }

  @Component
  record Graph(Link link, Guarded guarded) {}

  static final class Fuel {
    int litres;
  }

  private final List<Integer> numbers = new ArrayList<>(List.of(1));
  private final RuntimeException failure = new ArithmeticException();
  private boolean isCopierFailing;

  @BeforeEach
  void shareLog() {
    world.share(Log.class);
  }

  @Test
  void aReplacedResourceIsReplacedInEveryFieldThatReferencesIt() {
    Game.Score score = new Game.Score(1);
    world.setResource(score);
    world.copier(Game.Score.class, Game.Score::copy);
    Entity direct = world.spawn(new Game.Holder(score));
    Entity nested = world.spawn(new Game.Holder(Map.of("key", List.of(Optional.of(score)))));
    List<Game.Score> scores = new ArrayList<>(List.of(score));
    world.spawn(new Game.Holder(scores));
    Snapshot snapshot = world.snapshot();

    for (int round = 0; round < 2; round++) {
      world.resource(Game.Score.class).points = 9;
      world.restore(snapshot);

      Game.Score restored = world.resource(Game.Score.class);
      assertThat(restored.points).isOne();
      assertThat(getValue(direct)).isSameAs(restored);
      assertThat(getValue(nested)).isEqualTo(Map.of("key", List.of(Optional.of(restored))));
      assertThat(scores).containsExactly(restored);
    }
  }

  @Test
  void anOverwrittenResourceStaysTheObjectThatAFieldReferences() {
    Game.Score score = new Game.Score(1);
    world.setResource(score);
    world.copier(Game.Score.class, Game.Score::copy, Game.Score::copyTo);
    Entity holder = world.spawn(new Game.Holder(score));
    Snapshot snapshot = world.snapshot();
    score.points = 2;
    world.setResource(new Game.Score(3));

    world.restore(snapshot);

    assertThat(getValue(holder)).isSameAs(score).isSameAs(world.resource(Game.Score.class));
    assertThat(score.points).isOne();
  }

  @Test
  void aRebuiltRecordKeepsItsCycle() {
    world.copier(Game.Score.class, Game.Score::copy);
    Link link = new Link(new Game.Score(1), new ArrayList<>());
    link.neighbours().add(link);
    Entity entity = world.spawn(new Graph(link, null));
    Snapshot snapshot = world.snapshot();
    link.score().points = 2;

    world.restore(snapshot);

    Link restored = entity.get(Graph.class).link();
    assertThat(restored.score().points).isOne();
    assertThat(restored.neighbours().indexOf(restored)).isZero();
  }

  @Test
  void aRecordWithADefensiveAccessorIsRestored() {
    Entity entity = world.spawn(new Graph(null, new Guarded(numbers)));
    Snapshot snapshot = world.snapshot();

    for (int round = 0; round < 2; round++) {
      entity.get(Graph.class).guarded().addValue(2);
      world.restore(snapshot);
      assertThat(entity.get(Graph.class).guarded().values()).containsExactly(1);
    }
  }

  @Test
  void aViewStillFollowsItsBackingListOrArray() {
    Integer[] array = {1};
    Entity listView = world.spawn(new Game.Holder(Collections.unmodifiableList(numbers)));
    Entity arrayView = world.spawn(new Game.Holder(Arrays.asList(array)));
    world.spawn(new Game.Holder(numbers));
    Snapshot snapshot = world.snapshot();
    numbers.add(2);

    world.restore(snapshot);
    numbers.add(3);
    array[0] = 3;

    assertThat(getValue(listView)).isEqualTo(List.of(1, 3));
    assertThat(getValue(arrayView)).isEqualTo(List.of(3));
  }

  @Test
  void aViewWhoseBackingListChangedOutsideTheSnapshotIsRejectedAndNothingChanges() {
    List<Integer> owned = new ArrayList<>(List.of(1));
    int[] array = {1};
    world.spawn(new Game.Holder(List.of(owned, array, Collections.unmodifiableList(numbers))));
    Snapshot snapshot = world.snapshot();
    owned.add(2);
    array[0] = 2;
    numbers.add(2);

    assertIllegalState(() -> world.restore(snapshot), "unmodifiable view", "List.copyOf");

    assertThat(owned).containsExactly(1, 2);
    assertThat(array).containsExactly(2);
  }

  @Test
  void aViewOfAReplacedObjectIsRejected() {
    world.copier(Game.Score.class, Game.Score::copy);
    List<Game.Score> scores = new ArrayList<>(List.of(new Game.Score(1)));
    world.spawn(new Game.Holder(Collections.unmodifiableList(scores)));

    assertIllegalState(world::snapshot, "unmodifiable view in Holder.value", "List.copyOf");
  }

  @Test
  void aMutableKeyIsRestoredBeforeItsSet() {
    Set<List<Integer>> keys = new LinkedHashSet<>(List.of(numbers));
    world.spawn(new Game.Holder(keys));
    Snapshot snapshot = world.snapshot();
    keys.clear();
    numbers.add(2);
    keys.add(numbers);

    world.restore(snapshot);

    assertThat(keys.contains(List.of(1))).isTrue();
  }

  @Test
  void aThrowingCopyFunctionChangesNothing() {
    world.copier(
        Fuel.class,
        fuel -> {
          if (isCopierFailing) {
            throw failure;
          }
          return copyFuel(fuel);
        });

    assertFailedRestoreChangesNothing();
  }

  @Test
  void aThrowingOverwriteFunctionChangesNothing() {
    world.copier(
        Fuel.class,
        ObjectIdentityTest::copyFuel,
        (from, to) -> {
          to.litres = from.litres;
          if (isCopierFailing && from.litres == 0) {
            throw failure;
          }
        });

    assertFailedRestoreChangesNothing();
  }

  private void assertFailedRestoreChangesNothing() {
    Game.Score score = new Game.Score(1);
    Fuel fuel = new Fuel();
    world.setResource(score);
    world.setResource(fuel);
    world.copier(Game.Score.class, Game.Score::copy, Game.Score::copyTo);
    world.spawn(new Game.Holder(numbers));
    Snapshot snapshot = world.snapshot();
    score.points = 2;
    fuel.litres = 2;
    numbers.add(2);
    Entity spawned = world.spawn();
    isCopierFailing = true;

    assertThatThrownBy(() -> world.restore(snapshot)).isSameAs(failure);

    assertThat(score.points).isEqualTo(2);
    assertThat(world.resource(Fuel.class).litres).isEqualTo(2);
    assertThat(numbers).containsExactly(1, 2);
    assertThat(spawned.isAlive()).isTrue();

    isCopierFailing = false;
    world.restore(snapshot);
    assertThat(score.points).isOne();
    assertThat(world.resource(Fuel.class).litres).isZero();
  }

  private static Fuel copyFuel(Fuel fuel) {
    Fuel copy = new Fuel();
    copy.litres = fuel.litres;
    return copy;
  }

  private static Object getValue(Entity holder) {
    return holder.get(Game.Holder.class).value();
  }
}
