package dev.colonnade.benchmarks.colonnade.unit;

import dev.colonnade.ecs.annotation.Component;

@Component
record Stamina(float level, float recoveryRate) {}
