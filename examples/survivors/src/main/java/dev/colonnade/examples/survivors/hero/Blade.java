package dev.colonnade.examples.survivors.hero;

import dev.colonnade.ecs.annotation.Component;
import dev.colonnade.ecs.annotation.Saved;

/** Tags a blade, which orbits the hero. */
@Saved
@Component
record Blade() {}
