package dev.colonnade.ecs.processor;

import static dev.colonnade.ecs.processor.CompileErrorAssertions.assertCompileErrors;

import org.junit.jupiter.api.Test;

class ReplicationErrorsTest {
  @Test
  void rejectsAFieldThatCannotBeSentAtAnyDepth() {
    assertCompileErrors(
        """
        record Item(String name, Thread owner) {}
        @Replicated @Component record Bag(
            List<Map<String, int[]>> fine,
            @Transient Object cache,
            Prefab<String> prefab,
            //! [ecs:unreplicable-field] Bag is @Replicated, but prefab holds
            List<Item> items) {}
            //! [ecs:unreplicable-field] items.owner holds Thread
        @Replicated record Chat(
            List<?> anything) {}
            //! [ecs:unreplicable-field] mark the field @Transient.
        """);
  }

  @Test
  void rejectsATypeThatIsNotARecord() {
    assertCompileErrors(
        """
        @Replicated class Settings {}
        //! [ecs:not-a-record] @Replicated
        """);
  }
}
