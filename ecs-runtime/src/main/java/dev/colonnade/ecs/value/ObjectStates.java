package dev.colonnade.ecs.value;

import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.function.BiConsumer;

/** Copies of primitive arrays and of objects with a copier. Refilling it reuses the copies. */
@SuppressWarnings("ReferenceEquality") // State belongs to an object's identity.
final class ObjectStates {
  record Entry(Object original, Object copy, CopyRules.Copier copier) {
    /** Whether a restore substitutes a new copy for {@code original}. */
    boolean isReplaced() {
      return copy != original && copier.overwrite() == null;
    }

    /** Whether a restore writes into {@code original}. */
    boolean isOverwritten() {
      return copy != original && copier.overwrite() != null;
    }

    void overwriteOriginal() {
      Objects.requireNonNull(copier.overwrite()).accept(copy, original);
    }
  }

  /** The entries from {@link #entryCount} on are left from the previous use. */
  private final List<Entry> entries = new ArrayList<>();

  private int entryCount;

  int getEntryCount() {
    return entryCount;
  }

  Entry getEntry(int index) {
    return entries.get(index);
  }

  /** Empties it. The copies of the last non-empty use are kept for reuse. */
  void resetEntries() {
    while (entryCount > 0 && entries.size() > entryCount) {
      entries.remove(entries.size() - 1);
    }
    entryCount = 0;
  }

  Entry addEntry(Object original, CopyRules.Copier copier) {
    Entry entry = entryCount < entries.size() ? entries.get(entryCount) : null;
    BiConsumer<Object, Object> overwrite = copier.overwrite();
    // Only a copy of the same object is reused: overwrite need not handle another's final fields.
    if (entry != null
        && overwrite != null
        && entry.original == original
        && entry.copier == copier
        && entry.isOverwritten()) {
      overwrite.accept(original, entry.copy);
    } else {
      entry = new Entry(original, copier.copy().apply(original), copier);
      if (entryCount < entries.size()) {
        entries.set(entryCount, entry);
      } else {
        entries.add(entry);
      }
    }
    entryCount++;
    return entry;
  }
}
