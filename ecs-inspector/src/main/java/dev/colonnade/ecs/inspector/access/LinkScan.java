package dev.colonnade.ecs.inspector.access;

import dev.colonnade.ecs.ComponentType;
import dev.colonnade.ecs.spi.ComponentDefinition;
import dev.colonnade.ecs.spi.TableView;
import java.util.BitSet;
import java.util.function.BooleanSupplier;
import java.util.function.Predicate;

/**
 * Finds the sources of the links whose field has an accepted value, over many frames. It runs from
 * the last row to the first, because a removal moves the last row: no remaining link is missed.
 */
public final class LinkScan {
  private static final int LINKS_PER_CLOCK_READ = 16;

  private final RuntimeAccess runtime;
  private final ComponentDefinition<?, ?> relation;
  private final int fieldIndex;
  private final Predicate<Object> acceptsValue;
  private final BitSet sourceIndexes;
  private int remainingRowCount = Integer.MAX_VALUE;

  /** {@code acceptsValue} receives an {@code Entity} field as its {@code Long} id. */
  public LinkScan(
      RuntimeAccess runtime,
      ComponentType<?, ?> relation,
      int fieldIndex,
      Predicate<Object> acceptsValue,
      BitSet sourceIndexes) {
    this.runtime = runtime;
    this.relation = (ComponentDefinition<?, ?>) relation;
    this.fieldIndex = fieldIndex;
    this.acceptsValue = acceptsValue;
    this.sourceIndexes = sourceIndexes;
  }

  /** Adds to {@code sourceIndexes} while {@code hasTime}, and returns whether it is complete. */
  public boolean runSlice(BooleanSupplier hasTime) {
    TableView table = runtime.debugAccess.getLinkTable(relation);
    remainingRowCount = Math.min(remainingRowCount, table.size());
    while (remainingRowCount > 0) {
      int row = --remainingRowCount;
      Object value = RuntimeAccess.readCell(table.getColumns(0), fieldIndex, row);
      if (value != null && acceptsValue.test(value)) {
        sourceIndexes.set(EntityIds.getIndex(runtime.debugAccess.getLinkSource(relation, row)));
      }
      if (row % LINKS_PER_CLOCK_READ == 0 && !hasTime.getAsBoolean()) {
        return false;
      }
    }
    return true;
  }
}
