package dev.colonnade.ecs.annotation;

import java.lang.annotation.Documented;
import java.lang.annotation.ElementType;
import java.lang.annotation.Retention;
import java.lang.annotation.RetentionPolicy;
import java.lang.annotation.Target;

/**
 * Marks a method to call after a component is added and all values are written.
 *
 * <p>In a {@link Module} it is an observer, and its other terms filter. As a static method of the
 * component's record it is a hook, which cannot be disabled.
 */
@Documented
@Retention(RetentionPolicy.CLASS)
@Target(ElementType.METHOD)
public @interface OnAdd {
  /** The component to observe. A hook omits it. */
  Class<?> value() default void.class;
}
