package dev.colonnade.ecs.tests.snapshot;

import static org.assertj.core.api.Assertions.assertThat;

import dev.colonnade.ecs.ChildOf;
import dev.colonnade.ecs.Entity;
import dev.colonnade.ecs.Snapshot;
import dev.colonnade.ecs.annotation.Added;
import dev.colonnade.ecs.annotation.Changed;
import dev.colonnade.ecs.annotation.Module;
import dev.colonnade.ecs.annotation.Parent;
import dev.colonnade.ecs.annotation.Res;
import dev.colonnade.ecs.annotation.Run;
import dev.colonnade.ecs.tests.fixture.Health;
import dev.colonnade.ecs.tests.fixture.HealthView;
import dev.colonnade.ecs.tests.fixture.Log;
import dev.colonnade.ecs.tests.fixture.WorldTestBase;
import java.util.List;
import java.util.stream.IntStream;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;

/** A shared module's baselines are not rewound: it sees each restored value as a change. */
class SharedBaselineTest extends WorldTestBase {
  @Module
  static final class ChangeLogger {
    @Run
    void logChanged(@Changed HealthView health, @Res Log log) {
      log.add("changed " + health.points());
    }
  }

  @Module
  static final class AddLogger {
    @Run
    void logAdded(@Added HealthView health, @Res Log log) {
      log.add("added " + health.points());
    }
  }

  @Module
  static final class ParentLogger {
    @Run
    void logParent(@Changed @Parent HealthView parent, @Res Log log) {
      log.add("parent " + parent.points());
    }
  }

  @BeforeEach
  void shareModules() {
    List.of(Log.class, ChangeLogger.class, AddLogger.class, ParentLogger.class)
        .forEach(world::share);
  }

  @Test
  void aChangedTermSeesEachRestoredValueOnceAndNoOther() {
    SharedBaselineTest_ChangeLoggerModule.importInto(world);
    List<Entity> entities =
        IntStream.range(0, 200).mapToObj(points -> world.spawn(new Health(points))).toList();
    spawnAt(0);
    Snapshot snapshot = world.snapshot();
    entities.subList(0, 150).forEach(entity -> entity.set(new Health(-1)));
    runFrame();
    world.restore(snapshot);
    assertThat(runFrame())
        .containsExactlyInAnyOrderElementsOf(
            IntStream.range(0, 150).mapToObj(points -> "changed " + points).toList());
    assertThat(runFrame()).isEmpty();
  }

  @Test
  void anAddedTermSeesARestoredComponentButNotARestoredWrite() {
    SharedBaselineTest_AddLoggerModule.importInto(world);
    Entity written = world.spawn(new Health(1));
    Entity removed = world.spawn(new Health(2));
    Snapshot snapshot = world.snapshot();
    runFrame();
    written.set(new Health(9));
    removed.remove(Health.class);
    runFrame();
    world.restore(snapshot);
    assertThat(runFrame()).containsExactly("added 2");
    assertThat(runFrame()).isEmpty();
  }

  @Test
  void aJoinedTermSeesTheRestoredValueOfTheParent() {
    SharedBaselineTest_ParentLoggerModule.importInto(world);
    Entity parent = world.spawn(new Health(1));
    world.spawn(new ChildOf(parent));
    Snapshot snapshot = world.snapshot();
    parent.set(new Health(2));
    assertThat(runFrame()).containsExactly("parent 2");
    world.restore(snapshot);
    assertThat(runFrame()).containsExactly("parent 1");
    assertThat(runFrame()).isEmpty();
  }

  @Test
  void restoringALaterSnapshotShowsTheEntitiesThatItAdds() {
    SharedBaselineTest_ChangeLoggerModule.importInto(world);
    Snapshot earlier = world.snapshot();
    world.spawn(new Health(1));
    Snapshot later = world.snapshot();
    runFrame();
    world.restore(earlier);
    assertThat(runFrame()).isEmpty();
    world.restore(later);
    assertThat(runFrame()).containsExactly("changed 1");
  }

  @Test
  void aSecondRestoreOfUnchangedValuesShowsNoChange() {
    SharedBaselineTest_ChangeLoggerModule.importInto(world);
    Entity entity = world.spawn(new Health(1));
    runFrame();
    Snapshot snapshot = world.snapshot();
    entity.set(new Health(2));
    world.restore(snapshot);
    assertThat(runFrame()).containsExactly("changed 1");
    world.restore(snapshot);
    assertThat(runFrame()).isEmpty();
  }

  /** Runs one frame, and returns the lines that it logged. */
  private List<String> runFrame() {
    world.update(0);
    return log.drainLines();
  }
}
