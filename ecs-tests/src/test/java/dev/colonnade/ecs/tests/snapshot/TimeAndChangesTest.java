package dev.colonnade.ecs.tests.snapshot;

import static org.assertj.core.api.Assertions.assertThat;

import dev.colonnade.ecs.Entity;
import dev.colonnade.ecs.Snapshot;
import dev.colonnade.ecs.SystemHandle;
import dev.colonnade.ecs.World;
import dev.colonnade.ecs.annotation.Phase;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Test;

/** A restore resets the clock, the interval timers and each query's change baseline. */
class TimeAndChangesTest {
  private final World world = World.builder().fixedStep(0.25f).build();
  private final List<String> log = new ArrayList<>();

  @AfterEach
  void closeWorld() {
    world.close();
  }

  @Test
  void restoresTheTickAndTheFixedStepAccumulator() {
    world.update(0.625f);
    Snapshot snapshot = world.snapshot();
    world.update(1.0625f);

    world.restore(snapshot);

    assertThat(world.time().tick()).isEqualTo(2);
    assertThat(world.time().elapsed()).isEqualTo(0.625);
    assertThat(world.time().alpha()).isEqualTo(0.5f);
    world.update(0.125f);
    assertThat(world.time().tick()).isEqualTo(3);
  }

  @Test
  void restoresIntervalTimers() {
    world.system("slow").every(1).run(time -> log.add(time.elapsed() + " after " + time.delta()));
    world.update(0.75f);
    Snapshot snapshot = world.snapshot();
    world.update(0.5f);
    world.update(0.125f);

    world.restore(snapshot);
    world.update(0.5f);

    assertThat(log).containsExactly("1.25 after 1.25", "1.25 after 1.25");
  }

  @Test
  void aStartSystemRunsAgainOnlyIfTheSnapshotCameBeforeIt() {
    world.system("start").phase(Phase.START).run(() -> log.add("start"));
    Snapshot before = world.snapshot();
    world.update(0);
    Snapshot after = world.snapshot();

    world.restore(before);
    world.update(0);
    assertThat(log).hasSize(2);

    world.restore(after);
    world.update(0);
    assertThat(log).hasSize(2);
  }

  @Test
  void doesNotRestoreEnabledFlagsOrTheTimeScale() {
    SystemHandle system = world.system("idle").run(() -> {});
    Snapshot snapshot = world.snapshot();
    system.disable();
    world.timeScale(0);

    world.restore(snapshot);

    assertThat(system.isEnabled()).isFalse();
    assertThat(world.timeScale()).isZero();
  }

  @Test
  void aSystemSeesAgainExactlyTheChangesThatWereUnseen() {
    Game_ChangeLoggerModule.importInto(world, log);
    world.copier(Game.ChangeLogger.class, logger -> logger);
    Entity before = world.spawn(new Game.Position(1, 0));
    Entity after = world.spawn(new Game.Position(2, 0));
    world.update(0);
    Game_PositionRef.of(before).x(10);
    Snapshot snapshot = world.snapshot();
    world.update(0);
    Game_PositionRef.of(after).x(20);

    world.restore(snapshot);
    log.clear();
    world.update(0);
    world.update(0);

    assertThat(log).containsExactly("moved 10.0");
  }

  @Test
  void restoresEachQuerysBaseline() {
    Game_ChangedPositionQuery upToDate = Game_ChangedPositionQuery.of(world);
    Game_AddedPositionQuery behind = Game_AddedPositionQuery.of(world);
    Entity hero = world.spawn(new Game.Position(1, 0));
    upToDate.forEach(row -> {});
    Snapshot snapshot = world.snapshot();
    behind.forEach(row -> {});
    hero.set(new Game.Position(2, 0));

    world.restore(snapshot);

    assertThat(upToDate.count()).isZero();
    assertThat(behind.count()).isOne();
  }

  @Test
  void aQueryNewerThanTheSnapshotIsResetAndMissesNoLaterChange() {
    Entity hero = world.spawn(new Game.Position(1, 0));
    Snapshot snapshot = world.snapshot();
    Game_ChangedPositionQuery moved = Game_ChangedPositionQuery.of(world);
    for (int frame = 0; frame < 5; frame++) {
      hero.set(new Game.Position(frame, 0));
      moved.forEach(row -> {});
    }

    world.restore(snapshot);
    assertThat(moved.count()).isOne();
    moved.forEach(row -> {});
    assertThat(moved.count()).isZero();
    hero.set(new Game.Position(9, 0));
    assertThat(moved.count()).isOne();
  }
}
