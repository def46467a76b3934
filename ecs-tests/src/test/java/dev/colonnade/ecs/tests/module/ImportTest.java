package dev.colonnade.ecs.tests.module;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.colonnade.ecs.Entity;
import dev.colonnade.ecs.ModuleHandle;
import dev.colonnade.ecs.SystemHandle;
import dev.colonnade.ecs.World;
import dev.colonnade.ecs.annotation.Module;
import dev.colonnade.ecs.annotation.OnAdd;
import dev.colonnade.ecs.annotation.OnImport;
import dev.colonnade.ecs.annotation.Phase;
import dev.colonnade.ecs.annotation.Res;
import dev.colonnade.ecs.annotation.Run;
import dev.colonnade.ecs.tests.fixture.Body;
import dev.colonnade.ecs.tests.fixture.BodyType;
import dev.colonnade.ecs.tests.fixture.Burning;
import dev.colonnade.ecs.tests.fixture.BurningType;
import dev.colonnade.ecs.tests.fixture.Health;
import dev.colonnade.ecs.tests.fixture.HealthType;
import dev.colonnade.ecs.tests.fixture.Log;
import dev.colonnade.ecs.tests.fixture.Position;
import dev.colonnade.ecs.tests.fixture.PositionType;
import dev.colonnade.ecs.tests.fixture.PositionView;
import dev.colonnade.ecs.tests.fixture.Targets;
import dev.colonnade.ecs.tests.fixture.TargetsType;
import dev.colonnade.ecs.tests.fixture.Velocity;
import dev.colonnade.ecs.tests.fixture.VelocityType;
import dev.colonnade.ecs.tests.fixture.VelocityView;
import dev.colonnade.ecs.tests.fixture.WorldTestBase;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.Test;

class ImportTest extends WorldTestBase {
  @Module
  static final class Base {
    @Run
    void base(VelocityView velocity, @Res Log log) {
      log.add("base");
    }
  }

  @Module(imports = Base.class, components = Targets.class)
  static final class Game {
    final String title;

    Game(String title, List<String> constructed) {
      this.title = title;
      constructed.add(title);
    }

    @OnImport
    void setUp(World world, @Res Log log) {
      world.system("early").run(() -> log.add("early"));
      world.importModule("nested", w -> w.system("inner").run(() -> log.add("inner")));
      world.system("late").run(() -> log.add("late"));
      world.observer("builderObserver").onAdd(Burning.class, entity -> log.add("builderObserver"));
    }

    @Run
    void runZ(PositionView position, @Res Log log) {
      log.add("runZ");
    }

    @Run
    void runA(@Res Log log) {
      log.add("runA");
    }

    @OnAdd(Health.class)
    void logAdd(@Res Log log) {
      log.add("logAdd");
    }
  }

  @Module
  static final class Failing {
    private final boolean shouldThrow;

    Failing(boolean shouldThrow) {
      this.shouldThrow = shouldThrow;
    }

    @Run
    void tick(@Res Log log) {
      log.add("tick");
    }

    @OnAdd(Position.class)
    void logAdd(@Res Log log) {
      log.add("logAdd");
    }

    @OnImport
    void setUp(World world) {
      world.importModule(
          "helper", w -> w.system("help").run(() -> w.resource(Log.class).add("help")));
      if (shouldThrow) {
        throwFailure("import");
      }
    }
  }

  private final List<String> constructed = new ArrayList<>();

  private ModuleHandle<Game> importGame(String title) {
    return ImportTest_GameModule.importInto(world, title, constructed);
  }

  @Test
  void systemsRunAsImportsThenMethodsThenOnImport() {
    importGame("a");
    spawnAt(1, new Velocity(0, 0));
    world.update(1);
    assertLogged("base", "runZ", "runA", "early", "inner", "late");
  }

  @Test
  void aModuleOwnsWhatItsImportRegisteredButNotItsNestedImports() {
    world.register(PositionType.INSTANCE);
    ModuleHandle<Game> game = importGame("a");
    world.system("free").run(() -> {});
    assertThat(game.systems())
        .extracting(SystemHandle::name)
        .containsExactly("runZ", "runA", "early", "late");
    assertThat(game.observers())
        .containsExactly(game.observer("logAdd"), game.observer("builderObserver"));
    assertThat(game.components())
        .containsExactlyInAnyOrder(
            PositionType.INSTANCE, TargetsType.INSTANCE, HealthType.INSTANCE, BurningType.INSTANCE);
    assertThat(world.module(Base.class).components()).containsExactly(VelocityType.INSTANCE);
    assertIllegalArgument(() -> game.system("inner"), "inner", "runZ");
  }

