package dev.colonnade.ecs.schedule;

import java.util.List;
import java.util.function.BooleanSupplier;

/** Requires a state to have one of {@code stateTypes}. Evaluating it calls no user code. */
public record StateCondition(List<Class<?>> stateTypes, BooleanSupplier isSatisfied) {}
