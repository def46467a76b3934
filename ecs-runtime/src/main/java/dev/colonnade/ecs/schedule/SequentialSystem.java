package dev.colonnade.ecs.schedule;

import dev.colonnade.ecs.query.QueryLoop;
import dev.colonnade.ecs.query.QueryState;
import dev.colonnade.ecs.spi.LoopBody;

/** A system body that iterates over its query on the world's thread. */
final class SequentialSystem implements SystemBody {
  final LoopBody loopBody;
  private final QueryState query;

  SequentialSystem(QueryState query, LoopBody loopBody) {
    this.query = query;
    this.loopBody = loopBody;
  }

  boolean visitsWholeTables() {
    return !query.selectsRows();
  }

  /** Returns a loop that needs no opening or closing. Requires {@link #visitsWholeTables}. */
  QueryLoop getSharedLoop() {
    return query.getSharedLoop();
  }

  @Override
  public QueryState getQuery() {
    return query;
  }

  @Override
  public void run() {
    QueryLoop loop = query.openLoop(false);
    try {
      loopBody.run(loop);
    } catch (Throwable failure) {
      loop.fail(failure);
    }
    loop.close();
  }
}
