package dev.colonnade.ecs;

/** The generated {@code INSTANCE} of a component, bundle, state or saved or replicated record. */
public interface Registrable {}
