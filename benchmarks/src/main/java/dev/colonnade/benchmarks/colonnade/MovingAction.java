package dev.colonnade.benchmarks.colonnade;

import dev.colonnade.benchmarks.colonnade.component.Moving;
import java.util.function.Consumer;

/** The common supertype of the copies of {@link NoOpAction}. */
public interface MovingAction extends Consumer<Moving> {}
