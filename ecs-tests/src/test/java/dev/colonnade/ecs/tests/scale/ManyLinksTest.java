package dev.colonnade.ecs.tests.scale;

import static org.assertj.core.api.Assertions.assertThat;

import dev.colonnade.ecs.Entity;
import dev.colonnade.ecs.annotation.Component;
import dev.colonnade.ecs.annotation.Indexed;
import dev.colonnade.ecs.tests.fixture.ExecutionMode;
import dev.colonnade.ecs.tests.fixture.Holds;
import dev.colonnade.ecs.tests.fixture.Targets;
import dev.colonnade.ecs.tests.fixture.WorldTestBase;
import java.util.List;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;

/** With a million links, a call whose cost grows with their number would not finish. */
@Timeout(value = 120, threadMode = Timeout.ThreadMode.SEPARATE_THREAD)
class ManyLinksTest extends WorldTestBase {
  private static final int SIZE = 1_000_000;

  @Component
  record Cell(@Indexed int key) {}

  private final Entity hub = world.spawn();
  private final List<Entity> others = IntStream.range(0, SIZE).mapToObj(x -> spawnAt(x)).toList();

  @ParameterizedTest
  @EnumSource
  void oneSourceHasAMillionLinks(ExecutionMode mode) {
    mode.run(
        world,
        () -> {
          others.forEach(item -> hub.set(new Holds(item, 1)));
          others.forEach(item -> hub.set(new Holds(item, hub.find(Holds.class, item).count() + 1)));
        });
    mode.run(
        world,
        () -> {
          for (int index = 0; index < SIZE; index += 4) {
            hub.remove(Holds.class, others.get(index));
            others.get(index + 1).despawn();
          }
        });
    List<Holds> links = hub.getAll(Holds.class);
    assertThat(links.size()).isEqualTo(SIZE / 2);
    assertThat(links.getFirst()).isEqualTo(new Holds(others.get(2), 2));
    assertThat(links.getLast()).isEqualTo(new Holds(others.getLast(), 2));
    mode.run(world, hub::despawn);
    assertThat(others.getLast().sourceCount(Holds.class)).isZero();
  }

  @ParameterizedTest
  @EnumSource
  void oneTargetHasAMillionSources(ExecutionMode mode) {
    mode.run(world, () -> others.forEach(source -> source.set(new Holds(hub, 1))));
    mode.run(
        world,
        () -> {
          for (int index = 0; index < SIZE; index += 2) {
            others.get(index).remove(Holds.class, hub);
            assertThat(hub.sourceCount(Holds.class)).isEqualTo(SIZE - 1 - index / 2);
          }
        });
    var related = getPositionedQuery().relatedTo(Holds.class, hub);
    assertThat(related.count()).isEqualTo(SIZE / 2);
    assertThat(related.first().entity()).isEqualTo(others.get(1));
    mode.run(world, hub::despawn);
    assertThat(others.stream().filter(source -> source.has(Holds.class)).count()).isZero();
  }

  @Test
  void relatedToDoesNotScanUnrelatedRows() {
    others.getLast().set(new Targets(hub, 0));
    assertThat(
            IntStream.range(0, SIZE)
                .map(_ -> getPositionedQuery().relatedTo(Targets.class, hub).count())
                .sum())
        .isEqualTo(SIZE);
  }

  @Test
  void aMillionEntitiesEnterAndLeaveOneIndexKey() {
    var cells = ManyLinksTest_CellLookup.of(world);
    others.forEach(entity -> entity.set(new Cell(-1)));
    assertThat(cells.findAllByKey(-1).size()).isEqualTo(SIZE);
    others.forEach(entity -> entity.set(new Cell(getX(entity))));
    assertThat(cells.findAllByKey(-1)).isEmpty();
    assertThat(cells.findAllByKey(SIZE - 1)).containsExactly(others.getLast());
  }
}
