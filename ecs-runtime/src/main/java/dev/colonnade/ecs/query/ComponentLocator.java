package dev.colonnade.ecs.query;

import dev.colonnade.ecs.spi.Columns;
import dev.colonnade.ecs.spi.Store;
import dev.colonnade.ecs.spi.TermLocator;
import dev.colonnade.ecs.storage.ComponentStorage;
import org.jspecify.annotations.Nullable;

/** The part of a locator that depends only on the term's component. */
abstract class ComponentLocator extends TermLocator {
  final ComponentStorage component;

  ComponentLocator(ComponentStorage component) {
    this.component = component;
  }

  /** It calls only an accessor: the JIT does not inline a rare call, which slows the whole loop. */
  @Override
  public final @Nullable Columns findColumns(long location) {
    @Nullable Columns[] byTable = component.getColumnsByTable();
    long tableId = location >>> Store.ROW_BITS;
    return tableId < byTable.length ? byTable[(int) tableId] : null;
  }
}
