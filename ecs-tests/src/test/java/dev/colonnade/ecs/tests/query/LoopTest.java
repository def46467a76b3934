package dev.colonnade.ecs.tests.query;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.colonnade.ecs.Entity;
import dev.colonnade.ecs.World;
import dev.colonnade.ecs.annotation.Maybe;
import dev.colonnade.ecs.annotation.Module;
import dev.colonnade.ecs.annotation.Res;
import dev.colonnade.ecs.annotation.Run;
import dev.colonnade.ecs.annotation.Without;
import dev.colonnade.ecs.tests.fixture.Burning;
import dev.colonnade.ecs.tests.fixture.Frozen;
import dev.colonnade.ecs.tests.fixture.Log;
import dev.colonnade.ecs.tests.fixture.Moving;
import dev.colonnade.ecs.tests.fixture.MovingQuery;
import dev.colonnade.ecs.tests.fixture.Position;
import dev.colonnade.ecs.tests.fixture.PositionLookup;
import dev.colonnade.ecs.tests.fixture.Positioned;
import dev.colonnade.ecs.tests.fixture.PositionedBatch;
import dev.colonnade.ecs.tests.fixture.PositionedQuery;
import dev.colonnade.ecs.tests.fixture.Velocity;
import dev.colonnade.ecs.tests.fixture.VelocityView;
import dev.colonnade.ecs.tests.fixture.WorldTestBase;
import java.util.ConcurrentModificationException;
import java.util.Iterator;
import java.util.List;
import java.util.NoSuchElementException;
import java.util.function.Consumer;
import org.junit.jupiter.api.Test;

class LoopTest extends WorldTestBase {
  @Module
  static final class SystemKinds {
    @Run
    void logRow(Entity self, Position copy, @Maybe VelocityView velocity, @Res Log log) {
      log.add("row " + getX(self) + " " + (int) copy.x() + " " + (velocity != null));
    }

    @Run
    @Without(Frozen.class)
    void logTable(PositionedBatch batch, @Res Log log) {
      log.add("table " + batch.size());
    }

    @Run
    void logOnce(World world, PositionedQuery query, PositionLookup lookup, @Res Log log) {
      log.add(
          "once " + world.count() + " " + query.count() + " " + lookup.x(query.first().entity()));
    }
  }

  @Test
  void systemsRunPerRowPerTableOrOnce() {
    LoopTest_SystemKindsModule.importInto(world);
    spawnAt(1);
    spawnAt(2);
    spawnAt(3, new Velocity(0, 0));
    spawnAt(4, new Frozen());
    spawnAt(5, new Burning(0)).despawn();
    world.update(1);
    assertLogged(
        "row 1 1 false",
        "row 2 2 false",
        "row 3 3 true",
        "row 4 4 false",
        "table 2",
        "table 1",
        "once 4 4 1.0");
  }

  @Test
  void everyLoopInterfaceWritesTheSameRows() {
    MovingQuery moving = MovingQuery.of(world);
    spawnAt(0, new Velocity(1, 0));
    spawnAt(0, new Velocity(10, 0), new Frozen());
    spawnAt(-1);
    Consumer<Moving> move = row -> row.position().x(row.position().x() + row.velocity().dx());
    moving.forEach(move);
    for (Moving row : moving) {
      move.accept(row);
    }
    moving.forEachBatch(batch -> {
      for (int row = 0; row < batch.size(); row++) {
        batch.position().x()[row] += batch.velocity().dx()[row];
      }
    });
    moving.sortedBy(row -> row.position().x()).forEach(move);
    world.system("move").forEach(moving, move).run(1);
    assertThat(collectXValues()).containsExactly(5, 50, -1);
    assertThat(MovingQuery.of(world)).isSameAs(moving);
  }

  @Test
  void firstAndSingleReturnBoundRows() {
    assertThat(getPositionedQuery().first()).isNull();
    assertIllegalState(getPositionedQuery()::single, "Positioned", "exactly one");
    Entity entity = spawnAt(1);
    Positioned row = getPositionedQuery().single();
    spawnAt(2);
    assertIllegalState(getPositionedQuery()::single, "Positioned", "2");
    assertThat(getPositionedQuery().first().entity()).isEqualTo(entity);
    entity.add(Frozen.class);
    row.position().x(7);
    assertThat(getX(entity)).isEqualTo(7);
  }

