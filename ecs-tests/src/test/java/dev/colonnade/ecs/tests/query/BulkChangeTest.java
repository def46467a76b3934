package dev.colonnade.ecs.tests.query;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.colonnade.ecs.ChildOf;
import dev.colonnade.ecs.Entity;
import dev.colonnade.ecs.tests.fixture.Burning;
import dev.colonnade.ecs.tests.fixture.ExecutionMode;
import dev.colonnade.ecs.tests.fixture.Frozen;
import dev.colonnade.ecs.tests.fixture.Position;
import dev.colonnade.ecs.tests.fixture.PositionedQuery;
import dev.colonnade.ecs.tests.fixture.Targets;
import dev.colonnade.ecs.tests.fixture.ThrowingDefault;
import dev.colonnade.ecs.tests.fixture.WorldTestBase;
import java.util.List;
import java.util.function.Consumer;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;

class BulkChangeTest extends WorldTestBase {
  @ParameterizedTest
  @EnumSource
  void setAllAddsOrOverwritesAndRemoveAllMerges(ExecutionMode mode) {
    List<Entity> all =
        List.of(spawnAt(0), spawnAt(1, new Burning(9)), spawnAt(2), spawnAt(3, new Frozen()));
    Entity unmatched = world.spawn(new Burning(9));
    mode.run(
        world,
        () -> {
          getPositionedQuery().setAll(new Burning(1));
          assertThat(all).allMatch(entity -> entity.get(Burning.class).heat() == 1);
        });
    assertThat(all).allMatch(entity -> entity.get(Burning.class).heat() == 1);
    mode.run(world, () -> getPositionedQuery().removeAll(Burning.class, Frozen.class));
    assertThat(all)
        .allMatch(entity -> entity.components().size() == 1)
        .extracting(WorldTestBase::getX)
        .containsExactly(0, 1, 2, 3);
    assertThat(unmatched.get(Burning.class).heat()).isEqualTo(9);
  }

  @ParameterizedTest
  @EnumSource
  void despawnAllCascadesAndUnlinks(ExecutionMode mode) {
    Entity parent = spawnAt(1);
    spawnAt(2, new ChildOf(parent));
    Entity child = world.spawn(new ChildOf(parent));
    Entity hunter = world.spawn(new Targets(parent, 0));
    mode.run(
        world,
        () -> {
          getPositionedQuery().despawnAll();
          assertThat(List.of(parent, child)).noneMatch(Entity::isAlive);
        });
    assertThat(world.count()).isOne();
    assertThat(hunter.components()).isEmpty();
  }

  @ParameterizedTest
  @EnumSource
  void relationsSetAndRemovedInBulkAreIndexed(ExecutionMode mode) {
    Entity parent = world.spawn();
    List<Entity> children = List.of(spawnAt(1), spawnAt(2), spawnAt(3, new Frozen()));
    mode.run(world, () -> getPositionedQuery().setAll(new ChildOf(parent)));
    assertThat(parent.children()).isEqualTo(children);
    mode.run(world, () -> getPositionedQuery().removeAll(ChildOf.class));
    assertThat(parent.children()).isEmpty();
  }

  @ParameterizedTest
  @EnumSource
  void aBulkLinkThatWouldCloseACycleChangesNothing(ExecutionMode mode) {
    spawnAt(1);
    Entity parent = spawnAt(2);
    mode.run(
        world,
        () ->
            assertIllegalArgument(
                () -> getPositionedQuery().setAll(new ChildOf(parent)), getDisplayName(parent)));
    assertThat(parent.children()).isEmpty();
  }

  @Test
  void aBulkChangeInsideALoopMovesNoRow() {
    spawnAt(1);
    spawnAt(2);
    getPositionedQuery()
        .forEach(row -> {
          getPositionedQuery().removeAll(Position.class);
          log.add("" + row.position().x());
        });
    assertLogged("1.0", "2.0");
    assertThat(getPositionedQuery().isEmpty()).isTrue();
  }

  @ParameterizedTest
  @EnumSource
  void aThrowingCallbackDoesNotAbortAWholeQueryCall(ExecutionMode mode) {
    List<Entity> entities =
        IntStream.range(0, 4).mapToObj(x -> spawnAt(x, new Burning(0))).toList();
    Consumer<Entity> throwOnSecond =
        entity -> {
          if (getX(entity) == 1) {
            throwFailure("callback");
          }
        };
    world.observer("set").onSet(Burning.class, throwOnSecond);
    world.observer("add").onAdd(Frozen.class, throwOnSecond);
    world.observer("remove").onRemove(Burning.class, (entity, _) -> throwOnSecond.accept(entity));
    world.observer("despawn").onRemove(Frozen.class, (entity, _) -> throwOnSecond.accept(entity));
    PositionedQuery query = getPositionedQuery();
    Consumer<Runnable> runThrowing =
        call -> assertThatThrownBy(() -> mode.run(world, call)).hasMessage("callback");

    runThrowing.accept(() -> query.setAll(new Burning(9)));
    assertThat(entities).allMatch(entity -> entity.get(Burning.class).heat() == 9);
    runThrowing.accept(() -> query.setAll(new Frozen()));
    assertThat(entities).allMatch(entity -> entity.has(Frozen.class));
    runThrowing.accept(() -> query.removeAll(Burning.class));
    assertThat(entities).noneMatch(entity -> entity.has(Burning.class));
    runThrowing.accept(query::despawnAll);
    assertThat(world.count()).isZero();
  }

  @ParameterizedTest
  @EnumSource
  void aDefaultConstructorThatThrowsForOneRowOfSetAllChangesNoRow(ExecutionMode mode) {
    Entity complete = spawnAt(1, new Burning(0));
    world.require(Burning.class, ThrowingDefault.class);
    Entity incomplete = spawnAt(2);
    mode.run(
        world,
        () ->
            assertThatThrownBy(() -> getPositionedQuery().setAll(new Burning(9)))
                .hasMessage("no default"));
    assertThat(complete.get(Burning.class).heat()).isZero();
    assertThat(incomplete.has(Burning.class)).isFalse();
  }
}
