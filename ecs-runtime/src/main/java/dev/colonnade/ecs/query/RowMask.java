package dev.colonnade.ecs.query;

import dev.colonnade.ecs.collection.IntArray;
import dev.colonnade.ecs.collection.IntList;
import dev.colonnade.ecs.storage.EntityIndex;
import dev.colonnade.ecs.storage.EntityRecord;
import dev.colonnade.ecs.storage.SparseSet;
import dev.colonnade.ecs.storage.Table;
import java.util.Arrays;

/** One bit for each row of a query's tables. All bits are clear between two selections. */
final class RowMask {
  private final EntityIndex entities;
  private final MatchedTables tables;

  /** By table id, the table's first word, or NONE if it is not among the query's tables. */
  private final IntArray firstWords = new IntArray(EntityRecord.NONE);

  private long[] words = {};

  RowMask(EntityIndex entities, MatchedTables tables) {
    this.entities = entities;
    this.tables = tables;
  }

  /** Assigns words to the tables at their current sizes. Each must then be drained. */
  void assignWords() {
    int wordCount = 0;
    for (int position = 0; position < tables.size(); position++) {
      firstWords.set(tables.get(position).id, wordCount);
      wordCount += countWords(tables.get(position));
    }
    if (words.length < wordCount) {
      words = new long[wordCount + wordCount / 2];
    }
  }

  private static int countWords(Table table) {
    return (table.size() + Long.SIZE - 1) / Long.SIZE;
  }

  void setAllRows(Table table) {
    int firstWord = firstWords.get(table.id);
    int endWord = firstWord + countWords(table);
    if (firstWord < endWord) {
      Arrays.fill(words, firstWord, endWord - 1, -1L);
      words[endWord - 1] = -1L >>> -table.size();
    }
  }

  /** Sets or clears the row of each entity in a sparse set. */
  void assignRowsOf(SparseSet set, boolean value) {
    int[] members = set.table.getKeys();
    long[] mask = words;
    for (int index = set.table.size() - 1; index >= 0; index--) {
      long record = entities.getRecord(members[index]);
      int firstWord = firstWords.get(EntityRecord.getTableId(record));
      if (firstWord != EntityRecord.NONE) {
        int row = EntityRecord.getRow(record);
        int word = firstWord + (row >>> 6);
        mask[word] = value ? mask[word] | 1L << row : mask[word] & ~(1L << row);
      }
    }
  }

  /** Appends the set rows of a table to {@code rows} in ascending order, and clears them. */
  void drainRows(Table table, IntList rows) {
    int firstWord = firstWords.get(table.id);
    long[] mask = words;
    for (int word = 0, wordCount = countWords(table); word < wordCount; word++) {
      long bits = mask[firstWord + word];
      if (bits != 0) {
        mask[firstWord + word] = 0;
        rows.addSetBits(word * Long.SIZE, bits);
      }
    }
    firstWords.set(table.id, EntityRecord.NONE);
  }
}
