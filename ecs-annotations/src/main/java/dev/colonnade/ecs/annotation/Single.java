package dev.colonnade.ecs.annotation;

import java.lang.annotation.Documented;
import java.lang.annotation.ElementType;
import java.lang.annotation.Retention;
import java.lang.annotation.RetentionPolicy;
import java.lang.annotation.Target;

/**
 * Injects a query's only row, fetched once for each run, into a parameter of a system, observer or
 * hook. The parameter's type is the {@link Query} interface.
 *
 * <p>The method is skipped while the query is empty; with {@link Maybe} it runs and gets {@code
 * null}. A hook, which always runs, needs {@code Maybe}. Several rows make the run throw.
 */
@Documented
@Retention(RetentionPolicy.CLASS)
@Target(ElementType.PARAMETER)
public @interface Single {}
