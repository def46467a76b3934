package dev.colonnade.ecs.processor;

import static dev.colonnade.ecs.processor.CompileErrorAssertions.assertCompileErrors;

import org.junit.jupiter.api.Test;

class ComponentErrorsTest {
  @Test
  void rejectsComponentThatIsNotARecord() {
    assertCompileErrors(
        """
        @Component class Mass {}
        //! [ecs:not-a-record] @Component applies only to records. Declare it as: record Mass(
        @Relation interface Likes {}
        //! [ecs:not-a-record] @Relation applies only to records
        """);
  }

  @Test
  void rejectsGenericComponent() {
    assertCompileErrors(
        """
        @Component record Box<T>(T content) {}
        //! [ecs:generic-declaration] cannot have type parameters. Remove them from Box
        """);
  }

  @Test
  void rejectsConflictingTypeAnnotations() {
    assertCompileErrors(
        """
        @Component @Relation record Likes(Entity other) {}
        //! [ecs:conflicting-annotations] Likes is marked both @Component and @Relation
        """);
  }

  @Test
  void rejectsInaccessibleRecordAndFieldTypes() {
    assertCompileErrors(
        """
        class Game {
          @Component private record Hidden() {}
          //! [ecs:inaccessible] must access Hidden from outside its class. Remove 'private'
          private static class Secret {}
          @Component record Holder(
              int count,
              List<Secret> secrets) {}
              //! [ecs:inaccessible] must access Secret
        }
        """);
  }

  @Test
  void rejectsReservedFieldNames() {
    assertCompileErrors(
        """
        record Code(int code) {}
        @Component record Odd(
            int size,
            int get,
            //! [ecs:reserved-name] field get would conflict with the view's get(). Rename the field.
            int has,
            //! [ecs:reserved-name] the lookup's has(id)
            int remove,
            //! [ecs:reserved-name] the lookup's remove(id)
            Entity of,
            //! [ecs:reserved-name] the ref's of(entity)
            Odd set,
            //! [ecs:reserved-name] the ref's set(value)
            Object equals,
            //! [ecs:reserved-name] Object.equals(other)
            int close$,
            //! [ecs:reserved-name] generated members
            @Embedded(prefix = "hash") Code inner) {}
            //! [ecs:reserved-name] Object.hashCode()
        """);
  }

  @Test
  void rejectsDuplicateFieldNames() {
    assertCompileErrors(
        """
        @Component record Line(
            @Embedded Position from,
            float x) {}
            //! [ecs:duplicate-field] Both from.x and x become the field x. Rename one, or use
        """);
  }

  @Test
  void rejectsInvalidEmbeddedFields() {
    assertCompileErrors(
        """
        record Pair<T>(T first) {}
        @Component record Chain(
            @Embedded String text,
            //! [ecs:bad-embedded] Cannot embed text: only a record can be flattened into columns
            @Embedded Chain next,
            //! [ecs:bad-embedded] Chain would contain itself. Remove @Embedded
            @Embedded Pair<?> pair,
            //! [ecs:bad-embedded] Give it exact type arguments
            @Embedded(prefix = "a b") Position at) {}
            //! [ecs:bad-embedded] make it a Java identifier
        """);
  }

  @Test
  void rejectsTooManyFlattenedFields() {
    assertCompileErrors(
        """
        record A(long a, long b, long c, long d, long e, long f, long g, long h) {}
        record B(@Embedded A a, @Embedded A b, @Embedded A c, @Embedded A d) {}
        @Component record C(@Embedded B a, @Embedded B b, @Embedded B c, @Embedded B d) {}
        //! [ecs:too-many-fields] at most 252 fields, and a long or a double counts as two
        """);
  }

  @Test
  void rejectsInvalidDefaultsConstructors() {
    assertCompileErrors(
        """
        @Component record Twice(int n) {
          @Defaults Twice() { this(1); }
          @Defaults Twice(String text) { this(2); }
          //! [ecs:bad-defaults] Twice has more than one @Defaults constructor
        }
        @Component record Seeded(int n) {
          @Defaults Seeded(
              long seed) { this(1); }
              //! [ecs:bad-defaults] seed cannot be of type long. Wrap it in a record.
        }
        @Component record Shy(int n) {
          private Shy() { this(1); }
          //! [ecs:inaccessible] must access the constructor of Shy
        }
        @Component record Risky(int n) {
          Risky() throws java.io.IOException { this(1); }
          //! [ecs:checked-exception] cannot throw the checked IOException
        }
        """);
  }

  @Test
  void rejectsRequiredTypeThatIsNotAComponent() {
    assertCompileErrors(
        """
        @Component(requires = {Position.class, String.class})
        //! [ecs:not-a-component] @Component names String, which is not a component
        record Mass(float kilos) {}
        """);
  }

  @Test
  void rejectsRelationWithoutEntityField() {
    assertCompileErrors(
        """
        @Relation record Likes(float since) {}
        //! [ecs:relation-without-target] Likes has none. Add one, or mark it @Component.
        """);
  }

  @Test
  void rejectsSlotThatIsNotAnAccessorInterface() {
    assertCompileErrors(
        """
        @Slot class Solid {}
        //! [ecs:not-an-interface] @Slot applies only to interfaces
        @Slot interface Planar {
          float x();
          void x(float value);
          //! [ecs:bad-slot] or a setter, Planar x(T value)
          float y();
          Planar y(double value);
          //! [ecs:bad-slot] The getter and the setter of y access the same field
        }
        """);
  }

  @Test
  void rejectsProviderWithoutSlotFields() {
    assertCompileErrors(
        """
        @Slot interface Planar { float x(); float y(); }
        @Component(provides = Planar.class)
        //! [ecs:slot-mismatch] The slot Planar needs the field float y. Add it to Dot.
        record Dot(
            int x) {}
            //! [ecs:slot-mismatch] needs x to be of type float, not int
        @Component(provides = Runnable.class) record Job() {}
        //! [ecs:bad-slot] Runnable is not one. Mark that interface @Slot.
        """);
  }

  @Test
  void rejectsInstanceHookAndHookOnAnotherComponent() {
    assertCompileErrors(
        """
        @Component record Body(long handle) {
          @OnAdd void attach() {}
          //! [ecs:bad-hook] Make attach static, and take a BodyView
          @OnRemove(Position.class)
          //! [ecs:bad-hook] A hook observes its own component, Body
          static void release(BodyView body) {}
        }
        """);
  }

  @Test
  void rejectsInvalidBundleFields() {
    assertCompileErrors(
        """
        @Bundle record Inner(Health health) {}
        @Bundle record Bullet(
            Position size,
            //! [ecs:reserved-name] would conflict with the batch's size()
            String name,
            //! [ecs:not-a-component] A bundle holds only components and bundles, and String is
            Bullet self,
            //! [ecs:duplicate-component] the bundle Bullet is included twice, or in itself
            Health health,
            Inner inner) {}
            //! [ecs:duplicate-component] Bullet has Health twice
        """);
  }

  @Test
  void rejectsGeneratedNameConflict() {
    assertCompileErrors(
        """
        enum WeaponType { SWORD }
        @Component record Weapon(WeaponType kind) {}
        //! [ecs:name-taken] Weapon generates WeaponType, but its package already has a type
        """);
  }
}
