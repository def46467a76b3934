package dev.colonnade.ecs.annotation;

import java.lang.annotation.Documented;
import java.lang.annotation.ElementType;
import java.lang.annotation.Retention;
import java.lang.annotation.RetentionPolicy;
import java.lang.annotation.Target;

/** Stores a record-typed field as that record's own fields, to any depth. */
@Documented
@Retention(RetentionPolicy.CLASS)
@Target(ElementType.RECORD_COMPONENT)
public @interface Embedded {
  /**
   * The prefix of each flattened field's name: with {@code "min"}, {@code x} becomes {@code minX}.
   */
  String prefix() default "";
}
