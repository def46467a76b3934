package dev.colonnade.ecs.query;

import dev.colonnade.ecs.collection.IntList;
import dev.colonnade.ecs.spi.Columns;
import dev.colonnade.ecs.spi.TermLocator;
import dev.colonnade.ecs.spi.Terms;
import dev.colonnade.ecs.storage.ChangeReader;
import dev.colonnade.ecs.storage.ChangeTicks;
import dev.colonnade.ecs.storage.ComponentStorage;
import dev.colonnade.ecs.storage.EntityRecord;
import dev.colonnade.ecs.storage.Table;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** Evaluates the {@code @Added} and {@code @Changed} terms of one loop. */
final class ChangeFilter {
  final ChangeReader reader;
  final ChangeReader.Pass pass;

  private final Filter filter;
  private final TermLocators locators;

  // By position among the change terms.
  private final int[] termNumbers;
  private final boolean[] addedOnly;

  /** The entities whose pending changes this loop has examined. */
  private final IntList consumedEntities = new IntList();

  ChangeFilter(String queryName, Filter filter, ChangeReader reader, TermLocators locators) {
    this.reader = reader;
    this.pass = reader.createPass();
    this.filter = filter;
    this.locators = locators;
    IntList numbers = new IntList();
    List<ChangeReader.Term> readerTerms = new ArrayList<>();
    for (int term = 0; term < filter.components.length; term++) {
      if (isChangeTerm(filter.terms.data().get(term))) {
        ComponentStorage component = filter.components[term];
        requireTracked(queryName, component);
        requireTracked(queryName, filter.joins[term]);
        numbers.add(term);
        readerTerms.add(
            new ChangeReader.Term(
                component,
                filter.hasMode(term, Terms.Mode.ADDED),
                filter.joins[term] == null && !component.isMultiple()));
      }
    }
    this.termNumbers = numbers.toArray();
    this.addedOnly = new boolean[termNumbers.length];
    for (int position = 0; position < addedOnly.length; position++) {
      addedOnly[position] = readerTerms.get(position).addedOnly();
    }
    reader.setTerms(readerTerms);
  }

  static boolean isChangeTerm(Terms.Term term) {
    return term.hasMode(Terms.Mode.ADDED) || term.hasMode(Terms.Mode.CHANGED);
  }

  private static void requireTracked(String queryName, @Nullable ComponentStorage component) {
    if (component != null && !component.isTracked) {
      throw new IllegalStateException(
          queryName
              + " has a change term that depends on "
              + component
              + ", which is not tracked. Declare it with tracked = true.");
    }
  }

  /** Returns a change term's component that is stored in the row itself, or null if none is. */
  @Nullable ComponentStorage findTableComponent() {
    for (int term : termNumbers) {
      ComponentStorage component = filter.components[term];
      if (filter.joins[term] == null && !component.isSparse() && !component.isMultiple()) {
        return component;
      }
    }
    return null;
  }

  /** Appends at least the rows whose {@code component} was written, or that moved, unseen. */
  void collectDirtyRows(Table table, ComponentStorage component, IntList rows) {
    Columns columns = component.findColumns(table.id);
    if (columns != null) {
      ChangeTicks.of(columns).collectDirtyRows(table.size(), reader.getBaseline(), rows);
    }
  }

  int getTermCount() {
    return termNumbers.length;
  }

  /** Whether any change term is joined, if {@code joined}, or else on the row's own entity. */
  boolean hasTerms(boolean joined) {
    for (int term : termNumbers) {
      if ((filter.joins[term] != null) == joined) {
        return true;
      }
    }
    return false;
  }

  /**
   * Whether a row of the locators' current table is new for all joined change terms, if {@code
   * joined}, or else for all others. Joined terms are evaluated when the row is visited, so that a
   * write to a parent reaches its descendants in the same loop.
   */
  boolean matchesRow(int entity, int row, int link, boolean joined) {
    boolean matches = true;
    for (int position = 0; position < termNumbers.length; position++) {
      if ((filter.joins[termNumbers[position]] != null) == joined) {
        boolean isPending = reader.hasPendingChanges() && reader.isPending(entity, position);
        if (isPending && (!joined || pass.isRunning())) {
          consumedEntities.add(entity);
        }
        matches &= isPending || isNew(position, row, link);
      }
    }
    return matches;
  }

  /** Makes the reader keep each unseen change of a row that is hidden because it is disabled. */
  void retainChanges(int entity, int row, int link) {
    for (int position = 0; position < termNumbers.length; position++) {
      if (isNew(position, row, link)) {
        reader.addPendingChange(entity, position);
      }
    }
  }

  private boolean isNew(int position, int row, int link) {
    TermLocator locator = locators.get(termNumbers[position]);
    long location = locator.locateCandidate(row, link);
    Columns columns = locator.findColumns(location);
    if (columns == null) {
      return false;
    }
    ChangeTicks ticks = (ChangeTicks) Columns.getRecorder(columns);
    int valueRow = EntityRecord.getRow(location);
    if (ticks == null // The value is still queued.
        || (addedOnly[position]
            ? pass.isAdded(ticks, valueRow)
            : pass.isChanged(ticks, valueRow))) {
      return true;
    }
    return locator instanceof JoinLocator join
        && !addedOnly[position]
        && (pass.isWrittenDuringPass(ticks, valueRow)
            || (seesOwnWrites(position) && pass.isWritten(ticks, valueRow))
            || isJoinChanged(join, row, link));
  }

  /**
   * A loop may write a row after it has passed the rows that read that one through a join, unless
   * it visits parents first. They then see the write in the next loop.
   */
  private boolean seesOwnWrites(int position) {
    return !filter.hasMode(termNumbers[position], Terms.Mode.PARENT)
        && !filter.hasMode(termNumbers[position], Terms.Mode.WRITE);
  }

  private boolean isJoinChanged(JoinLocator join, int row, int link) {
    long location = join.joinLocator.locate(row, link);
    return pass.isChanged(
        ChangeTicks.of(Objects.requireNonNull(join.joinLocator.findColumns(location))),
        EntityRecord.getRow(location));
  }

  /** Called when a new selection begins. */
  void clearConsumedEntities() {
    consumedEntities.clear();
  }

  /**
   * Called when the loop has reached its end, so that it has seen the pending changes it examined.
   */
  void releaseConsumedEntities() {
    while (!consumedEntities.isEmpty()) {
      reader.releaseChanges(consumedEntities.removeLast());
    }
  }
}
