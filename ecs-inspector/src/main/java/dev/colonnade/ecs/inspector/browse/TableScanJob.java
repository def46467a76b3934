package dev.colonnade.ecs.inspector.browse;

import dev.colonnade.ecs.inspector.access.RuntimeAccess;
import dev.colonnade.ecs.inspector.access.RuntimeAccess.TableStatistics;
import dev.colonnade.ecs.inspector.executor.Job;
import java.util.ArrayList;
import java.util.List;
import java.util.function.BooleanSupplier;

/** Reads the statistics of every table. */
public final class TableScanJob implements Job<List<TableStatistics>> {
  private final RuntimeAccess runtime;
  private final List<TableStatistics> statistics = new ArrayList<>();

  public TableScanJob(RuntimeAccess runtime) {
    this.runtime = runtime;
  }

  @Override
  public boolean runSlice(BooleanSupplier hasTime) {
    List<TableStatistics> tables = runtime.getTables();
    while (statistics.size() < tables.size()) {
      statistics.add(tables.get(statistics.size()));
      if (!hasTime.getAsBoolean()) {
        break;
      }
    }
    return statistics.size() >= tables.size();
  }

  @Override
  public List<TableStatistics> getResult() {
    return statistics;
  }
}
