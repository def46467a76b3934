package dev.colonnade.ecs.query;

import dev.colonnade.ecs.spi.Rows;
import dev.colonnade.ecs.storage.ComponentStorage;
import dev.colonnade.ecs.storage.EntityRecord;
import dev.colonnade.ecs.storage.SparseSet;
import dev.colonnade.ecs.storage.Storage;
import dev.colonnade.ecs.storage.Table;
import org.jspecify.annotations.Nullable;

/** Finds a component of the row's own entity: in its table, in a sparse set, or on its link. */
final class OwnTermLocator extends ComponentLocator {

  private final @Nullable SparseSet values;
  private final boolean isKeyedByLink;
  private int[] entities = {};
  private int tableId;

  OwnTermLocator(ComponentStorage component) {
    super(component);
    this.isKeyedByLink = component.isMultiple();
    this.values =
        isKeyedByLink || component.isSparse() ? Storage.getExternalValues(component) : null;
  }

  @Override
  @SuppressWarnings("ReferenceEquality") // Detects a replaced array.
  public void enterTable(Rows rows) {
    Table table = (Table) rows;
    tableId = table.id;
    if (entities != table.getKeys()) {
      entities = table.getKeys();
    }
  }

  @Override
  public long locateCandidate(int row, int link) {
    if (values == null) {
      return EntityRecord.toLocation(tableId, row);
    }
    return values.locate(isKeyedByLink ? link : entities[row]);
  }
}
