package dev.colonnade.ecs.annotation;

import java.lang.annotation.Documented;
import java.lang.annotation.ElementType;
import java.lang.annotation.Retention;
import java.lang.annotation.RetentionPolicy;
import java.lang.annotation.Target;

/** Runs a system, or every system of a module, only while a condition holds. */
@Documented
@Retention(RetentionPolicy.CLASS)
@Target({ElementType.TYPE, ElementType.METHOD})
public @interface RunIf {
  /**
   * The name of a {@code boolean} method of the same module. It may declare the same parameters as
   * a system without terms.
   */
  String value();
}
