package dev.colonnade.examples.survivors.combat;

import dev.colonnade.ecs.annotation.Component;
import dev.colonnade.ecs.annotation.Saved;

/**
 * Current and maximum hit points. {@code flash} is the remaining duration of the hit effect, in
 * seconds.
 */
@Saved
@Component(showInEditor = true)
public record Health(float points, float max, float flash) {
  public static Health createFull(float points) {
    return new Health(points, points, 0);
  }
}
