package dev.colonnade.ecs.tests.state;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.colonnade.ecs.DespawnOnExit;
import dev.colonnade.ecs.Entity;
import dev.colonnade.ecs.Snapshot;
import dev.colonnade.ecs.World;
import dev.colonnade.ecs.annotation.InState;
import dev.colonnade.ecs.annotation.Maybe;
import dev.colonnade.ecs.annotation.Module;
import dev.colonnade.ecs.annotation.OnAdd;
import dev.colonnade.ecs.annotation.OnEnter;
import dev.colonnade.ecs.annotation.OnExit;
import dev.colonnade.ecs.annotation.OnImport;
import dev.colonnade.ecs.annotation.Res;
import dev.colonnade.ecs.annotation.Run;
import dev.colonnade.ecs.annotation.RunIf;
import dev.colonnade.ecs.annotation.State;
import dev.colonnade.ecs.tests.fixture.Health;
import dev.colonnade.ecs.tests.fixture.HealthView;
import dev.colonnade.ecs.tests.fixture.Log;
import dev.colonnade.ecs.tests.fixture.Position;
import dev.colonnade.ecs.tests.fixture.PositionedQuery;
import dev.colonnade.ecs.tests.fixture.WorldTestBase;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.Test;

class StateTest extends WorldTestBase {
  @State
  sealed interface Screen {}

  record Menu() implements Screen {}

  sealed interface InGame extends Screen {}

  record Playing(int level) implements InGame {}

  record Paused(int level) implements InGame {}

  @State
  sealed interface Connection {}

  record Online(List<String> peers) implements Connection {}

  record Offline() implements Connection {}

  @Module
  static final class Transitions {
    @OnEnter(Playing.class)
    void enterPlaying(Playing state, PositionedQuery walls, @Res Log log) {
      log.add("enter " + state + ", walls " + walls.count());
    }

    @OnEnter(InGame.class)
    void enterGame(World world, @Res Log log) {
      log.add("enter InGame");
      world.spawn(new Position(0, 0)).despawnOnExit(InGame.class);
    }

    @OnEnter(Screen.class)
    void enterScreen(@Res Log log) {
      log.add("enter Screen");
    }

    @OnEnter(Menu.class)
    void enterMenu(PositionedQuery walls, @Res Log log) {
      log.add("enter Menu, walls " + walls.count());
    }

    @OnExit(InGame.class)
    void exitGame(Screen state, PositionedQuery walls, @Res Log log) {
      log.add("exit InGame from " + state + ", walls " + walls.count());
    }

    @OnExit(Playing.class)
    void exitPlaying(Playing state, @Res Log log) {
      log.add("exit " + state);
    }
  }

  @Module
  @InState(InGame.class)
  static final class Gated {
    @Run
    void runInGame(InGame state, @Res Log log) {
      log.add("game " + state);
    }

    @Run
    @InState({Playing.class, Menu.class})
    void runPlaying(HealthView health, @Res Log log) {
      log.add("row " + health.points());
    }

    @OnAdd(Health.class)
    void observeHealth(@Maybe Playing state, @Res Log log) {
      log.add("added in " + state);
    }

    @OnImport
    void addSystem(World world, @Res Log log) {
      world.system("manual").run(() -> log.add("manual"));
    }
  }

  @Module
  static final class Ungated {
    @Run
    void showScreen(Screen screen, @Res Log log) {
      log.add("required " + screen);
    }

    @Run
    void showOptional(@Maybe Screen screen, @Res Log log) {
      log.add("optional " + screen);
    }
  }

  @Module
  @RunIf("isEnabled")
  static final class Conditional {
    boolean isEnabled(@Maybe @Res Integer limit) {
      return limit != null;
    }

    boolean isLarge(@Res Integer limit) {
      return limit > 1;
    }

    @Run
    void runAlways(@Res Log log) {
      log.add("always");
    }

    @Run
    @RunIf("isLarge")
    void runLarge(HealthView health, @Maybe @Res String name, @Res Log log) {
      log.add("large " + name);
    }
  }

  @Test
  void runsExitCallbacksOutwardsThenDespawnsThenEnterCallbacksInwards() {
    StateTest_TransitionsModule.importInto(world);
    assertThat(world.state(Screen.class)).isNull();
    world.setState(new Playing(1));
    assertLogged("enter Screen", "enter InGame", "enter Playing[level=1], walls 1");
    world.setState(new Playing(1));
    assertLogged();
    world.setState(new Playing(2));
    assertLogged("exit Playing[level=1]", "enter Playing[level=2], walls 1");
    world.setState(new Paused(2));
    assertLogged("exit Playing[level=2]");
    assertThat(world.state(InGame.class)).isEqualTo(new Paused(2));
    assertThat(world.state(Playing.class)).isNull();
    world.setState(new Playing(2));
    log.drainLines();
    world.setState(new Menu());
    assertLogged(
        "exit Playing[level=2]",
        "exit InGame from Playing[level=2], walls 1",
        "enter Menu, walls 0");
  }

  @Test
  void setStateWaitsForTheScopeAndForTheRunningTransition() {
    world.observer("redirect").onEnter(InGame.class, _ -> world.setState(new Menu()));
    world.observer("playing").onEnter(Playing.class, state -> log.add(state.toString()));
    world.observer("menu").onEnter(Menu.class, state -> log.add(state.toString()));
    world.defer(() -> {
      world.setState(new Playing(1));
      assertThat(world.state(Screen.class)).isNull();
    });
    assertLogged("Playing[level=1]", "Menu[]");
  }

  @Test
  void endlessTransitionsAreStopped() {
    world
        .observer("next")
        .onEnter(Playing.class, state -> world.setState(new Playing(state.level() + 1)));
    assertIllegalState(() -> world.setState(new Playing(0)), "200 deep");
  }

