package dev.colonnade.ecs.tests.scope;

import static org.assertj.core.api.Assertions.assertThat;

import dev.colonnade.ecs.Entity;
import dev.colonnade.ecs.annotation.Changed;
import dev.colonnade.ecs.annotation.Component;
import dev.colonnade.ecs.annotation.Query;
import dev.colonnade.ecs.tests.fixture.Burning;
import dev.colonnade.ecs.tests.fixture.Follows;
import dev.colonnade.ecs.tests.fixture.Frozen;
import dev.colonnade.ecs.tests.fixture.Health;
import dev.colonnade.ecs.tests.fixture.HealthView;
import dev.colonnade.ecs.tests.fixture.StorageInvariants;
import dev.colonnade.ecs.tests.fixture.Stunned;
import dev.colonnade.ecs.tests.fixture.Velocity;
import dev.colonnade.ecs.tests.fixture.WorldTestBase;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** A flush of many similar changes equals running them in order. */
class FlushBatchTest extends WorldTestBase {
  @Component(sparse = true)
  record Poisoned(int damage) {}

  @Query
  interface ChangedHealth {
    @Changed
    HealthView health();
  }

  private static final List<Record> OPTIONAL_VALUES =
      List.of(new Frozen(), new Burning(1), new Velocity(1, 1), new Health(1), new Follows(null));

  @Test
  void interleavedSpawnsIntoManyTablesKeepTheirOrderAndValues() {
    int tableCount = 1 << OPTIONAL_VALUES.size();
    int rowCount = 7;
    world.defer(() -> {
      for (int x = 0; x < tableCount * rowCount; x++) {
        int mask = x % tableCount;
        spawnAt(
            x,
            IntStream.range(0, OPTIONAL_VALUES.size())
                .filter(bit -> (mask >> bit & 1) != 0)
                .mapToObj(OPTIONAL_VALUES::get)
                .toArray(Record[]::new));
      }
    });
    assertThat(collectXValues())
        .isEqualTo(
            IntStream.range(0, tableCount * rowCount)
                .mapToObj(index -> index / rowCount + index % rowCount * tableCount)
                .toList());
    StorageInvariants.check(world);
  }

  @ParameterizedTest
  @ValueSource(ints = {1, 8, 12})
  void entitiesThatAreChangedAfterTheirDespawnStayHiddenFromLoops(int changedCount) {
    List<Entity> entities = IntStream.range(0, 12).mapToObj(x -> spawnAt(x)).toList();
    Entity trigger = world.spawn();
    world
        .observer("loop")
        .onAdd(
            Burning.class,
            _ -> {
              assertThat(collectXValues()).hasSize(11).doesNotContain(0);
              log.add("count " + getPositionedQuery().count());
            });
    world.defer(() -> {
      entities.subList(0, changedCount).forEach(entity -> entity.add(Frozen.class));
      trigger.add(Burning.class);
      entities.getFirst().despawn();
    });
    assertLogged("count 11");
    StorageInvariants.check(world);
  }

  @ParameterizedTest
  @ValueSource(ints = {1, 8})
  void aWriteIsDetectedAfterItsRowFillsTheGapOfAMovedEntity(int movedCount) {
    List<Entity> entities = Stream.generate(() -> world.spawn(new Health(0))).limit(200).toList();
    var changed = FlushBatchTest_ChangedHealthQuery.of(world);
    changed.forEach(_ -> {});
    entities.getLast().set(new Health(7));
    world.defer(() -> entities.subList(0, movedCount).forEach(entity -> entity.add(Frozen.class)));
    changed.forEach(row -> log.add("changed " + row.health().points()));
    assertLogged("changed 7");
  }

  @ParameterizedTest
  @ValueSource(booleans = {false, true})
  void everyEntityGetsItsOwnSparseValues(boolean isInterleaved) {
    List<Entity> entities = new ArrayList<>();
    world.defer(() -> {
      for (int x = 0; x < 8; x++) {
        entities.add(spawnAt(x, new Stunned(x), new Poisoned(-x)));
        if (isInterleaved) {
          world.spawn(new Frozen());
        }
      }
    });
    for (Entity entity : entities) {
      assertThat(entity.get(Stunned.class)).isEqualTo(new Stunned(getX(entity)));
      assertThat(entity.get(Poisoned.class)).isEqualTo(new Poisoned(-getX(entity)));
    }
    world.defer(() -> entities.forEach(entity -> entity.remove(Stunned.class)));
    assertThat(entities).noneMatch(entity -> entity.has(Stunned.class));
    StorageInvariants.check(world);
  }
}