  @Test
  void aSecondImportConstructsNothingAndChangesNothing() {
    assertIllegalState(() -> world.module(Game.class), "Game", "importInto");
    ModuleHandle<Game> game = importGame("first");
    assertThat(importGame("second")).isSameAs(game).isSameAs(world.module(Game.class));
    assertThat(ImportTest_GameModule.importDisabled(world, "third", constructed).isEnabled())
        .isTrue();
    assertThat(game.instance().title).isEqualTo("first");
    assertThat(constructed).containsExactly("first");
  }

  @Test
  void disablingStopsOnlyItsOwnSystemsAndObservers() {
    ModuleHandle<Game> game = ImportTest_GameModule.importDisabled(world, "a", constructed);
    Entity enemy = world.spawn();
    Entity hunter =
        spawnAt(1, new Velocity(0, 0), new Health(), new Burning(0), new Targets(enemy, 0));
    world.update(1);
    enemy.despawn();
    assertLogged("base", "inner");
    assertThat(hunter.has(Targets.class)).isFalse();
    game.enable();
    world.spawn(new Health());
    assertLogged("logAdd");
  }

  @Test
  void memberAndModuleEnabledFlagsAreIndependent() {
    ModuleHandle<Failing> module = ImportTest_FailingModule.importInto(world, false);
    module.system("tick").disable();
    module.observer("logAdd").disable();
    module.disable();
    module.enable();
    spawnAt(1);
    world.update(1);
    module.disable();
    module.system("tick").enable();
    world.update(1);
    assertLogged("help", "help");
  }

  @Test
  void aFailedImportIsRolledBackAndCanBeRetried() {
    assertThatThrownBy(() -> ImportTest_FailingModule.importInto(world, true)).hasMessage("import");
    spawnAt(1);
    world.update(1);
    assertLogged();
    assertThat(world.modules()).isEmpty();
    assertThat(world.systems()).isEmpty();
    ImportTest_FailingModule.importInto(world, false);
    spawnAt(2);
    world.update(1);
    assertLogged("logAdd", "tick", "help");
  }

  @Test
  void aCaughtNestedFailureDoesNotAbortTheOuterImport() {
    ModuleHandle<String> outer =
        world.importModule(
            "outer",
            w -> {
              assertThatThrownBy(() -> ImportTest_FailingModule.importInto(w, true))
                  .hasMessage("import");
              w.system("mine").run(() -> log.add("mine"));
            });
    world.update(1);
    assertLogged("mine");
    assertThat(outer.systems()).hasSize(1);
    assertThat(world.importModule("outer", w -> throwFailure("again"))).isSameAs(outer);
  }

  @Test
  void anImportCycleErrorListsTheCycle() {
    assertIllegalState(
        () ->
            world.importModule(
                "first", a -> a.importModule("second", b -> b.importModule("first", c -> {}))),
        "first -> second -> first");
    assertThat(world.modules()).isEmpty();
  }

  @Test
  void hooksRemainAfterTheFailedImportThatRegisteredTheirComponent() {
    assertThatThrownBy(() ->
            world.importModule(
                "invalid",
                w -> {
                  w.register(BodyType.INSTANCE);
                  throwFailure("import");
                }))
        .hasMessage("import");
    world.spawn(new Body(1));
    assertLogged("hook add 1");
  }

  @Test
  void aModuleImportedDuringAFrameObservesImmediatelyAndRunsFromTheNextFrame() {
    world
        .system("load")
        .phase(Phase.PRE_UPDATE)
        .run(() -> {
          ImportTest_FailingModule.importInto(world, false);
          spawnAt(1);
        });
    world.update(1);
    assertLogged("logAdd");
    world.update(1);
    assertLogged("logAdd", "tick", "help");
  }

  @Test
  void aToggleDuringAFrameAppliesToTheNextSystemRun() {
    world
        .system("toggle")
        .run(() -> {
          ModuleHandle<Failing> module = world.module(Failing.class);
          module.setEnabled(!module.isEnabled());
        });
    ImportTest_FailingModule.importInto(world, false);
    world.update(1);
    assertLogged("help");
    world.update(1);
    assertLogged("tick", "help");
  }
}
