package dev.colonnade.benchmarks.colonnade.unit;

import dev.colonnade.ecs.annotation.Component;

@Component
record Attack(int cooldown, short damage, float range) {}
