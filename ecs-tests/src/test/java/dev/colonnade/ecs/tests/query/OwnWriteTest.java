package dev.colonnade.ecs.tests.query;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.colonnade.ecs.Entity;
import dev.colonnade.ecs.annotation.Changed;
import dev.colonnade.ecs.annotation.Component;
import dev.colonnade.ecs.annotation.Module;
import dev.colonnade.ecs.annotation.Query;
import dev.colonnade.ecs.annotation.Related;
import dev.colonnade.ecs.annotation.Relation;
import dev.colonnade.ecs.annotation.Run;
import dev.colonnade.ecs.annotation.With;
import dev.colonnade.ecs.tests.fixture.Stunned;
import dev.colonnade.ecs.tests.fixture.WorldTestBase;
import java.util.concurrent.atomic.AtomicInteger;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** Change terms lose no change to a loop's own writes, and repeat none of a disabled entity. */
class OwnWriteTest extends WorldTestBase {
  @Component(tracked = true)
  record Tint(int color) {}

  @Relation(tracked = true)
  record Imitates(Entity model) {}

  @Query
  interface Imitator {
    OwnWriteTest_TintRef own();

    @Changed
    @Related(Imitates.class)
    OwnWriteTest_TintView model();
  }

  @Query
  interface Tinted {
    @Changed
    OwnWriteTest_TintRef tint();
  }

  @Query
  @With(Stunned.class)
  interface StunnedTinted {
    @Changed
    OwnWriteTest_TintView tint();
  }

  @Module
  static final class Counting {
    final AtomicInteger rowCount = new AtomicInteger();

    @Run(parallel = true)
    void countRow(@Changed @Related(Imitates.class) OwnWriteTest_TintView model) {
      rowCount.incrementAndGet();
    }
  }

  @ParameterizedTest
  @ValueSource(booleans = {true, false})
  void aChangePassesAlongAChainOfJoinsInEitherRowOrder(boolean isLastFirst) {
    Entity root = world.spawn(new Tint(0));
    Entity first = world.spawn(new Tint(0), new Imitates(root));
    Entity second = world.spawn(new Tint(0), new Imitates(root));
    Entity last = isLastFirst ? first.set(new Imitates(second)) : second.set(new Imitates(first));
    var query = OwnWriteTest_ImitatorQuery.create(world);
    Runnable pass = () -> query.forEach(row -> row.own().color(row.model().color()));
    pass.run();
    pass.run();
    root.set(new Tint(7));
    pass.run();
    pass.run();
    assertThat(last.get(Tint.class)).isEqualTo(new Tint(7));
    assertThat(query.count()).isZero();
  }

  @Test
  void aLoopThatLeavesTheBaselineKeepsTheChangeThatItOverwrites() {
    Entity model = world.spawn();
    world.spawn(new Tint(0), new Imitates(model));
    var query = OwnWriteTest_TintedQuery.create(world);
    query.relatedTo(Imitates.class, model).forEach(row -> row.tint().color(1).color(2));
    assertThat(query.count()).isOne();
    assertThatThrownBy(() ->
            query.forEach(row -> {
              row.tint().color(3);
              throwFailure("aborted");
            }))
        .hasMessage("aborted");
    assertThat(query.count()).isOne();
    query.forEach(row -> row.tint().color(4).color(5));
    assertThat(query.count()).isZero();
  }

  @Test
  void aParallelSystemSeesAChangeOfADisabledRowOnce() {
    Counting counting = OwnWriteTest_CountingModule.importInto(world).instance();
    Entity model = world.spawn(new Tint(0));
    Entity imitator = world.spawn(new Imitates(model));
    world.update(1);
    imitator.disable();
    model.set(new Tint(1));
    world.update(1);
    imitator.enable();
    world.update(1);
    world.update(1);
    assertThat(counting.rowCount).hasValue(2);
  }

  @Test
  void aDisabledRowThatLacksASparseComponentKeepsNoChange() {
    Entity entity = world.spawn(new Tint(1)).disable();
    var query = OwnWriteTest_StunnedTintedQuery.create(world);
    query.forEach(_ -> {});
    entity.enable().add(Stunned.class);
    assertThat(query.count()).isZero();
  }
}
