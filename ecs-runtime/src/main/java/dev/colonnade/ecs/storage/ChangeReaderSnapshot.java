package dev.colonnade.ecs.storage;

import dev.colonnade.ecs.collection.LongIntMap;
import java.lang.ref.WeakReference;
import java.util.ArrayList;
import java.util.List;

/**
 * A copy of what each change reader has seen. A reader outside the rollback is not rewound: it sees
 * each value that a restore replaces as a change.
 */
final class ChangeReaderSnapshot {
  private static final LongIntMap NO_CHANGES = new LongIntMap();

  /** The saved state of one reader. */
  private static final class Entry {
    final LongIntMap pendingChanges = new LongIntMap();
    long readerId;
    long baseline;
  }

  /** The ticks that one term of a reader outside the rollback had before a restore. */
  @SuppressWarnings("ArrayRecordComponent") // Never compared.
  private record PreviousTicks(ChangeReader reader, int position, long[] ticksByEntity) {}

  private final Storage storage;

  /** The first {@link #entryCount} are in use, in the order of reader ids. */
  private final List<Entry> entries = new ArrayList<>();

  private final List<PreviousTicks> previousTicks = new ArrayList<>();
  private int entryCount;

  ChangeReaderSnapshot(Storage storage) {
    this.storage = storage;
  }

  void save() {
    List<WeakReference<ChangeReader>> readers = storage.tables.clock.getReaders();
    storage.tables.clock.advance();
    entryCount = 0;
    for (int index = 0; index < readers.size(); index++) {
      ChangeReader reader = readers.get(index).get();
      if (reader != null) {
        if (entryCount == entries.size()) {
          entries.add(new Entry());
        }
        Entry entry = entries.get(entryCount++);
        entry.readerId = reader.id;
        entry.baseline = reader.baseline;
        entry.pendingChanges.copyFrom(reader.pendingChanges);
      }
    }
  }

  /** Called before the rows are restored. A reader that is newer than the snapshot starts again. */
  void beginRestore() {
    List<WeakReference<ChangeReader>> readers = storage.tables.clock.getReaders();
    storage.tables.clock.advance();
    int entryIndex = 0;
    for (int index = 0; index < readers.size(); index++) {
      ChangeReader reader = readers.get(index).get();
      if (reader == null) {
        continue;
      }
      reader.version++;
      if (reader.isOutsideRollback.getAsBoolean()) {
        for (int position = 0; position < reader.terms.size(); position++) {
          previousTicks.add(
              new PreviousTicks(reader, position, readTicks(reader.terms.get(position))));
        }
        continue;
      }
      while (entryIndex < entryCount && entries.get(entryIndex).readerId < reader.id) {
        entryIndex++;
      }
      boolean isSaved = entryIndex < entryCount && entries.get(entryIndex).readerId == reader.id;
      reader.baseline = isSaved ? entries.get(entryIndex).baseline : 0;
      reader.pendingChanges.copyFrom(isSaved ? entries.get(entryIndex).pendingChanges : NO_CHANGES);
    }
  }

  /** Called after the rows are restored. A term that is not the entity's own counts as changed. */
  void endRestore() {
    for (int index = 0; index < previousTicks.size(); index++) {
      PreviousTicks previous = previousTicks.get(index);
      ChangeReader.Term term = previous.reader.terms.get(previous.position);
      long[] ticks = readTicks(term);
      for (int entity = 0; entity < ticks.length; entity++) {
        boolean isUnchanged =
            term.isOwn()
                && entity < previous.ticksByEntity.length
                && previous.ticksByEntity[entity] == ticks[entity];
        if (ticks[entity] != 0 && !isUnchanged) {
          previous.reader.addPendingChange(entity, previous.position);
        }
      }
    }
    previousTicks.clear();
  }

  /** Returns the tick of a term by entity index: zero where it is absent, one if it is not own. */
  private long[] readTicks(ChangeReader.Term term) {
    long[] ticksByEntity = new long[storage.entities.getIndexLimit()];
    for (Table table : storage.tables.getActive()) {
      for (int row = 0; row < table.size; row++) {
        int entity = table.keys[row];
        long location = storage.locate(entity, term.component());
        if (!term.isOwn()) {
          ticksByEntity[entity] = 1;
        } else if (location != EntityRecord.ABSENT) {
          ChangeTicks ticks = ChangeTicks.of(term.component().getColumnsAt(location));
          ticksByEntity[entity] =
              (term.addedOnly() ? ticks.addedTicks : ticks.changedTicks)
                  [EntityRecord.getRow(location)];
        }
      }
    }
    return ticksByEntity;
  }
}
