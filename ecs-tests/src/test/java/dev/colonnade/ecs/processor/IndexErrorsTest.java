package dev.colonnade.ecs.processor;

import static dev.colonnade.ecs.processor.CompileErrorAssertions.assertCompileErrors;

import org.junit.jupiter.api.Test;

/** Compile errors of {@code @Indexed} fields. */
class IndexErrorsTest {
  @Test
  void rejectsUnsupportedIndexTypes() {
    assertCompileErrors(
        """
        record Key(@Indexed double value) {}
        @Component record Cell(
            @Indexed byte a, @Indexed short b, @Indexed char c, @Indexed int d, @Indexed long e,
            @Indexed String f, @Indexed Thread.State g, @Indexed(unique = true) UUID h,
            @Indexed float weight,
            //! [ecs:bad-index] but weight is of type float. Change its type, or remove @Indexed.
            @Indexed boolean flag,
            //! [ecs:bad-index] flag is of type boolean
            @Indexed Integer boxed,
            //! [ecs:bad-index] boxed is of type Integer
            @Indexed Entity owner,
            //! [ecs:bad-index] To find entities by their target, declare a @Relation.
            @Indexed @Embedded Position position,
            //! [ecs:bad-index] position is of type Position
            @Embedded Key key) {}
            //! [ecs:bad-index] value is of type double
        """);
  }

  @Test
  void rejectsIndexOnMultipleRelation() {
    assertCompileErrors(
        """
        @Relation(multiple = true) record Holds(
            Entity item,
            @Indexed int slot) {}
            //! [ecs:bad-index] Remove @Indexed from slot, or remove multiple = true.
        """);
  }

  @Test
  void rejectsFinderNameConflicts() {
    assertCompileErrors(
        """
        @Component record Cell(
            int findByValue,
            @Indexed(unique = true) int value,
            //! [ecs:reserved-name] finder findByValue of the indexed field value would conflict
            @Indexed long key,
            @Indexed long Key,
            //! [ecs:reserved-name] findAllByKey of the indexed field Key would conflict with a lookup method of the field key
            Entity forEachBy,
            @Indexed int id) {}
            //! [ecs:reserved-name] finder forEachById
        """);
  }

  @Test
  void rejectsSlotSetterOfIndexedField() {
    assertCompileErrors(
        """
        @Slot interface Keyed { Keyed key(long value); }
        @Component(provides = Keyed.class) record Cell(
            @Indexed long key) {}
            //! [ecs:slot-mismatch] sets key, but an indexed field has no setter
        """);
  }
}
