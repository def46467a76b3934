package dev.colonnade.ecs.tests.component;

import dev.colonnade.ecs.annotation.Component;
import dev.colonnade.ecs.annotation.Embedded;
import dev.colonnade.ecs.tests.fixture.Follows;
import dev.colonnade.ecs.tests.fixture.Health;

/** Embeds other components. */
@Component
record Unit(
    @Embedded Health health, @Embedded Follows follows, @Embedded(prefix = "box") Bounds bounds) {}
