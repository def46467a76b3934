package dev.colonnade.ecs.spi;

import dev.colonnade.ecs.Entity;
import org.jspecify.annotations.Nullable;

/** The terms of one row that stays bound to its entity, as {@code first()} returns it. */
public interface BoundTerms {
  Entity getEntity();

  /** Returns a bound ref for a term. If the term is absent: null if it is optional, else throws. */
  @Nullable Object getRef(int term);

  /** As {@link #getRef}, for a copy of the value. */
  @Nullable Record getCopy(int term);
}
