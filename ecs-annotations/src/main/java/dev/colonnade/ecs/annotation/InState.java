package dev.colonnade.ecs.annotation;

import java.lang.annotation.Documented;
import java.lang.annotation.ElementType;
import java.lang.annotation.Retention;
import java.lang.annotation.RetentionPolicy;
import java.lang.annotation.Target;

/**
 * Runs a system, or every system of a module, only while a {@link State} has one of the given
 * types. Observers and state callbacks are unaffected.
 */
@Documented
@Retention(RetentionPolicy.CLASS)
@Target({ElementType.TYPE, ElementType.METHOD})
public @interface InState {
  /** Records or interfaces of a state. An interface matches its subtypes. */
  Class<?>[] value();
}
