package dev.colonnade.examples.survivors.hero;

import dev.colonnade.ecs.annotation.Component;
import dev.colonnade.ecs.annotation.Saved;

/** A weapon that spawns a shock wave. */
@Saved
@Component
record PulseEmitter() {}
