package dev.colonnade.examples.survivors.input;

import dev.colonnade.examples.survivors.hero.Upgrade;
import org.jspecify.annotations.Nullable;

/**
 * The input of one fixed step: an unnormalised direction, and the selected {@code upgrade} or null.
 */
public record InputState(float x, float y, @Nullable Upgrade upgrade) {}
