package dev.colonnade.ecs.query;

import dev.colonnade.ecs.Entity;
import dev.colonnade.ecs.RelatedQuery;
import dev.colonnade.ecs.spi.RowLoops;
import dev.colonnade.ecs.storage.ComponentStorage;
import dev.colonnade.ecs.storage.EntityRecord;
import java.util.Iterator;
import java.util.Objects;
import java.util.function.Consumer;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/** The rows of a query that point at one target. It never advances the query's baseline. */
public final class RelatedRows<R> implements RelatedQuery<R> {
  private final QueryState query;
  private final RowLoops<R> loops;
  private final Function<RowSearch.Row, R> bindRow;
  private final ComponentStorage relation;
  private final Entity target;

  public RelatedRows(
      QueryState query,
      RowLoops<R> loops,
      Function<RowSearch.Row, R> bindRow,
      ComponentStorage relation,
      Entity target) {
    this.query = query;
    this.loops = loops;
    this.bindRow = bindRow;
    this.relation = relation;
    this.target = target;
  }

  private QueryLoop selectRows() {
    return selectRows(Integer.MAX_VALUE);
  }

  private QueryLoop selectRows(int linkLimit) {
    long targetId = query.storage.entities.toId(target);
    QueryLoop loop = query.acquireSpareLoop();
    loop.setSelection(loop.getSelector().selectSources(relation, targetId, linkLimit));
    return loop;
  }

  @Override
  public void forEach(Consumer<? super R> action) {
    Objects.requireNonNull(action, "action");
    query.checkParallelAccess();
    QueryLoop loop = selectRows().beginVisit(!query.scope.isParallel(), false);
    try {
      loops.visitSelectedRows(loop, action);
    } catch (Throwable failure) {
      loop.fail(failure);
    }
    loop.close();
  }

  @Override
  public Iterator<R> iterator() {
    query.checkParallelAccess();
    return loops.iterateSelectedRows(selectRows().beginVisit(false, false));
  }

  @Override
  public int count() {
    return RowSearch.countRows(selectRows());
  }

  @Override
  public @Nullable R first() {
    int linkCount = relation.getRelationIndex().getLinkCount(EntityRecord.toIndex(target.id()));
    for (int linkLimit = 1; ; linkLimit *= 4) { // So the time follows the first match's position.
      RowSearch.Row row = RowSearch.findFirstRow(selectRows(linkLimit));
      if (row != null || linkLimit >= linkCount) {
        return row == null ? null : bindRow.apply(row);
      }
    }
  }

  @Override
  public String toString() {
    return query.name + "Query rows whose " + relation + " points at " + target;
  }
}