  @Test
  void anIteratorSatisfiesTheIteratorContract() {
    spawnAt(1);
    spawnAt(2, new Frozen());
    Iterator<Positioned> rows = getPositionedQuery().iterator();
    Positioned first = rows.next();
    assertThat(List.of(rows.hasNext(), rows.hasNext())).containsOnly(true);
    assertThat(first.position().x()).isEqualTo(1);
    assertThat(rows.next().position().x()).isEqualTo(2);
    assertThatThrownBy(rows::next).isInstanceOf(NoSuchElementException.class);
  }

  @Test
  void nestedLoopsOverOneQueryFlushWhenTheOuterLoopEnds() {
    spawnAt(1);
    spawnAt(2, new Frozen());
    getPositionedQuery()
        .forEach(outer -> {
          getPositionedQuery()
              .forEach(inner -> {
                log.add((int) outer.position().x() + "" + (int) inner.position().x());
                spawnAt(0);
              });
          assertThat(getPositionedQuery().count()).isEqualTo(2);
        });
    assertLogged("11", "12", "21", "22");
    int pairs = 0;
    for (Positioned outer : getPositionedQuery()) {
      for (Positioned inner : getPositionedQuery()) {
        pairs += outer.entity().equals(inner.entity()) ? 0 : 1;
      }
    }
    assertThat(pairs).isEqualTo(30);
  }

  @Test
  void anEarlyLoopExitLeavesNoScopeOpen() {
    spawnAt(1);
    spawnAt(2);
    for (Positioned row : getPositionedQuery()) {
      if (row.position().x() == 1) {
        break;
      }
    }
    assertThatThrownBy(() -> getPositionedQuery().forEach(row -> throwFailure("row")))
        .hasMessage("row");
    assertThatThrownBy(() -> getPositionedQuery().forEachBatch(batch -> throwFailure("batch")))
        .hasMessage("batch");
    assertThatThrownBy(
            () -> getPositionedQuery().sortedBy(row -> 0).forEach(row -> throwFailure("sorted")))
        .hasMessage("sorted");
    spawnAt(3);
    assertThat(getPositionedQuery().count()).isEqualTo(3);
    world.compact();
  }

  @Test
  void aForLoopFailsFastOnAStructuralChange() {
    List<Consumer<Entity>> changes =
        List.of(
            Entity::despawn,
            entity -> entity.add(Frozen.class),
            entity -> entity.remove(Position.class),
            entity -> spawnAt(9),
            entity -> getPositionedQuery().setAll(new Frozen()),
            entity -> world.clear(),
            entity -> world.defer(entity::despawn));
    for (Consumer<Entity> change : changes) {
      world.clear();
      spawnAt(1);
      spawnAt(2);
      assertThatThrownBy(
              () -> {
                for (Positioned row : getPositionedQuery()) {
                  change.accept(row.entity());
                }
              })
          .isInstanceOf(ConcurrentModificationException.class)
          .hasMessageContaining("forEach");
    }
  }

  @Test
  void aForLoopAllowsWritesAndInAScopeStructuralChanges() {
    spawnAt(1);
    spawnAt(2);
    for (Positioned row : getPositionedQuery()) {
      row.entity()
          .set(new Position(row.position().x() * 2, 0))
          .add(Position.class)
          .remove(Frozen.class);
    }
    world.defer(() -> {
      for (Positioned row : getPositionedQuery()) {
        row.entity().add(Frozen.class);
        spawnAt(9);
      }
    });
    assertThat(collectXValues()).containsExactlyInAnyOrder(2, 4, 9, 9);
  }

  @Test
  void aQueryMayBeCreatedInsideASystem() {
    spawnAt(1, new Velocity(0, 0));
    world
        .system("ask")
        .run(() -> {
          spawnAt(2, new Velocity(0, 0), new Frozen());
          log.add("" + MovingQuery.of(world).count());
        });
    world.update(1);
    world.update(1);
    assertLogged("1", "2");
  }

  @Test
  void rowOrderDoesNotDependOnQueryCreationTime() {
    try (World late = World.create()) {
      PositionedQuery early = getPositionedQuery();
      for (World currentWorld : List.of(world, late)) {
        currentWorld.spawn(new Position(1, 0), new Frozen());
        currentWorld.spawn(new Position(2, 0));
        currentWorld.spawn(new Position(3, 0), new Burning(0));
        currentWorld.spawn(new Position(4, 0), new Frozen());
      }
      early.forEach(row -> log.add("" + row.position().x()));
      List<String> order = log.drainLines();
      PositionedQuery.of(late).forEach(row -> log.add("" + row.position().x()));
      assertThat(log.drainLines()).hasSize(4).isEqualTo(order);
    }
  }
}
