package dev.colonnade.ecs.annotation;

import java.lang.annotation.Documented;
import java.lang.annotation.ElementType;
import java.lang.annotation.Repeatable;
import java.lang.annotation.Retention;
import java.lang.annotation.RetentionPolicy;
import java.lang.annotation.Target;

/** Runs a system before other systems of its phase. */
@Documented
@Retention(RetentionPolicy.CLASS)
@Target(ElementType.METHOD)
@Repeatable(Before.Repeated.class)
public @interface Before {
  /**
   * The names of the other systems' methods. If empty, {@link #module} is required, and the
   * constraint applies to all other systems of that module in the same phase.
   */
  String[] value() default {};

  /** The module that declares them. Defaults to this one. */
  Class<?> module() default void.class;

  /** The container of repeated {@link Before} annotations. The compiler generates it. */
  @Documented
  @Retention(RetentionPolicy.CLASS)
  @Target(ElementType.METHOD)
  @interface Repeated {
    /** The annotations, in source order. */
    Before[] value();
  }
}
