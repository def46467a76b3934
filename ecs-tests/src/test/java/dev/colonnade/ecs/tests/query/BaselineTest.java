package dev.colonnade.ecs.tests.query;

import static org.assertj.core.api.Assertions.assertThat;

import dev.colonnade.ecs.ChildOf;
import dev.colonnade.ecs.ChildOfView;
import dev.colonnade.ecs.Disabled;
import dev.colonnade.ecs.Entity;
import dev.colonnade.ecs.annotation.Added;
import dev.colonnade.ecs.annotation.Changed;
import dev.colonnade.ecs.annotation.Component;
import dev.colonnade.ecs.annotation.Module;
import dev.colonnade.ecs.annotation.Parent;
import dev.colonnade.ecs.annotation.Query;
import dev.colonnade.ecs.annotation.Res;
import dev.colonnade.ecs.annotation.Run;
import dev.colonnade.ecs.tests.fixture.ExecutionMode;
import dev.colonnade.ecs.tests.fixture.Health;
import dev.colonnade.ecs.tests.fixture.HealthRef;
import dev.colonnade.ecs.tests.fixture.HealthView;
import dev.colonnade.ecs.tests.fixture.Log;
import dev.colonnade.ecs.tests.fixture.WorldTestBase;
import java.util.List;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;

/** No change is lost or repeated because of a disabled row or of how a query was obtained. */
class BaselineTest extends WorldTestBase {
  @Query
  interface ChangedHealth {
    Entity entity();

    @Changed
    HealthRef health();
  }

  @Query
  interface AddedHealth {
    Entity entity();

    @Added
    HealthView health();
  }

  @Query
  interface Reparented {
    Entity entity();

    @Changed
    ChildOfView link();
  }

  @Module
  static final class Readers {
    @Run
    void logChanged(@Changed HealthView health, @Res Log log) {
      log.add("changed " + health.points());
    }

    @Run
    void logAdded(@Added HealthView health, @Res Log log) {
      log.add("added " + health.points());
    }
  }

  @Component(tracked = true)
  record Depth(int value) {}

  @Module
  static final class Propagation {
    @Run
    void propagateDepth(
        BaselineTest_DepthRef own, @Changed @Parent BaselineTest_DepthView parent, @Res Log log) {
      log.add("depth " + own.value(parent.value() + 1).value());
    }
  }

  private void runFrames(int count) {
    IntStream.range(0, count).forEach(_ -> world.update(1));
  }

  @ParameterizedTest
  @EnumSource
  void aSystemSeesWhatHappenedToADisabledEntityOnceAfterItIsEnabled(ExecutionMode mode) {
    BaselineTest_ReadersModule.importInto(world);
    Entity entity = world.spawn(new Health(1), new Disabled());
    runFrames(2);
    assertLogged();
    mode.run(world, entity::enable);
    runFrames(2);
    assertLogged("changed 1", "added 1");

    HealthRef.of(entity.disable()).points(2);
    runFrames(2);
    mode.run(world, entity::enable);
    runFrames(2);
    assertLogged("changed 2");
  }

  @Test
  void aQuerySeesAChangeThatPrecededTheDisable() {
    var changed = BaselineTest_ChangedHealthQuery.create(world);
    var added = BaselineTest_AddedHealthQuery.create(world);
    Entity entity = world.spawn(new Health(1)).disable();
    changed.forEach(_ -> log.add("changed"));
    added.forEach(_ -> log.add("added"));
    assertLogged();
    entity.enable();
    assertThat(List.of(changed.count(), added.count())).containsExactly(1, 1);
  }

  @Test
  void aNewParentIsAChangeThatRelatedToDoesNotConsume() {
    Entity parent = world.spawn();
    Entity newParent = world.spawn();
    Entity child = world.spawn(new ChildOf(parent));
    world.spawn(new ChildOf(parent));
    var reparented = BaselineTest_ReparentedQuery.create(world);
    reparented.forEach(_ -> log.add("attached"));

    child.set(new ChildOf(newParent));
    reparented.relatedTo(ChildOf.class, newParent).forEach(_ -> log.add("related"));

    assertLogged("attached", "attached", "related");
    assertThat(reparented.single().entity()).isEqualTo(child);
  }

  @Test
  void disablingAndEnablingIsNoChange() {
    BaselineTest_ReadersModule.importInto(world);
    Entity entity = world.spawn(new Health(1));
    runFrames(1);
    assertLogged("changed 1", "added 1");
    entity.disable();
    runFrames(1);
    entity.enable();
    runFrames(1);
    assertLogged();
  }

  @Test
  void insideASystemOfUsesThatSystemsBaselineAndCreateStartsANewOne() {
    for (String name : List.of("first", "second")) {
      world
          .system(name)
          .run(() -> BaselineTest_ChangedHealthQuery.of(world).forEach(_ -> log.add(name)));
    }
    world
        .system("create")
        .run(() -> BaselineTest_ChangedHealthQuery.create(world).forEach(_ -> log.add("create")));
    Entity entity = world.spawn(new Health(1));
    runFrames(2);
    assertLogged("first", "second", "create", "create");
    entity.set(new Health(2));
    runFrames(1);
    assertLogged("first", "second", "create");
  }

  @Test
  @Timeout(120)
  void aRetainedQueryMissesNoWriteOfAMillionTemporaryQueries() {
    world.spawn(new Health(0));
    var retained = BaselineTest_ChangedHealthQuery.create(world);
    int[] seenCount = {0};
    int writeCount = (1 << 20) + 100;
    for (int write = 0; write < writeCount; write++) {
      BaselineTest_ChangedHealthQuery.create(world).forEach(row -> row.health().points(1));
      retained.forEach(_ -> seenCount[0]++);
    }
    assertThat(seenCount[0]).isEqualTo(writeCount);
  }

  @Test
  void aChangedParentValueOrANewParentReachesAllDescendantsInOneRun() {
    BaselineTest_PropagationModule.importInto(world);
    Entity root = world.spawn(new Depth(0));
    Entity otherRoot = world.spawn(new Depth(50));
    Entity child = world.spawn(new Depth(0), new ChildOf(root));
    world.spawn(new Depth(0), new ChildOf(child));
    runFrames(2);
    assertLogged("depth 1", "depth 2");
    root.set(new Depth(10));
    runFrames(2);
    assertLogged("depth 11", "depth 12");
    child.set(new ChildOf(otherRoot));
    runFrames(2);
    assertLogged("depth 51", "depth 52");
  }
}
