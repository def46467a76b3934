package dev.colonnade.ecs.processor;

import static dev.colonnade.ecs.processor.CompileErrorAssertions.assertCompileErrors;

import org.junit.jupiter.api.Test;

class ModuleErrorsTest {
  @Test
  void rejectsNonInstantiableModule() {
    assertCompileErrors(
        """
        @Module abstract class Base {}
        //! [ecs:not-constructible] Make Base a concrete class
        class Game {
          @Module class Inner {}
          //! [ecs:not-constructible] static if it is nested
        }
        @Module class Closed { private Closed() {} }
        //! [ecs:not-constructible] with a constructor that is not private
        """);
  }

  @Test
  void rejectsInvalidSystemDeclarations() {
    assertCompileErrors(
        """
        @Module class Physics {
          @Run private void hidden() {}
          //! [ecs:inaccessible] must access hidden from outside its class. Remove 'private'
          @Run void risky() throws Exception {}
          //! [ecs:checked-exception] risky, so it cannot throw the checked Exception
          @Run <T> void generic() {}
          //! [ecs:generic-declaration] generic, so it cannot have type parameters
          @Run int counting() { return 0; }
          //! [ecs:bad-return-type] Make counting return void.
          @Run @OnImport void both() {}
          //! [ecs:conflicting-annotations] both is marked both @Run and @OnImport
        }
        """);
  }

  @Test
  void rejectsDuplicateSystemNames() {
    assertCompileErrors(
        """
        @Module class Physics {
          @Run void move(PositionRef position) {}
          @Run void move(HealthRef health) {}
          //! [ecs:duplicate-name] Physics has two named move. Rename one.
        }
        """);
  }

  @Test
  void rejectsInheritedSystems() {
    assertCompileErrors(
        """
        @Module class Base { @Run void tick() {} }
        @Module class Physics extends Base {}
        //! [ecs:inherited-method] Base.tick would never run. Import Base instead
        """);
  }

  @Test
  void rejectsMisplacedAnnotations() {
    assertCompileErrors(
        """
        class Physics {
          @Run void move() {}
          //! [ecs:misplaced-annotation] @Run has no effect here. It belongs on a method of a @Module
          @OnAdd(Health.class) void born() {}
          //! [ecs:misplaced-annotation] or a static method of a component
          @Defaults Physics() {}
          //! [ecs:misplaced-annotation] a constructor of a record
        }
        @Module class Sound {
          @After("play") void mix() {}
          //! [ecs:misplaced-annotation] @After has no effect here. It belongs on a @Run method
          @With(Health.class) void play() {}
          //! [ecs:misplaced-annotation] a system, an observer or a @Query interface
          void helper(@Maybe HealthView health) {}
          //! [ecs:misplaced-annotation] @Maybe has no effect here
        }
        @Alias("old") record Score() {}
        //! [ecs:misplaced-annotation] a @Saved record
        """);
  }

  @Test
  void rejectsObserverWithoutComponentOrEvent() {
    assertCompileErrors(
        """
        @Module class Combat {
          @OnAdd void born(Entity self) {}
          //! [ecs:bad-observer] Write @OnAdd(TheComponent.class).
          @OnEvent void hit(HealthRef health) {}
          //! [ecs:bad-observer] Give hit the event as its first parameter.
          @OnSet(String.class) void named() {}
          //! [ecs:not-a-component] @OnSet names String
        }
        """);
  }

  @Test
  void rejectsInvalidPhaseAndInterval() {
    assertCompileErrors(
        """
        @Module class Clock {
          @Run("") void nameless() {}
          //! [ecs:bad-schedule] A phase needs a name
          @Run(every = -1) void backwards() {}
          //! [ecs:bad-schedule] finite, positive number of seconds, not -1.0
          @Run(every = Float.NaN) void never() {}
          //! [ecs:bad-schedule] not NaN
          @Run(value = Phase.START, every = 1) void start() {}
          //! [ecs:bad-schedule] A START system runs once
        }
        """);
  }

  @Test
  void rejectsInvalidRunConditions() {
    assertCompileErrors(
        """
        @Module class Clock {
          @Run
          @RunIf("missing")
          //! [ecs:bad-condition] Clock declares none named "missing"
          void tick() {}
          @Run @RunIf("count") void tock() {}
          int count() { return 0; }
          //! [ecs:bad-condition] Make it return boolean.
        }
        """);
  }

  @Test
  void rejectsInvalidOrderConstraints() {
    assertCompileErrors(
        """
        @Module class Drawing { @Run(Phase.RENDER) void draw() {} }
        @Module class Physics {
          @Run
          @After("mvoe")
          //! [ecs:unknown-system] Physics has no system named "mvoe"
          void fall() {}
          @Run @Before(value = "paint", module = Drawing.class) void move() {}
          //! [ecs:unknown-system] Drawing has no system named "paint"
          @Run @Before(value = "draw", module = Drawing.class) void spin() {}
          //! [ecs:order-across-phases] spin runs in UPDATE and Drawing.draw in RENDER
          @Run @After(value = "length", module = String.class) void measure() {}
          //! [ecs:not-a-module] @After names String, which is not a module
        }
        """);
  }

  @Test
  void reportsOrderCycle() {
    assertCompileErrors(
        """
        @Module class Physics {
          @Run @Before("b") void a() {}
          //! [ecs:order-cycle] must each run before the next: a -> b -> c -> a. Remove one
          @Run void b() {}
          @Run @After("b") @Before("a") void c() {}
          @Run @After("a") @After("alone") void alone() {}
          //! [ecs:order-cycle] alone -> alone
        }
        """);
  }

