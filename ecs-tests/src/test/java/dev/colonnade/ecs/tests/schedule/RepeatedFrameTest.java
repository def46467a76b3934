package dev.colonnade.ecs.tests.schedule;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.colonnade.ecs.Entity;
import dev.colonnade.ecs.Snapshot;
import dev.colonnade.ecs.SystemHandle;
import dev.colonnade.ecs.annotation.Module;
import dev.colonnade.ecs.annotation.Res;
import dev.colonnade.ecs.annotation.Run;
import dev.colonnade.ecs.tests.fixture.Frozen;
import dev.colonnade.ecs.tests.fixture.Log;
import dev.colonnade.ecs.tests.fixture.MovingBatch;
import dev.colonnade.ecs.tests.fixture.PositionView;
import dev.colonnade.ecs.tests.fixture.Velocity;
import dev.colonnade.ecs.tests.fixture.WorldTestBase;
import java.util.List;
import org.junit.jupiter.api.Test;

/** Scheduling rules also apply after warm-up frames, when cached state is in use. */
class RepeatedFrameTest extends WorldTestBase {
  @Module
  static final class Motion {
    private int visitCount;

    @Run
    void countRow(PositionView unused) {
      visitCount++;
    }

    @Run
    void incrementX(MovingBatch batch) {
      for (int row = 0; row < batch.size(); row++) {
        batch.position().x()[row]++;
      }
    }
  }

  @Module
  static final class Logging {
    @Run
    void logPosition(PositionView position, @Res Log log) {
      log.add("at " + position.x());
    }
  }

  private Runnable firstAction = () -> {};
  private int secondRowCount;

  /** Registers two adjacent systems, runs three frames, and returns the second system. */
  private SystemHandle warmUpSystems() {
    spawnAt(1);
    world.system("first").forEach(getPositionedQuery(), row -> firstAction.run());
    SystemHandle second =
        world.system("second").forEach(getPositionedQuery(), row -> secondRowCount++);
    runFrames(3);
    secondRowCount = 0;
    return second;
  }

  private void runFrames(int count) {
    for (int frame = 0; frame < count; frame++) {
      world.update(0);
    }
  }

  @Test
  void rowAndBatchSystemsRunInEveryFrame() {
    Motion motion = RepeatedFrameTest_MotionModule.importInto(world).instance();
    Entity mover = spawnAt(0, new Velocity(0, 0));
    Entity other = spawnAt(0, new Velocity(0, 0), new Frozen());
    runFrames(5);
    assertThat(motion.visitCount).isEqualTo(10);
    assertThat(List.of(getX(mover), getX(other))).containsExactly(5, 5);
  }

  @Test
  void theNextSystemSeesWhatWasQueued() {
    warmUpSystems();
    firstAction = () -> spawnAt(2, new Frozen());
    runFrames(1);
    assertThat(secondRowCount).isEqualTo(2);
  }

  @Test
  void laterTasksRunBeforeTheNextSystem() {
    warmUpSystems();
    firstAction = () -> world.later(() -> log.add("second has seen " + secondRowCount));
    runFrames(1);
    assertLogged("second has seen 0");
    assertThat(secondRowCount).isEqualTo(1);
  }

  @Test
  void enableAndDisableTakeEffectInTheSameFrame() {
    SystemHandle second = warmUpSystems();
    firstAction = second::disable;
    runFrames(3);
    assertThat(secondRowCount).isZero();
    firstAction = second::enable;
    runFrames(1);
    assertThat(secondRowCount).isEqualTo(1);
  }

  @Test
  void aSystemWithoutRowsNeedsNoResourceWhetherTimedOrNot() {
    RepeatedFrameTest_LoggingModule.importInto(world);
    runFrames(3);
    world.removeResource(Log.class);
    runFrames(1);
    world.timeSystems(true);
    runFrames(1);
    spawnAt(1);
    assertIllegalState(() -> runFrames(1), "Log");
  }

  @Test
  void anExceptionNamesTheSystemThatThrew() {
    warmUpSystems();
    world
        .system("third")
        .forEach(
            getPositionedQuery(),
            row -> {
              if (secondRowCount == 4) {
                throwFailure("late");
              }
            });
    runFrames(3);
    assertThatThrownBy(() -> runFrames(1))
        .hasMessage("late")
        .satisfies(thrown -> assertThat(thrown.getSuppressed()[0]).hasMessageContaining("third"));
    runFrames(1);
    assertThat(secondRowCount).isEqualTo(5);
  }

  @Test
  void aSystemUsesTheRestoredModuleInstance() {
    RepeatedFrameTest_MotionModule.importInto(world);
    world.share(Log.class);
    world.copier(
        Motion.class,
        original -> {
          Motion copy = new Motion();
          copy.visitCount = original.visitCount;
          return copy;
        });
    spawnAt(0);
    runFrames(3);
    Snapshot snapshot = world.snapshot();
    runFrames(3);
    world.restore(snapshot);
    runFrames(1);
    assertThat(world.module(Motion.class).instance().visitCount).isEqualTo(4);
  }
}
