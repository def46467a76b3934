package dev.colonnade.ecs.tests.query;

import static org.assertj.core.api.Assertions.assertThat;

import dev.colonnade.ecs.Entity;
import dev.colonnade.ecs.SortedQuery;
import dev.colonnade.ecs.tests.fixture.Frozen;
import dev.colonnade.ecs.tests.fixture.Position;
import dev.colonnade.ecs.tests.fixture.Positioned;
import dev.colonnade.ecs.tests.fixture.WorldTestBase;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Random;
import org.junit.jupiter.api.Test;

class SortingTest extends WorldTestBase {
  private static List<Entity> collectEntities(Iterable<Positioned> rows) {
    List<Entity> order = new ArrayList<>();
    rows.forEach(row -> order.add(row.entity()));
    return order;
  }

  @Test
  void aRetainedSortedQueryMatchesAStableSortAsTheWorldChanges() {
    Random random = new Random(1);
    SortedQuery<Positioned> sorted =
        getPositionedQuery().sortedBy(row -> row.position().x()).thenBy(row -> row.position().y());
    Comparator<Entity> byKeys =
        Comparator.comparingInt(WorldTestBase::getX)
            .thenComparingDouble(entity -> entity.get(Position.class).y());
    for (int round = 0; round < 40; round++) {
      for (int i = 0; i < 12; i++) {
        world.spawn(new Position(random.nextInt(9) - 4, random.nextInt(3)));
      }
      int bound = round % 2 == 0 ? 6 : 200;
      getPositionedQuery()
          .forEach(row -> {
            switch (random.nextInt(bound)) {
              case 0 -> row.entity().despawn();
              case 1 -> row.entity().add(Frozen.class);
              case 2 -> row.position().x(random.nextInt(9) - 4);
              default -> {}
            }
          });
      if (round % 7 == 0) {
        world.compact();
      }
      assertThat(collectEntities(sorted))
          .isEqualTo(collectEntities(getPositionedQuery()).stream().sorted(byKeys).toList());
    }
  }

  @Test
  void extremeKeysSortCorrectly() {
    Entity nan = spawnAt(Float.NaN);
    Entity high = spawnAt(Float.POSITIVE_INFINITY);
    Entity low = spawnAt(Float.NEGATIVE_INFINITY);
    assertThat(collectEntities(getPositionedQuery().sortedBy(row -> row.position().x())))
        .containsExactly(low, high, nan);
    List<Entity> ranks = List.of(high, nan, low);
    assertThat(
            collectEntities(
                getPositionedQuery()
                    .sortedByLong(row -> Long.MAX_VALUE - ranks.indexOf(row.entity()))))
        .containsExactly(low, nan, high);
  }

  @Test
  void aSortedLoopIsAScopeThatSkipsDespawnedRowsAndNests() {
    spawnAt(3);
    Entity second = spawnAt(2);
    spawnAt(1, new Frozen());
    SortedQuery<Positioned> sorted = getPositionedQuery().sortedBy(row -> row.position().x());
    sorted.forEach(outer -> {
      second.despawn();
      spawnAt(0);
      log.add("outer " + getX(outer.entity()));
      outer.position().x(outer.position().x() * 10);
      for (Positioned inner : sorted) {
        log.add("" + getX(inner.entity()));
      }
    });
    assertLogged("outer 1", "3", "10", "outer 3", "10", "30");
  }
}
