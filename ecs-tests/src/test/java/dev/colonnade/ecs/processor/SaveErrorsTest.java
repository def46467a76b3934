package dev.colonnade.ecs.processor;

import static dev.colonnade.ecs.processor.CompileErrorAssertions.assertCompileErrors;

import org.junit.jupiter.api.Test;

class SaveErrorsTest {
  @Test
  void rejectsUnserializableFieldAtAnyDepth() {
    assertCompileErrors(
        """
        record Item(String name, Thread owner) {}
        @Saved @Component record Bag(
            List<Map<String, int[]>> fine,
            @Transient Object cache,
            Prefab<String> prefab,
            StringBuilder id,
            //! [ecs:unsavable-field] Bag is @Saved, but id holds StringBuilder
            List<Item> items) {}
            //! [ecs:unsavable-field] items.owner holds Thread
        @Saved record Settings(
            List<?> anything) {}
            //! [ecs:unsavable-field] @SavedWith(YourCodec.class) or @Transient.
        """);
  }

  @Test
  void rejectsAmbiguousOrUnsavableAlternatives() {
    assertCompileErrors(
        """
        enum Color { RED, @Alias("RED") CRIMSON }
        sealed interface Mode {}
        record Idle() implements Mode {}
        @Alias("Idle") record Resting() implements Mode {}
        sealed interface Shape {}
        final class Circle implements Shape {}
        @Saved record Settings(
            Color color,
            //! [ecs:duplicate-alias] names two alternatives of Color
            Mode mode,
            //! [ecs:duplicate-alias] names two alternatives of Mode
            Shape shape,
            //! [ecs:unsavable-field] shape holds Shape
            java.util.PriorityQueue<String> queue) {}
            //! [ecs:unsavable-field] queue holds PriorityQueue
        """);
  }

  @Test
  void rejectsSavedTypeThatIsNotARecord() {
    assertCompileErrors(
        """
        @Saved class Settings {}
        //! [ecs:not-a-record] @Saved applies only to records
        """);
  }

  @Test
  void rejectsInvalidCodecs() {
    assertCompileErrors(
        """
        abstract class Ids implements Codec<UUID> {}
        @Saved record Settings(
            @SavedWith(Ids.class) Locale locale,
            //! [ecs:bad-codec] Make Ids implement Codec<Locale>.
            @SavedWith(Ids.class) UUID id,
            //! [ecs:bad-codec] Make Ids a concrete class
            @SavedWith(Ids.class) @Transient UUID other) {}
            //! [ecs:conflicting-annotations] both @Transient and @SavedWith
        """);
  }

  @Test
  void rejectsAliasOfAnotherField() {
    assertCompileErrors(
        """
        @Saved record Score(
            int points,
            @Alias("points") int bonus) {}
            //! [ecs:duplicate-alias] "points" already names a field of Score
        """);
  }
}
