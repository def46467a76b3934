package dev.colonnade.ecs.tests.relation;

import static org.assertj.core.api.Assertions.assertThat;

import dev.colonnade.ecs.ChildOf;
import dev.colonnade.ecs.Entity;
import dev.colonnade.ecs.tests.fixture.ExecutionMode;
import dev.colonnade.ecs.tests.fixture.Follows;
import dev.colonnade.ecs.tests.fixture.Frozen;
import dev.colonnade.ecs.tests.fixture.Holds;
import dev.colonnade.ecs.tests.fixture.Position;
import dev.colonnade.ecs.tests.fixture.Positioned;
import dev.colonnade.ecs.tests.fixture.Targets;
import dev.colonnade.ecs.tests.fixture.WorldTestBase;
import java.util.List;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;

/** {@code relatedTo}, {@code forEachSource}, {@code forEachChild} and {@code setChildIndex}. */
class SourceIterationTest extends WorldTestBase {
  private final Entity target = world.spawn();

  @Test
  void relatedToVisitsTheMatchingSourcesInLinkOrder() {
    Entity last = spawnAt(1);
    Entity first = spawnAt(2, new Frozen(), new Targets(target, 0));
    world.spawn(new Targets(target, 0));
    spawnAt(3, new Targets(target, 0)).disable();
    spawnAt(4, new Targets(last, 0));
    last.set(new Targets(target, 0));

    var related = getPositionedQuery().relatedTo(Targets.class, target);
    related.forEach(row -> row.position().x(row.position().x() * 10));
    for (Positioned row : related) {
      log.add("" + (int) row.position().x());
    }
    assertLogged("20", "10");
    assertThat(related.count()).isEqualTo(2);
    assertThat(related.first().entity()).isEqualTo(first);
    assertThat(getPositionedQuery().relatedTo(Targets.class, first).first()).isNull();
    assertIllegalArgument(
        () -> getPositionedQuery().relatedTo(Follows.class, target).count(),
        "Follows",
        "@Relation");
  }

  @Test
  void aRelatedToLoopIsAScopeThatSkipsDespawnedRows() {
    List<Entity> sources =
        IntStream.range(0, 3).mapToObj(x -> spawnAt(x, new Holds(target, 1))).toList();
    getPositionedQuery()
        .relatedTo(Holds.class, target)
        .forEach(row -> {
          log.add("" + (int) row.position().x());
          row.entity().remove(Holds.class, target);
          sources.get(1).despawn();
          spawnAt(9, new Holds(target, 1));
        });
    assertLogged("0", "2");
    assertThat(target.sourceCount(Holds.class)).isEqualTo(2);
  }

  @Test
  void relatedToOmitsQueuedLinksAndLinksWithAQueuedRemoval() {
    Entity unlinked = spawnAt(1, new Targets(target, 0));
    Entity linked = spawnAt(2);
    var related = getPositionedQuery().relatedTo(Targets.class, target);

    world.defer(() -> {
      unlinked.remove(Targets.class);
      linked.set(new Targets(target, 0));
      spawnAt(3, new Targets(target, 0));
      assertThat(related.count()).isZero();
      assertThat(target.sourceCount(Targets.class)).isEqualTo(2);
    });

    related.forEach(row -> log.add("" + getX(row.entity())));
    assertLogged("2", "3");
  }

  @Test
  void forEachSourceRunsInAScopeAndMayUnlinkEachSource() {
    IntStream.range(0, 3).forEach(x -> spawnAt(x, new Targets(target, 0)));
    assertThat(target.sourceCount(Targets.class)).isEqualTo(3);
    target.forEachSource(
        Targets.class,
        source -> {
          log.add(getX(source) + " of " + getPositionedQuery().count());
          source.remove(Targets.class, Position.class);
        });
    assertLogged("0 of 3", "1 of 3", "2 of 3");
    assertThat(target.sourceCount(Targets.class)).isZero();
  }

  @ParameterizedTest
  @EnumSource
  void setChildIndexMovesAChildAmongItsSiblings(ExecutionMode mode) {
    List<Entity> children =
        IntStream.range(0, 4).mapToObj(x -> spawnAt(x, new ChildOf(target))).toList();
    mode.run(
        world,
        () -> {
          children.get(3).setChildIndex(0);
          children.get(0).setChildIndex(3);
          spawnAt(4, new ChildOf(target)).setChildIndex(2);
          assertThat(target.children())
              .extracting(WorldTestBase::getX)
              .containsExactly(3, 1, 4, 2, 0);
        });
    target.forEachChild(child -> log.add("" + getX(child)));
    assertLogged("3", "1", "4", "2", "0");
  }

  @Test
  void setChildIndexRejectsARootAndAnIndexOutOfRange() {
    Entity child = spawnAt(0, new ChildOf(target));
    assertIllegalState(() -> target.setChildIndex(0), getDisplayName(target), "parent");
    assertIllegalArgument(() -> child.setChildIndex(-1), "-1");
    assertIllegalArgument(() -> child.setChildIndex(17), "17");
    assertThat(target.children()).containsExactly(child);
  }
}
