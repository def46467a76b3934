package dev.colonnade.benchmarks.colonnade.unit;

import dev.colonnade.benchmarks.workload.Stance;
import dev.colonnade.ecs.annotation.Component;

@Component
record Behavior(Stance stance, float timer, boolean alert) {}
