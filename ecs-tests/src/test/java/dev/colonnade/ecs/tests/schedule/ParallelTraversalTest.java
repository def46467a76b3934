package dev.colonnade.ecs.tests.schedule;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.colonnade.ecs.ChildOf;
import dev.colonnade.ecs.Entity;
import dev.colonnade.ecs.World;
import dev.colonnade.ecs.tests.fixture.Burning;
import dev.colonnade.ecs.tests.fixture.BurningRef;
import dev.colonnade.ecs.tests.fixture.Holds;
import dev.colonnade.ecs.tests.fixture.Position;
import dev.colonnade.ecs.tests.fixture.PositionedQuery;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Test;

/** A parallel system may visit the sources of its row, but not change them. */
class ParallelTraversalTest {
  private final World world = World.builder().threads(2).build();

  @AfterEach
  void closeWorld() {
    world.close();
  }

  @Test
  void eachRowVisitsItsOwnChildren() {
    List<Entity> parents = new ArrayList<>();
    for (int index = 0; index < 2000; index++) {
      Entity parent = world.spawn(new Position(0, 0));
      world.spawn(new ChildOf(parent), new Burning(index));
      world.spawn(new ChildOf(parent), new Burning(1));
      parents.add(parent);
    }
    world
        .system("sum")
        .parallel()
        .forEach(
            PositionedQuery.of(world),
            row ->
                row.entity()
                    .forEachChild(child ->
                        row.position().x(row.position().x() + child.get(Burning.class).heat())));
    world.update(0);
    assertThat(parents.stream().map(parent -> (int) parent.get(Position.class).x()).toList())
        .isEqualTo(IntStream.rangeClosed(1, 2000).boxed().toList());
  }

  @Test
  void anExceptionOfTheActionReachesTheCallerOfUpdate() {
    world.spawn(new ChildOf(world.spawn(new Position(0, 0))));
    world
        .system("despawn")
        .parallel()
        .forEach(PositionedQuery.of(world), row -> row.entity().forEachChild(Entity::despawn));
    assertThatThrownBy(() -> world.update(0))
        .isExactlyInstanceOf(IllegalStateException.class)
        .hasMessageContainingAll("despawn", "parallel");
    assertThat(world.count()).isEqualTo(2);
  }

  @Test
  void removingALinkIsRejectedAndChangesNothing() {
    Entity sword = world.spawn();
    Entity hero = world.spawn(new Position(0, 0), new Holds(sword, 1), new Holds(world.spawn(), 2));
    world
        .system("unlink")
        .parallel()
        .forEach(PositionedQuery.of(world), row -> row.entity().remove(Holds.class, sword));
    assertThatThrownBy(() -> world.update(0))
        .isExactlyInstanceOf(IllegalStateException.class)
        .hasMessageContainingAll("remove a link", "parallel");
    assertThat(sword.sources(Holds.class)).containsExactly(hero);
  }

  @Test
  void aWriteThroughABoundRefIsRejectedAndChangesNothing() {
    Entity child = world.spawn(new ChildOf(world.spawn(new Position(0, 0))), new Burning(1));
    BurningRef burning = BurningRef.of(child);
    world.system("write").parallel().forEach(PositionedQuery.of(world), _ -> burning.heat(2));
    assertThatThrownBy(() -> world.update(0))
        .isExactlyInstanceOf(IllegalStateException.class)
        .hasMessageContainingAll("write Burning", "parallel");
    assertThat(burning.heat()).isOne();
  }
}
