package dev.colonnade.ecs.tests.query;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.colonnade.ecs.Entity;
import dev.colonnade.ecs.tests.fixture.Burning;
import dev.colonnade.ecs.tests.fixture.Frozen;
import dev.colonnade.ecs.tests.fixture.Health;
import dev.colonnade.ecs.tests.fixture.PositionRef;
import dev.colonnade.ecs.tests.fixture.Positioned;
import dev.colonnade.ecs.tests.fixture.Velocity;
import dev.colonnade.ecs.tests.fixture.WorldTestBase;
import java.util.ArrayList;
import java.util.Iterator;
import java.util.List;
import java.util.NoSuchElementException;
import java.util.function.Consumer;
import org.junit.jupiter.api.Test;

class IteratorTest extends WorldTestBase {
  private List<Integer> iterateXValues() {
    List<Integer> xValues = new ArrayList<>();
    for (Positioned row : getPositionedQuery()) {
      xValues.add((int) row.position().x());
    }
    return xValues;
  }

  @Test
  void skipsLeadingIntermediateAndTrailingEmptyTables() {
    Entity first = spawnAt(0);
    spawnAt(1, new Frozen());
    Entity middle = spawnAt(2, new Burning(0));
    spawnAt(3, new Health());
    Entity last = spawnAt(4, new Velocity(0, 0));
    List.of(first, middle, last).forEach(Entity::despawn);
    assertThat(iterateXValues()).containsExactly(1, 3);
    world.clear();
    assertThat(iterateXValues()).isEmpty();
  }

  @Test
  void hasNextDoesNotAdvanceTheCursorAtATableBoundary() {
    spawnAt(1);
    spawnAt(2, new Frozen());
    Iterator<Positioned> rows = getPositionedQuery().iterator();
    Positioned row = rows.next();
    assertThat(rows.hasNext()).isTrue();
    assertThat(row.position().x()).isEqualTo(1);
    assertThat(rows.next().position().x()).isEqualTo(2);
  }

  @Test
  void skipsALastTableWhoseRowsAreDespawnedDuringTheLoop() {
    spawnAt(1);
    Entity despawned = spawnAt(2, new Frozen());
    world.defer(() -> {
      for (Positioned row : getPositionedQuery()) {
        log.add("at " + row.position().x());
        despawned.despawn();
      }
    });
    assertLogged("at 1.0");
  }

  @Test
  void staysExhaustedAfterStructuralChanges() {
    spawnAt(1);
    Iterator<Positioned> rows = getPositionedQuery().iterator();
    PositionRef position = rows.next().position();
    assertThat(rows.hasNext()).isFalse();
    assertIllegalState(position::x, "after its loop");
    spawnAt(2);
    assertThat(rows.hasNext()).isFalse();
    assertThatThrownBy(rows::next).isInstanceOf(NoSuchElementException.class);
  }

  @Test
  void eachOfManyLambdaClassesVisitsEveryRow() {
    spawnAt(0);
    spawnAt(0, new Frozen());
    List<Consumer<Positioned>> actions =
        List.of(
            row -> increaseX(row, 1),
            row -> increaseX(row, 2),
            row -> increaseX(row, 3),
            row -> increaseX(row, 4),
            row -> increaseX(row, 5),
            row -> increaseX(row, 6),
            row -> increaseX(row, 7),
            row -> increaseX(row, 8),
            row -> increaseX(row, 9),
            row -> increaseX(row, 10),
            row -> increaseX(row, 11),
            row -> increaseX(row, 12),
            row -> increaseX(row, 13));
    actions.forEach(getPositionedQuery()::forEach);
    actions.forEach(getPositionedQuery()::forEach);
    assertThat(collectXValues()).containsExactly(182, 182);
  }

  private static void increaseX(Positioned row, int amount) {
    row.position().x(row.position().x() + amount);
  }
}
