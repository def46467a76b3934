package dev.colonnade.ecs.processor;

import static dev.colonnade.ecs.processor.CompileErrorAssertions.assertCompileErrors;

import org.junit.jupiter.api.Test;

class TermErrorsTest {
  @Test
  void rejectsQueryThatIsNotANonSealedInterface() {
    assertCompileErrors(
        """
        @Query record Moving() {}
        //! [ecs:not-an-interface] @Query applies only to interfaces
        @Query sealed interface Still permits Rock {}
        //! [ecs:inaccessible] Generated code implements Still, so it cannot be sealed
        record Rock() implements Still {}
        """);
  }

  @Test
  void rejectsQueryMethodsThatAreNotTerms() {
    assertCompileErrors(
        """
        @Query interface Moving {
          PositionRef position(int row);
          //! [ecs:bad-query-method] takes no parameters. Remove them from position
          Time time();
          //! [ecs:bad-query-method] returns a term or the row's Entity, not Time
          float speed();
          //! [ecs:not-a-component] float is none of these. Return one of them, or give
          HealthView size();
          //! [ecs:reserved-name] the batch's size()
        }
        """);
  }

  @Test
  void rejectsTermThatIsNotAComponent() {
    assertCompileErrors(
        """
        record Mass(float kilos) {}
        @Module class Physics {
          @Run void copy(Mass mass) {}
          //! [ecs:not-a-component] Mark the record @Component, or mark the parameter @Res
          @Run void view(MassView mass) {}
          //! [ecs:unresolved-type] It is generated only if Mass is marked @Component
          @Run @With(Mass.class) void filter(Entity self) {}
          //! [ecs:not-a-component] @With names Mass, which is not a component
        }
        """);
  }

  @Test
  void rejectsDuplicateTerms() {
    assertCompileErrors(
        """
        @Module class Physics {
          @Run void move(
              PositionRef write,
              @Parent PositionView parent,
              Position copy) {}
              //! [ecs:duplicate-component] Position is already a term of move. Keep one term
        }
        """);
  }

  @Test
  void rejectsRequiredAndExcludedComponent() {
    assertCompileErrors(
        """
        @Module class Physics {
          @Run @Without(Position.class) void move(
              PositionRef position) {}
              //! [ecs:excluded-term] move requires Position and also excludes it with @Without
          @Run @With(Health.class) @Without(Health.class) void heal() {}
          //! [ecs:excluded-term] heal requires Health
          @OnAdd(Health.class) @Without(Health.class) void born() {}
          //! [ecs:excluded-term] born requires Health
        }
        """);
  }

  @Test
  void rejectsEmptyAnyOf() {
    assertCompileErrors(
        """
        @Query
        @AnyOf({})
        //! [ecs:empty-filter] An empty @AnyOf matches no entity
        interface Nothing {}
        """);
  }

  @Test
  void rejectsInvalidTermModifiers() {
    assertCompileErrors(
        """
        @Module class Physics {
          @Run void added(@Added @Changed HealthView health) {}
          //! [ecs:bad-term] @Added and @Changed cannot be combined
          @Run void both(@Maybe @Changed HealthView health) {}
          //! [ecs:bad-term] @Maybe and @Changed cannot be combined
          @Run void clock(@Maybe Time time) {}
          //! [ecs:bad-term] @Maybe applies only to terms, and time is not one
          @OnAdd(Position.class) void born(@Changed HealthView health) {}
          //! [ecs:bad-term] @OnAdd method is not a loop
        }
        """);
  }

  @Test
  void rejectsChangeTermOnUntrackedComponent() {
    assertCompileErrors(
        """
        @Slot interface Planar { float x(); }
        @Query interface Moved {
          @Changed PositionView position();
          //! [ecs:untracked-component] Declare Position with tracked = true.
          @Added Planar planar();
          //! [ecs:untracked-component] the slot Planar may be bound to an untracked one
          @Added Disabled disabled();
          //! [ecs:untracked-component] the built-in Disabled is not tracked. Use an @OnAdd observer
        }
        """);
  }

  @Test
  void rejectsParametersThatCannotBeInjected() {
    assertCompileErrors(
        """
        @Query interface Moving { PositionRef position(); }
        @Module class Physics {
          @Run void text(String name) {}
          //! [ecs:unsupplied-parameter] Cannot inject the parameter String name.
          @Run void row(Moving moving) {}
          //! [ecs:unsupplied-parameter] Declare a MovingQuery parameter and iterate over it
          @Run void number(@Res int seed) {}
          //! [ecs:unsupplied-parameter] seed cannot be of type int. Wrap it in a record.
        }
        """);
  }

