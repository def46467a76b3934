package dev.colonnade.ecs.annotation;

import java.lang.annotation.Documented;
import java.lang.annotation.ElementType;
import java.lang.annotation.Retention;
import java.lang.annotation.RetentionPolicy;
import java.lang.annotation.Target;

/**
 * Marks a record as a component. Each field is stored in a column; a record without fields is a
 * tag.
 *
 * <p>For {@code Position}, the processor generates {@code PositionType}, {@code PositionView},
 * {@code PositionRef}, {@code PositionColumns} and {@code PositionLookup}.
 */
@Documented
@Retention(RetentionPolicy.CLASS)
@Target(ElementType.TYPE)
public @interface Component {
  /**
   * A display name, which need not be unique. Defaults to the simple name with a lower-case first
   * letter.
   */
  String key() default "";

  /** Components that are added with their defaults, where missing, whenever this one is added. */
  Class<?>[] requires() default {};

  /** {@link Slot} interfaces that this component's ref implements. */
  Class<?>[] provides() default {};

  /** Opts in to change detection with {@link Added} and {@link Changed}. */
  boolean tracked() default false;

  /**
   * Stores the component outside the entity's table, so adding or removing it moves no row and
   * creates no table. A query that names a sparse component has no batches, and a bundle that
   * contains one has no {@code spawnMany}.
   */
  boolean sparse() default false;

  /** Opts in to the inspector. */
  boolean showInEditor() default false;
}
