package dev.colonnade.ecs.annotation;

import java.lang.annotation.Documented;
import java.lang.annotation.ElementType;
import java.lang.annotation.Retention;
import java.lang.annotation.RetentionPolicy;
import java.lang.annotation.Target;

/**
 * Marks a record whose fields are components. Its value expands to them in {@code spawn}, {@code
 * set} and prefabs, and the generated {@code ...Bundle} class spawns many entities at once.
 */
@Documented
@Retention(RetentionPolicy.CLASS)
@Target(ElementType.TYPE)
public @interface Bundle {}