  @Test
  void throwingCallbackDoesNotInterruptTheTransition() {
    world.setState(new Menu());
    Entity button = world.spawn().despawnOnExit(Menu.class);
    world.observer("failing").onExit(Menu.class, _ -> throwFailure("exit"));
    assertThatThrownBy(() -> world.setState(new Playing(1))).hasMessage("exit");
    assertThat(world.state(Screen.class)).isEqualTo(new Playing(1));
    assertThat(button.isAlive()).isFalse();
  }

  @Test
  void firstExitOfSeveralDespawnsEvenADisabledEntityOrACopy() {
    world.setState(new Menu());
    world.setState(new Offline());
    Entity both = world.spawn().despawnOnExit(Offline.class).despawnOnExit(Menu.class).disable();
    Entity copy = both.copy();
    Entity cancelled = world.spawn().despawnOnExit(Offline.class).remove(DespawnOnExit.class);
    Entity other = world.spawn().despawnOnExit(Menu.class);
    world.setState(new Online(List.of()));
    assertThat(List.of(both, copy, cancelled, other))
        .extracting(Entity::isAlive)
        .containsExactly(false, false, true, true);
  }

  @Test
  void inStateOfModuleAndOfSystemBothApplyButNotToObservers() {
    StateTest_GatedModule.importInto(world);
    world.spawn(new Health(5));
    world.update(1);
    world.setState(new Menu());
    world.update(1);
    assertLogged("added in null");
    assertThat(world.describeSchedule())
        .contains("Gated.runInGame (in InGame): inactive, because the state is not InGame");
    world.setState(new Playing(1));
    world.update(1);
    world.update(1);
    assertLogged(
        "game Playing[level=1]", "row 5", "manual", "game Playing[level=1]", "row 5", "manual");
    world.setState(new Paused(1));
    world.update(1);
    assertLogged("game Paused[level=1]", "manual");
  }

  @Test
  void systemWithARequiredStateParameterWaitsForTheFirstValue() {
    var module = StateTest_UngatedModule.importInto(world);
    world.update(1);
    assertLogged("optional null");
    assertIllegalState(() -> module.system("showScreen").run(1), "type Screen", "state is null");
    world.setState(new Menu());
    world.update(1);
    assertLogged("required Menu[]", "optional Menu[]");
  }

  @Test
  void intervalTimerStopsOutOfState() {
    world
        .system("timer")
        .inState(Playing.class)
        .every(2)
        .run(time -> log.add("after " + time.delta()));
    world.setState(new Playing(1));
    world.update(1);
    world.setState(new Paused(1));
    world.update(10);
    assertLogged();
    world.setState(new Playing(1));
    world.update(1);
    assertLogged("after 2.0");
  }

  @Test
  void moduleConditionPrecedesThatOfASystem() {
    StateTest_ConditionalModule.importInto(world);
    world.spawn(new Health(1));
    world.update(1);
    assertLogged();
    world.setResource(1);
    world.update(1);
    assertLogged("always");
    world.setResource(2);
    world.update(1);
    world.setResource("named");
    world.update(1);
    assertLogged("always", "large null", "always", "large named");
  }

  @Test
  void conditionAddedToARunningModuleAppliesToItsLoops() {
    spawnAt(1);
    var module =
        world.importModule(
            "loop", _ -> world.system("loop").forEach(getPositionedQuery(), _ -> log.add("row")));
    world.update(1);
    world.update(1);
    module.inState(Menu.class);
    world.update(1);
    assertLogged("row", "row");
  }

  @Test
  void restoreReplacesStatesWithoutCallbacks() {
    world.share(Log.class);
    StateTest_TransitionsModule.importInto(world);
    Snapshot empty = world.snapshot();
    List<String> peers = new ArrayList<>(List.of("first"));
    world.setState(new Online(peers));
    world.setState(new Playing(1));
    Snapshot playing = world.snapshot();
    long checksum = world.checksum();
    world.setState(new Playing(2));
    assertThat(world.checksum()).isNotEqualTo(checksum);
    peers.add("second");
    world.setState(new Menu());
    log.drainLines();

    world.restore(playing);
    assertLogged();
    assertThat(world.state(Connection.class)).isEqualTo(new Online(List.of("first")));
    assertThat(world.checksum()).isEqualTo(checksum);
    world.setState(new Menu());
    assertThat(world.count()).isZero();
    world.restore(empty);
    assertThat(world.state(Screen.class)).isNull();
  }

  @Test
  void parallelSystemSetsStatesInRowOrder() {
    try (World threaded = World.builder().threads(3).build()) {
      for (int index = 0; index < 500; index++) {
        threaded.spawn(new Position(index, 0));
      }
      threaded
          .system("set")
          .parallel()
          .forEach(
              PositionedQuery.of(threaded),
              row -> threaded.setState(new Playing((int) row.position().x())));
      threaded.update(1);
      assertThat(threaded.state(Screen.class)).isEqualTo(new Playing(499));
    }
  }

  @Test
  void rejectsMisuse() {
    world.setState(new Menu());
    assertIllegalArgument(() -> world.setState(new Health(1)), "Health is not a state type");
    assertIllegalArgument(() -> world.state(String.class), "String is not a state type");
    assertIllegalArgument(() -> world.spawn().despawnOnExit(Health.class), "not a state type");
    assertIllegalArgument(() -> world.system("none").inState(), "at least one");
    assertIllegalArgument(() -> world.setResource(Screen.class, new Menu()), "Use world.setState");
    assertIllegalArgument(
        () -> world.observer("filtered").with(Health.class).onEnter(Menu.class, _ -> {}),
        "no entity");
    world.close();
    assertIllegalState(() -> world.setState(new Playing(1)), "closed");
  }
}
