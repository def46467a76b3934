package dev.colonnade.benchmarks.colonnade.unit;

import dev.colonnade.ecs.annotation.Component;

@Component
record Progress(long experience, double pathLength, byte rank) {}
