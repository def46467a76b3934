package dev.colonnade.ecs.processor;

import static dev.colonnade.ecs.processor.CompileErrorAssertions.assertCompileErrors;

import org.junit.jupiter.api.Test;

/** Compile errors of {@code @Related} terms and of {@code multiple} relations. */
class JoinErrorsTest {
  @Test
  void rejectsJoinWithoutEntityField() {
    assertCompileErrors(
        """
        @Component record Duel(Entity first, int round, Entity second) {}
        @Module class Combat {
          @Run void none(@Related(Health.class) PositionView other) {}
          //! [ecs:bad-join] @Related follows an Entity field, and Health has none
          @Run void misspelt(@Related(value = Duel.class, field = "frist") PositionView other) {}
          //! [ecs:bad-join] no Entity field named "frist". Set 'field' to one of: first, second.
          @Run void number(@Related(value = Duel.class, field = "round") PositionView other) {}
          //! [ecs:bad-join] Duel has no Entity field named "round"
          @Run void text(@Related(String.class) PositionView other) {}
          //! [ecs:not-a-component] @Related names String, which is not a component
          @Run void missing(@Related(Missing.class) PositionView other) {}
          //! [ecs:unresolved-type] A class in @Related does not exist
        }
        """);
  }

  @Test
  void rejectsInvalidRelatedTerms() {
    assertCompileErrors(
        """
        @Component record Hunts(Entity prey) {}
        @Query interface Chasing { @Related(Hunts.class) PositionView prey(); }
        @Module class Combat {
          @Component private record Hidden(Entity other) {}
          //! [ecs:inaccessible] must access Hidden
          @Run void hidden(@Related(Hidden.class) PositionView other) {}
          //! [ecs:inaccessible] must access Hidden
          @Run void twice(@Related(Hunts.class) PositionView view, @Related(Hunts.class) Position copy) {}
          //! [ecs:duplicate-component] Position is already a term of twice
          @Run void parent(@Parent PositionView view, @Related(ChildOf.class) Position copy) {}
          //! [ecs:duplicate-component] Position is already a term of parent
          @Run void both(@Parent @Related(Hunts.class) PositionView other) {}
          //! [ecs:bad-term] @Parent and @Related cannot be combined
          @Run void clock(@Related(Hunts.class) Time time) {}
          //! [ecs:bad-term] @Related applies only to terms
          @Run @Without(Hunts.class) void idle(@Related(Hunts.class) PositionView prey) {}
          //! [ecs:excluded-term] idle requires Hunts
          @Run void changed(@Changed @Related(Hunts.class) PositionView prey) {}
          //! [ecs:untracked-component] Declare Position with tracked = true.
          @Run void batch(ChasingBatch batch) {}
          //! [ecs:bad-batch] Chasing has @Added, @Changed, @Parent or @Related terms
          void helper(@Related(Hunts.class) PositionView prey) {}
          //! [ecs:misplaced-annotation] @Related has no effect here
        }
        """);
  }

  @Test
  void rejectsChangeTermJoinedThroughUntrackedComponent() {
    assertCompileErrors(
        """
        @Component(tracked = true) record Scent(int strength) {}
        @Component record Hunts(Entity prey) {}
        @Component(tracked = true) record Stalks(Entity prey) {}
        @Module class Combat {
          @Run void hunt(@Changed @Related(Hunts.class) ScentView prey) {}
          //! [ecs:untracked-component] Declare Hunts with tracked = true.
          @Run void stalk(@Changed @Related(Stalks.class) ScentView prey) {}
          @Run void inherit(@Changed @Parent ScentView parent) {}
        }
        """);
  }

  @Test
  void rejectsDataRacesThroughJoins() {
    assertCompileErrors(
        """
        @Component record Hunts(Entity prey) {}
        @Query interface Chasing { @Related(Hunts.class) PositionView prey(); }
        @Module class Combat {
          @Run(parallel = true) void bite(@Related(Hunts.class) HealthRef prey) {}
          //! [ecs:unsafe-parallel] prey can write the Health of another entity
          @Run(parallel = true) void heal(@Parent HealthRef parent) {}
          //! [ecs:unsafe-parallel] parent can write the Health of another entity
          @Run(parallel = true) void chase(PositionRef own, @Related(Hunts.class) Position prey) {}
          //! [ecs:unsafe-parallel] cannot read Position of other rows while it writes its own
          @Run(parallel = true) void retarget(HuntsRef own, ChasingQuery others) {}
          //! [ecs:unsafe-parallel] cannot read Hunts of other rows
          @Run(parallel = true) void valid(HuntsRef own, @Related(Hunts.class) PositionView prey) {}
        }
        """);
  }

  @Test
  void rejectsTermsWithoutOneCurrentLink() {
    assertCompileErrors(
        """
        @Relation(multiple = true) record Holds(Entity item) {}
        @Relation(multiple = true) record Likes(Entity friend) {}
        @Query interface Holding { HoldsView link(); }
        @Module class Inventory {
          @Run void two(HoldsView holds, LikesRef likes) {}
          //! [ecs:ambiguous-link] each link of Holds, so it cannot also iterate over Likes
          @Run void joined(Holds holds, @Related(Likes.class) PositionView friend) {}
          //! [ecs:ambiguous-link] each link of Holds, so it cannot also iterate over Likes
          @Run void parent(@Parent HoldsView holds) {}
          //! [ecs:ambiguous-link] the target may have several links of Holds. Call getAll
          @OnAdd(Health.class) void born(HoldsView holds) {}
          //! [ecs:ambiguous-link] only an observer of Holds is called for one of them
          @OnEvent void hit(String event, @Related(Holds.class) PositionView item) {}
          //! [ecs:ambiguous-link] only an observer of Holds is called for one of them
          @Run void batch(HoldingBatch batch) {}
          //! [ecs:bad-batch] Holding has one row for each link of Holds, so it has no batches
          @Run @With(Likes.class) void valid(HoldsRef link, @Related(Holds.class) PositionRef item) {}
          @OnAdd(Holds.class) void linked(HoldsView link, @Related(Holds.class) PositionView item) {}
        }
        """);
  }
}
