package dev.colonnade.ecs.processor;

import static dev.colonnade.ecs.processor.CompileErrorAssertions.assertCompileErrors;

import org.junit.jupiter.api.Test;

/** Compile errors of states, buffered events and match observers. */
class StateErrorsTest {
  private static final String SCREEN =
      """
      @State sealed interface Screen {}
      record Menu() implements Screen {}
      sealed interface InGame extends Screen {}
      record Playing(int level) implements InGame {}
      """;

  @Test
  void rejectsInvalidHierarchies() {
    assertCompileErrors(
        """
        @State interface Unsealed {}
        //! [ecs:bad-state] Declare it as: sealed interface Unsealed {}
        @State enum Mode { ON }
        //! [ecs:bad-state] only to a sealed interface of records
        @State sealed interface First {}
        final class Plain implements First {}
        //! [ecs:bad-state] Plain is a subtype of the state First. Make it a record
        record Boxed<T>(T value) implements First {}
        //! [ecs:bad-state] without type parameters
        @State sealed interface Nested extends First {}
        //! [ecs:bad-state] Nested belongs to both Nested and First
        record Leaf() implements Nested {}
        //! [ecs:bad-state] Leaf belongs to both Nested and First
        @State sealed interface Second { record Open() implements Second {} }
        record Open() implements Second {}
        //! [ecs:bad-state] Second has two named Open
        @Saved @State sealed interface Stored {}
        record Running(Thread thread) implements Stored {}
        //! [ecs:unsavable-field] Stored is @Saved, but Running.thread holds Thread
        """);
  }

  @Test
  void rejectsTypesThatAreNoStates() {
    assertCompileErrors(
        """
        @Module class Flow {
          @Run @InState(Health.class) void gated() {}
          //! [ecs:not-a-state] @InState names Health, which is not a state type
          @Run @InState({}) void never() {}
          //! [ecs:not-a-state] @InState names no type
          @OnEnter(String.class) void entered() {}
          //! [ecs:not-a-state] @OnEnter names String
        }
        @InState(Menu.class) class Plain {
        //! [ecs:misplaced-annotation] a @Run method or a @Module class
          @OnExit(Menu.class) void exited() {}
          //! [ecs:misplaced-annotation] a method of a @Module class
        }
        """
            + SCREEN);
  }

  @Test
  void rejectsStateParametersThatMayHaveNoValue() {
    assertCompileErrors(
        """
        @Module @InState(InGame.class) class Flow {
          @Run void narrow(Playing state) {}
          //! [ecs:state-mismatch] narrow can run while the state is not a Playing. Add @InState
          @Run @InState(Menu.class) void never() {}
          //! [ecs:state-mismatch] so never would never run
          @OnAdd(Health.class) void observe(InGame state) {}
          //! [ecs:state-mismatch] Mark it @Maybe, or change its type to Screen
          @OnEnter(Menu.class) void enter(Playing state) {}
          //! [ecs:state-mismatch] enter can run while the state is not a Playing
          @OnImport void start(Screen state) {}
          //! [ecs:state-mismatch] start runs in every state, and before the first one
          @OnExit(Menu.class) void exit(HealthView health) {}
          //! [ecs:misplaced-parameter] is not called per entity
        }
        """
            + SCREEN);
  }

  @Test
  void rejectsInvalidEventParameters() {
    assertCompileErrors(
        """
        record Died() {}
        @Module class Combat {
          @Run void raw(EventReader deaths) {}
          //! [ecs:generic-parameter] Write EventReader<TheEvent>
          @Run void wildcard(EventWriter<?> deaths) {}
          //! [ecs:generic-parameter] EventWriter<?> names none
          @Run void generic(EventReader<java.util.List<Died>> deaths) {}
          //! [ecs:generic-parameter] a class that has no type parameters
          @OnAdd(Health.class) void observe(EventReader<Died> deaths) {}
          //! [ecs:misplaced-parameter] Only a @Run method takes an EventReader
        }
        """);
  }

  @Test
  void rejectsInvalidMatchObserversAndModuleConditions() {
    assertCompileErrors(
        """
        @Query interface Hero { HealthView health(); }
        @Module @RunIf("missing") class Combat {
        //! [ecs:bad-condition] Combat declares none named "missing"
          @OnMatch void empty() {}
          //! [ecs:bad-observer] and empty has none
          @OnMatch void joined(@Parent PositionView parent) {}
          //! [ecs:unpaired-match] parent belongs to another entity
          @OnUnmatch void single(Entity self, @Single Hero hero) {}
          //! [ecs:unpaired-match] hero belongs to another entity
          @OnMatch void changed(@Changed HealthView health) {}
          //! [ecs:bad-term] is not a loop
          @OnUnmatch void cause(Entity self, AddCause cause) {}
          //! [ecs:misplaced-parameter] Only an @OnAdd or @OnMatch method has an AddCause
        }
        @Component record Body() {
          @OnMatch static void hook(Entity self) {}
          //! [ecs:misplaced-annotation] a method of a @Module class
        }
        """);
  }
}
