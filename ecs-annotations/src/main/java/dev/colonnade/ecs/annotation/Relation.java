package dev.colonnade.ecs.annotation;

import java.lang.annotation.Documented;
import java.lang.annotation.ElementType;
import java.lang.annotation.Retention;
import java.lang.annotation.RetentionPolicy;
import java.lang.annotation.Target;

/**
 * Marks a record as a component whose first {@code Entity} field is indexed in reverse. That field
 * has no setter and changes only through {@code entity.set}. Use it instead of {@link Component}.
 */
@Documented
@Retention(RetentionPolicy.CLASS)
@Target(ElementType.TYPE)
public @interface Relation {
  /** Whether the source is despawned with its target. Otherwise only the link is removed. */
  boolean cascade() default false;

  /** Whether a link that would close a cycle is rejected. */
  boolean acyclic() default false;

  /**
   * Whether an entity may have one link for each target, instead of one link in total.
   *
   * <p>As a term, such a relation yields one row for each link. A query iterates over the links of
   * at most one relation, and then has no batches. A bundle that contains one has no {@code
   * spawnMany}.
   */
  boolean multiple() default false;

  /**
   * A display name, which need not be unique. Defaults to the simple name with a lower-case first
   * letter.
   */
  String key() default "";

  /** Components that are added with their defaults, where missing, whenever this one is added. */
  Class<?>[] requires() default {};

  /** Opts in to change detection with {@link Added} and {@link Changed}. */
  boolean tracked() default false;

  /** Stores the relation outside the entity's table, as {@link Component#sparse} does. */
  boolean sparse() default false;

  /** Opts in to the inspector. */
  boolean showInEditor() default false;
}