  @Test
  void reportsOrderCycleAcrossModules() {
    assertCompileErrors(
        """
        @Module class Input {
          @Run @After(value = "move", module = Physics.class) void poll() {}
          //! [ecs:order-cycle] poll -> Physics.move -> poll
        }
        @Module class Physics {
          @Run @After(value = "poll", module = Input.class) void move() {}
          //! [ecs:order-cycle] move -> Input.poll -> move
        }
        """);
  }

  @Test
  void rejectsInvalidImports() {
    assertCompileErrors(
        """
        @Module class Physics { Physics(float gravity) {} }
        @Module(imports = Physics.class) class Game {}
        //! [ecs:import-needs-props] Call PhysicsModule.importInto(world, ...) in an @OnImport
        @Module(imports = String.class) class Text {}
        //! [ecs:not-a-module] @Module names String, which is not a module
        @Module(components = String.class) class Names {}
        //! [ecs:not-a-component] @Module lists String
        @Module(imports = Hen.class) class Egg {}
        //! [ecs:import-cycle] These modules import each other: Egg -> Hen -> Egg.
        @Module(imports = Egg.class) class Hen {}
        //! [ecs:import-cycle] Hen -> Egg -> Hen
        """);
  }

  @Test
  void rejectsDataRacesInParallelSystems() {
    assertCompileErrors(
        """
        @Query interface Moving { PositionRef position(); }
        @Query interface Placed { PositionView position(); }
        @Module class Physics {
          @Run(parallel = true) void once(Time time) {}
          //! [ecs:unsafe-parallel] once is called once, so it has no rows
          @Run(parallel = true) void lookup(PositionRef own, PositionLookup all) {}
          //! [ecs:unsafe-parallel] cannot read Position of other rows while it writes its own
          @Run(parallel = true) void parent(PositionRef own, @Parent PositionView up) {}
          //! [ecs:unsafe-parallel] cannot read Position of other rows
          @Run(parallel = true) void batch(MovingBatch batch, PlacedQuery others) {}
          //! [ecs:unsafe-parallel] cannot read Position of other rows
          @Run(parallel = true) void writer(HealthView own, MovingQuery others) {}
          //! [ecs:unsafe-parallel] but Moving can write other rows
          @Run(parallel = true) void fine(HealthRef own, PlacedQuery others, PositionLookup all) {}
        }
        """);
  }

  @Test
  void reportsUnresolvedTypeOnce() {
    assertCompileErrors(
        """
        @Module class Physics {
          @Run void move(PositionRef position, Missing missing) {}
          //! [ecs:unresolved-type] The type Missing does not exist and no processor generated it
          @Run @With(Absent.class) void fall() {}
          //! [ecs:unresolved-type] A class in @With does not exist
        }
        """);
  }

  @Test
  void reportsErrorsOfEveryDeclaration() {
    assertCompileErrors(
        """
        @Component class Mass {}
        //! [ecs:not-a-record] Mass
        @Query interface Heavy { MassView mass(); int count(); }
        //! [ecs:not-a-component] int is none of these
        @Module class Physics {
          @Run void fall(MassView mass, HeavyQuery heavy, PositionRef a, PositionView b) {}
          //! [ecs:duplicate-component] Position is already a term of fall
        }
        """);
  }

  @Test
  void rejectsInvalidSuppliedParameters() {
    assertCompileErrors(
        """
        @Module class Drawing {
          Drawing(
              @Supplied PositionRef position,
              //! [ecs:misplaced-parameter] An import supplies the World, the Time, a generated query
              @Supplied Entity self,
              //! [ecs:misplaced-parameter] Remove @Supplied to make self a prop.
              @Supplied String name) {}
              //! [ecs:unsupplied-parameter] Cannot inject the parameter String name
          @Run void draw(@Supplied World world) {}
          //! [ecs:misplaced-annotation] a parameter of a module's constructor
        }
        """);
  }

  @Test
  void rejectsConstructorsWithEqualProps() {
    assertCompileErrors(
        """
        @Module class Drawing {
          Drawing(int width) {}
          Drawing(int width, @Supplied World world) {}
          //! [ecs:ambiguous-props] Two constructors of Drawing have the same props
        }
        """);
  }

  @Test
  void reportsOrderCycleThroughWholeModuleConstraint() {
    assertCompileErrors(
        """
        @Module class Input {
          @Run @After(module = Physics.class) void poll() {}
          //! [ecs:order-cycle] poll -> Physics.move -> poll
          @Run(Phase.RENDER) @Before(module = Physics.class) void otherPhase() {}
        }
        @Module class Physics {
          @Run void fall() {}
          @Run @After(value = "poll", module = Input.class) void move() {}
          //! [ecs:order-cycle] Input.poll -> move -> Input.poll
        }
        @Module class Sound {
          @Run void mix() {}
          @Run @After(module = Sound.class) void afterAllOthers() {}
        }
        """);
  }

  @Test
  void rejectsOrderConstraintWithoutSystemOrModule() {
    assertCompileErrors(
        """
        @Module class Physics {
          @Run @After void move() {}
          //! [ecs:unknown-system] @After names no system and no module
          @Run @Before("") void fall() {}
          //! [ecs:unknown-system] Physics has no system named ""
        }
        """);
  }
}
