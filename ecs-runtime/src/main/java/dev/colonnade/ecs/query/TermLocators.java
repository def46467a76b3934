package dev.colonnade.ecs.query;

import dev.colonnade.ecs.spi.SlotType;
import dev.colonnade.ecs.spi.TermLocator;
import dev.colonnade.ecs.spi.Terms;
import dev.colonnade.ecs.storage.ComponentStorage;
import dev.colonnade.ecs.storage.EntityRecord;
import dev.colonnade.ecs.storage.EntityState;
import dev.colonnade.ecs.storage.Storage;
import dev.colonnade.ecs.storage.Table;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** The locators of one loop. */
final class TermLocators {
  /** By term. Null where every reader takes the value from the row itself. */
  private final @Nullable TermLocator[] byTerm;

  private final TermLocator[] all;
  private final TermLocator[] requiredJoins;

  TermLocators(Storage storage, EntityState queuedState, Filter filter) {
    byTerm = new TermLocator[filter.components.length];
    List<TermLocator> created = new ArrayList<>();
    List<TermLocator> required = new ArrayList<>();
    for (int term = 0; term < byTerm.length; term++) {
      ComponentStorage component = filter.components[term];
      TermLocator locator = null;
      if (filter.joins[term] != null) {
        locator = new JoinLocator(storage, queuedState, filter, term);
        if (!filter.hasMode(term, Terms.Mode.MAYBE)) {
          required.add(locator);
        }
      } else if (component.isSparse()
          || component.isMultiple()
          || filter.terms.data().get(term).type() instanceof SlotType
          || ChangeFilter.isChangeTerm(filter.terms.data().get(term))) {
        locator = new OwnTermLocator(component);
      }
      if (locator != null) {
        byTerm[term] = locator;
        created.add(locator);
      }
    }
    all = created.toArray(new TermLocator[0]);
    requiredJoins = required.toArray(new TermLocator[0]);
  }

  TermLocator get(int term) {
    return Objects.requireNonNull(byTerm[term]);
  }

  void enterTable(Table table) {
    for (TermLocator locator : all) {
      locator.enterTable(table);
    }
  }

  boolean hasRequiredJoins() {
    return requiredJoins.length != 0;
  }

  /** Whether every required join has a value for a row of the current table. */
  boolean hasJoinedValues(int row, int link) {
    for (TermLocator locator : requiredJoins) {
      if (locator.locate(row, link) == EntityRecord.ABSENT) {
        return false;
      }
    }
    return true;
  }
}
