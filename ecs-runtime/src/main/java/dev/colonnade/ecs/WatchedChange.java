package dev.colonnade.ecs;

import org.jspecify.annotations.Nullable;

/**
 * A change that {@link World#watch} reports. A value is null if the component is absent or the
 * entity is despawned.
 *
 * @param systemName the system's name, prefixed with its module's name
 * @param before a copy of the value at the start of the system
 * @param after a copy of the value after the system, its flush and its {@code later} tasks
 */
public record WatchedChange<T extends Record>(
    String systemName, @Nullable T before, @Nullable T after) {}
