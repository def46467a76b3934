package dev.colonnade.examples.survivors.hero;

import dev.colonnade.ecs.annotation.Component;
import dev.colonnade.ecs.annotation.Saved;

/** The experience value of the gem that an enemy drops. */
@Saved
@Component(showInEditor = true)
public record Bounty(int experience) {}
