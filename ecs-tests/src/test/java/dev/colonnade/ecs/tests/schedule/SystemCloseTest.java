package dev.colonnade.ecs.tests.schedule;

import static org.assertj.core.api.Assertions.assertThat;

import dev.colonnade.ecs.ModuleHandle;
import dev.colonnade.ecs.Snapshot;
import dev.colonnade.ecs.SystemHandle;
import dev.colonnade.ecs.annotation.Phase;
import dev.colonnade.ecs.tests.fixture.Log;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.Test;

class SystemCloseTest extends ScheduleTestBase {
  private SystemHandle registerTimer(String name) {
    return world.system(name).every(1).run(time -> log.add(name + " " + time.delta()));
  }

  @Test
  void freesTheNameAndASecondCloseLeavesTheReplacementRegistered() {
    SystemHandle closed = registerLogger("tick", system -> system);
    world.update(0);
    closed.close();
    world.update(0);
    assertLogged("tick");
    assertThat(world.systems()).isEmpty();

    SystemHandle replacement = registerLogger("tick", system -> system);
    closed.close();
    world.update(0);
    assertLogged("tick");
    assertThat(world.systems()).containsExactly(replacement);
  }

  @Test
  void aClosedSystemCannotBeEnabledOrRun() {
    ModuleHandle<String> module =
        world.importModule("game", _ -> registerLogger("tick", system -> system));
    SystemHandle system = module.system("tick");
    system.close();
    system.disable();
    module.enable();
    assertIllegalState(system::enable, "game.tick", "closed");
    assertIllegalState(() -> system.run(0), "game.tick", "closed");
    assertIllegalArgument(() -> module.system("tick"), "tick");
    assertThat(system.isEnabled()).isFalse();
    world.update(0);
    assertLogged();
  }

  @Test
  void takesEffectWithinAFrameAndARunInProgressCompletes() {
    spawnAt(0);
    spawnAt(1);
    List<SystemHandle> handlesToClose = new ArrayList<>();
    world
        .system("a")
        .forEach(
            getPositionedQuery(),
            _ -> {
              handlesToClose.forEach(SystemHandle::close);
              log.add("a");
            });
    world.system("b").forEach(getPositionedQuery(), _ -> log.add("b"));
    world.system("c").forEach(getPositionedQuery(), _ -> log.add("c"));
    for (int frame = 0; frame < 3; frame++) {
      world.update(0);
    }
    log.drainLines();

    handlesToClose.addAll(world.systems().subList(0, 2));
    world.update(0);
    assertLogged("a", "a", "c", "c");
    world.update(0);
    assertLogged("c", "c");
  }

  @Test
  void aConstraintOnAClosedSystemIsIgnoredUntilTheNameIsRegisteredAgain() {
    registerLogger("camera", system -> system.after("move"));
    world
        .importModule("physics", _ -> registerLogger("move", system -> system))
        .system("move")
        .close();
    world.update(0);
    assertLogged("camera");
    registerLogger("move", system -> system);
    world.update(0);
    assertLogged("move", "camera");
  }

  @Test
  void aConstraintOnAClosedSystemDoesNotResolveToAnotherModule() {
    registerLogger("camera", system -> system.after("move"));
    registerLogger("move", system -> system).close();
    world.importModule("hud", _ -> registerLogger("move", system -> system.phase(Phase.RENDER)));
    world.update(0);
    assertLogged("camera", "move");
  }

  @Test
  void aRestoreGivesEachSystemItsOwnTimer() {
    world.share(Log.class);
    SystemHandle closed = registerTimer("closed");
    world.update(0.5f);
    registerTimer("kept");
    world.update(0.25f);
    Snapshot snapshot = world.snapshot();
    closed.close();
    registerTimer("closed");
    world.update(0.5f);

    world.restore(snapshot);
    world.update(0.5f);
    assertLogged();
    world.update(0.25f);
    assertLogged("kept 1.0");
    world.update(0.25f);
    assertLogged("closed 1.0");
  }

  @Test
  void aRestoreDoesNotRepeatAStartSystemAfterAnEarlierSystemIsClosed() {
    world.share(Log.class);
    SystemHandle closed = registerTimer("closed");
    registerPhaseLogger(Phase.START);
    world.update(0);
    Snapshot snapshot = world.snapshot();
    closed.close();
    world.restore(snapshot);
    world.update(1);
    assertLogged(Phase.START);
  }

  @Test
  void isRejectedInAParallelSystemAndAllowedAfterTheWorldIsClosed() {
    spawnAt(0);
    SystemHandle other = registerLogger("other", system -> system.phase(Phase.RENDER));
    world.system("closer").parallel().forEach(getPositionedQuery(), _ -> other.close());
    assertIllegalState(() -> world.update(0), "parallel", "closer", "close a system");
    assertThat(other.isEnabled()).isTrue();
    world.close();
    other.close();
    assertThat(other.isEnabled()).isFalse();
  }
}
