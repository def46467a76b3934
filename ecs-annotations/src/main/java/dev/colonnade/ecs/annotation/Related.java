package dev.colonnade.ecs.annotation;

import java.lang.annotation.Documented;
import java.lang.annotation.ElementType;
import java.lang.annotation.Retention;
import java.lang.annotation.RetentionPolicy;
import java.lang.annotation.Target;

/**
 * Takes a term from the entity that a field of one of the row's components references. The term may
 * be a view, a ref or a copy.
 *
 * <p>The row must have the component {@link #value}. If the target is {@code null}, is despawned or
 * lacks the term's component, the row does not match; with {@link Maybe} it matches, and the term
 * is {@code null}. A query with such a term has no batches.
 */
@Documented
@Retention(RetentionPolicy.CLASS)
@Target({ElementType.PARAMETER, ElementType.METHOD})
public @interface Related {
  /** The relation or component that references the target. */
  Class<?> value();

  /**
   * The name of the {@code Entity} field to follow, including any {@link Embedded} prefix. Defaults
   * to the first {@code Entity} field.
   */
  String field() default "";
}
