package dev.colonnade.ecs.schedule;

import org.jspecify.annotations.Nullable;

/**
 * Orders a system relative to target systems.
 *
 * @param isAfter whether the system runs after the targets, as opposed to before them
 * @param systemName the name of the target, or null for all systems of the module in the same phase
 * @param moduleKey the module of the targets, or null to resolve {@code systemName} in the system's
 *     own module first and then in all modules
 */
public record OrderConstraint(
    boolean isAfter, @Nullable String systemName, @Nullable Object moduleKey) {}