  @Test
  void rejectsParametersOfAnotherCallbackKind() {
    assertCompileErrors(
        """
        @Query interface Moving { PositionRef position(); }
        @Module class Physics {
          @Run void cause(RemoveCause cause) {}
          //! [ecs:misplaced-parameter] Only an @OnRemove method has a RemoveCause
          @OnAdd(Health.class) void old(@Old Health before) {}
          //! [ecs:misplaced-parameter] Only an @OnSet method has an @Old value
          @OnSet(Health.class) void view(@Old HealthView before) {}
          //! [ecs:misplaced-parameter] Change its type to Health.
          @OnAdd(Health.class) void batch(MovingBatch batch) {}
          //! [ecs:misplaced-parameter] Only a @Run method takes a batch
          @OnImport void setUp(
              PositionRef position) {}
              //! [ecs:misplaced-parameter] @OnImport method is not called per entity
        }
        """);
  }

  @Test
  void rejectsInvalidBatchParameters() {
    assertCompileErrors(
        """
        @Query interface Moving { PositionRef position(); }
        @Query interface Hurt { @Changed HealthView health(); }
        @Module class Physics {
          @Run void two(MovingBatch first,
              MovingBatch second) {}
              //! [ecs:bad-batch] A system loops over one batch. Declare a MovingQuery parameter
          @Run void mixed(MovingBatch batch, HealthView health) {}
          //! [ecs:bad-batch] Move them to the query Moving.
          @Run void changed(HurtBatch batch) {}
          //! [ecs:bad-batch] Hurt has @Added, @Changed, @Parent or @Related terms, so it has no batches
        }
        """);
  }

  @Test
  void rejectsInvalidSingleParameters() {
    assertCompileErrors(
        """
        @Query interface Hero { PositionRef position(); }
        @Query interface Hurt { @Changed HealthView health(); }
        @Component record Handle(int value) {
          @OnRemove static void free(@Single Hero hero) {}
          //! [ecs:misplaced-parameter] A hook always runs, even while the query is empty
        }
        @Module class Chase {
          @Run void view(@Single PositionView position) {}
          //! [ecs:bad-single] PositionView is not a row type. Use a @Query interface.
          @Run void changed(@Single Hurt hurt) {}
          //! [ecs:bad-single] Hurt has change terms, whose baseline only a loop advances
          @OnAdd(Health.class) void born(@Single Hurt hurt) {}
          //! [ecs:bad-single] Hurt has change terms, whose baseline only a loop advances
          @Run(parallel = true) void write(HealthRef health, @Single Hero hero) {}
          //! [ecs:unsafe-parallel] Hero can write other rows
        }
        """);
  }

  @Test
  void rejectsBatchFiltersThatContradictTheQuery() {
    assertCompileErrors(
        """
        @Query @Without(Health.class) interface Moving { PositionRef position(); }
        @Module class Physics {
          @Run @Without(Position.class) void still(MovingBatch batch) {}
          //! [ecs:excluded-term] still requires Position
          @Run @With(Health.class) void living(MovingBatch batch) {}
          //! [ecs:excluded-term] living requires Health
        }
        """);
  }

  @Test
  void rejectsResourceAndEventTypesWithTypeArguments() {
    assertCompileErrors(
        """
        record Box<T>(T value) {}
        class Outer<T> { class Inner {} }
        @Component record Seeded(int n) {
          @Defaults Seeded(Box<Long> seed) { this(1); }
          //! [ecs:generic-parameter] Box<Long> cannot be distinguished
        }
        @Module class Score {
          Score(@Res List<String> names) {}
          //! [ecs:generic-parameter] List<String> cannot be distinguished
          @Run void count(@Res Queue<Health> deaths) {}
          //! [ecs:generic-parameter] such as record Wrapper(Queue<Health> value), or use ? for each
          @Run void bounded(@Res Map<?, ? extends Number> totals) {}
          //! [ecs:generic-parameter] Map<?,? extends Number>
          @Run void inner(@Res Outer<String>.Inner inner) {}
          //! [ecs:generic-parameter] Outer<String>.Inner
          @OnEvent void open(Box<String> box) {}
          //! [ecs:generic-parameter] Box<String> cannot be distinguished
          @OnEvent void valid(Box<?> box, @Res Map.Entry<?, ?> entry) {}
        }
        """);
  }

  @Test
  void rejectsBatchesOverSparseComponents() {
    assertCompileErrors(
        """
        @Component(sparse = true) record Stunned() {}
        @Relation(sparse = true) record Targets(Entity target) {}
        @Query interface Aiming { @Maybe TargetsView targets(); }
        @Query @Without(Stunned.class) interface Active { PositionRef size(); }
        @Query interface Moving { PositionRef position(); }
        @Module class Physics {
          @Run void term(AimingBatch batch) {}
          //! [ecs:bad-batch] Aiming names the sparse component Targets, so it has no batches
          @Run void filter(ActiveBatch batch) {}
          //! [ecs:bad-batch] Active names the sparse component Stunned, so it has no batches
          @Run @AnyOf({Health.class, Stunned.class}) void own(MovingBatch batch) {}
          //! [ecs:bad-batch] own cannot filter it by the sparse component Stunned
        }
        """);
  }
}
