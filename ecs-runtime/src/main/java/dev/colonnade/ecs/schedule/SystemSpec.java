package dev.colonnade.ecs.schedule;

import java.util.List;

/**
 * The immutable scheduling options of a system.
 *
 * @param qualifiedName its name, prefixed with its module's name, for messages
 * @param intervalSeconds its interval, or zero if it runs whenever its phase does
 */
public record SystemSpec(
    SystemId id,
    String qualifiedName,
    String phase,
    List<OrderConstraint> constraints,
    float intervalSeconds) {}
