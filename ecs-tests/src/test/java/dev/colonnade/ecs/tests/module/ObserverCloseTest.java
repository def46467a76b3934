package dev.colonnade.ecs.tests.module;

import static org.assertj.core.api.Assertions.assertThat;

import dev.colonnade.ecs.ModuleHandle;
import dev.colonnade.ecs.ObserverHandle;
import dev.colonnade.ecs.Snapshot;
import dev.colonnade.ecs.tests.fixture.Log;
import dev.colonnade.ecs.tests.fixture.Position;
import dev.colonnade.ecs.tests.fixture.WorldTestBase;
import org.junit.jupiter.api.Test;

class ObserverCloseTest extends WorldTestBase {
  private ObserverHandle registerAddLogger(String name) {
    return world.observer(name).onAdd(Position.class, _ -> log.add(name));
  }

  @Test
  void freesTheNameAndASecondCloseLeavesTheReplacementRegistered() {
    ObserverHandle closed = registerAddLogger("added");
    spawnAt(0);
    closed.close();
    spawnAt(0);
    assertLogged("added");
    assertThat(world.observers()).isEmpty();

    ObserverHandle replacement = registerAddLogger("added");
    closed.close();
    spawnAt(0);
    assertLogged("added");
    assertThat(world.observers()).containsExactly(replacement);
  }

  @Test
  void isNotCalledForAChangeThatIsAlreadyQueued() {
    ObserverHandle closed = registerAddLogger("closed");
    registerAddLogger("kept");
    world.defer(() -> {
      spawnAt(0);
      closed.close();
    });
    assertLogged("kept");
  }

  @Test
  void mayCloseItselfAndALaterObserverDuringADispatch() {
    world
        .observer("first")
        .onEvent(
            String.class,
            _ -> {
              log.add("first");
              world.observers().subList(0, 2).forEach(ObserverHandle::close);
            });
    world.observer("second").onEvent(String.class, _ -> log.add("second"));
    world.observer("third").onEvent(String.class, _ -> log.add("third"));
    world.emit("event");
    world.emit("event");
    assertLogged("first", "third", "third");
  }

  @Test
  void neitherItsModuleNorARestoreRegistersItAgain() {
    world.share(Log.class);
    ModuleHandle<String> module = world.importModule("game", _ -> registerAddLogger("added"));
    ObserverHandle observer = module.observer("added");
    Snapshot snapshot = world.snapshot();
    observer.close();
    module.enable();
    world.restore(snapshot);
    assertIllegalState(observer::enable, "game.added", "closed");
    spawnAt(0);
    assertLogged();
  }
}
