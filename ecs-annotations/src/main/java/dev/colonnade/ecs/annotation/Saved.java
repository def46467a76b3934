package dev.colonnade.ecs.annotation;

import java.lang.annotation.Documented;
import java.lang.annotation.ElementType;
import java.lang.annotation.Retention;
import java.lang.annotation.RetentionPolicy;
import java.lang.annotation.Target;

/** Opts a component, a {@link State}, or a record used as a resource, in to scene files. */
@Documented
@Retention(RetentionPolicy.CLASS)
@Target(ElementType.TYPE)
public @interface Saved {
  /**
   * The key in the file, which should stay stable across renames. Defaults to the key of the
   * component, or the simple name with a lower-case first letter.
   */
  String value() default "";
}
