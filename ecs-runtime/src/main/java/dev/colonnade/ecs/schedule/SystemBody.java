package dev.colonnade.ecs.schedule;

import dev.colonnade.ecs.query.QueryState;
import org.jspecify.annotations.Nullable;

/** The code of a system. The scheduler calls it inside a scope. */
public interface SystemBody {
  void run();

  /** Returns the query that it loops over, if any. */
  default @Nullable QueryState getQuery() {
    return null;
  }
}
