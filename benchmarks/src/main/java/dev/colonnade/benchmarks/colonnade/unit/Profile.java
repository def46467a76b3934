package dev.colonnade.benchmarks.colonnade.unit;

import dev.colonnade.ecs.annotation.Component;

@Component
record Profile(int index, String name, byte team, int maxHp) {}
