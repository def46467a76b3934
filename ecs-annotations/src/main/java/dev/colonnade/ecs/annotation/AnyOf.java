package dev.colonnade.ecs.annotation;

import java.lang.annotation.Documented;
import java.lang.annotation.ElementType;
import java.lang.annotation.Repeatable;
import java.lang.annotation.Retention;
import java.lang.annotation.RetentionPolicy;
import java.lang.annotation.Target;

/**
 * Limits a system, observer or query to entities that have at least one of these components. When
 * it is repeated, every group must match.
 */
@Documented
@Retention(RetentionPolicy.CLASS)
@Target({ElementType.TYPE, ElementType.METHOD})
@Repeatable(AnyOf.Repeated.class)
public @interface AnyOf {
  /** The components. */
  Class<?>[] value();

  /** The container of repeated {@link AnyOf} annotations. The compiler generates it. */
  @Documented
  @Retention(RetentionPolicy.CLASS)
  @Target({ElementType.TYPE, ElementType.METHOD})
  @interface Repeated {
    /** The annotations, in source order. */
    AnyOf[] value();
  }
}
