package dev.colonnade.ecs.annotation;

import java.lang.annotation.Documented;
import java.lang.annotation.ElementType;
import java.lang.annotation.Retention;
import java.lang.annotation.RetentionPolicy;
import java.lang.annotation.Target;

/**
 * Indexes a component's field by value. For the field {@code key}, the generated lookup has {@code
 * findAllByKey} and {@code forEachByKey}, or {@code findByKey} if the index is {@link #unique}.
 *
 * <p>The field's type is an integral primitive, {@code String}, an enum or {@code UUID}. It has no
 * setter and no writable array, and changes only through {@code entity.set}.
 */
@Documented
@Retention(RetentionPolicy.CLASS)
@Target(ElementType.RECORD_COMPONENT)
public @interface Indexed {
  /** Whether a value that another entity already has is rejected with an exception. */
  boolean unique() default false;
}
