package dev.colonnade.examples.particles;

import dev.colonnade.ecs.annotation.Component;

/** World coordinates. The star is at the origin, and the image spans x from -1.6 to 1.6. */
@Component
record Position(float x, float y) {}
