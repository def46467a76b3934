package dev.colonnade.ecs.annotation;

import java.lang.annotation.Documented;
import java.lang.annotation.ElementType;
import java.lang.annotation.Retention;
import java.lang.annotation.RetentionPolicy;
import java.lang.annotation.Target;

/**
 * Marks a class of systems and observers. Its constructor's parameters are its props. For {@code
 * Physics}, the processor generates {@code PhysicsModule}.
 *
 * <p>Import this annotation by name: under a wildcard import it is ambiguous with {@link
 * java.lang.Module}.
 */
@Documented
@Retention(RetentionPolicy.CLASS)
@Target(ElementType.TYPE)
public @interface Module {
  /** Components and saved resources to register besides those that the methods reference. */
  Class<?>[] components() default {};

  /** Modules without props to import first. */
  Class<?>[] imports() default {};
}
