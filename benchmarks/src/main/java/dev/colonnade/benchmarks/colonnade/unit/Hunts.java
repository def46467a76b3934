package dev.colonnade.benchmarks.colonnade.unit;

import dev.colonnade.ecs.Entity;
import dev.colonnade.ecs.annotation.Component;

@Component
record Hunts(Entity prey) {}
