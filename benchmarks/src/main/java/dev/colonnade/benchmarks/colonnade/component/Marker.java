package dev.colonnade.benchmarks.colonnade.component;

import dev.colonnade.benchmarks.workload.ClassCopies;
import dev.colonnade.ecs.annotation.Component;

/** The template class for generated tag types; see {@link ClassCopies}. */
@Component
public record Marker() {}
