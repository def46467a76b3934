package dev.colonnade.ecs.collection;

import java.util.Arrays;

/** A resizable list of ints. */
public final class IntList {
  private static final int[] EMPTY = {};

  private int[] elements = EMPTY;
  private int size;

  public void add(int element) {
    if (size == elements.length) {
      elements = Arrays.copyOf(elements, Math.max(16, size * 2));
    }
    elements[size++] = element;
  }

  public int get(int index) {
    return elements[index];
  }

  public int getLast() {
    return elements[size - 1];
  }

  public int removeLast() {
    return elements[--size];
  }

  public int size() {
    return size;
  }

  public boolean isEmpty() {
    return size == 0;
  }

  public void clear() {
    size = 0;
  }

  /** Returns the backing array, which is valid until the list grows. */
  public int[] getArray() {
    return elements;
  }

  /** Sets the size and returns the backing array. New elements have unspecified values. */
  public int[] resize(int newSize) {
    if (newSize > elements.length) {
      elements = Arrays.copyOf(elements, Math.max(newSize, elements.length * 2));
    }
    size = newSize;
    return elements;
  }

  public int[] toArray() {
    return Arrays.copyOf(elements, size);
  }

  public void copyFrom(IntList source) {
    System.arraycopy(source.elements, 0, resize(source.size), 0, source.size);
  }

  /** Empties the list and frees its backing array. */
  public void releaseMemory() {
    elements = EMPTY;
    size = 0;
  }

  /** Appends {@code offset} plus the position of each set bit, in ascending order. */
  public void addSetBits(int offset, long bits) {
    int start = size;
    int end = start + Long.bitCount(bits);
    int[] array = resize(end);
    for (int position = start; position < end; position++) {
      array[position] = offset + Long.numberOfTrailingZeros(bits);
      bits &= bits - 1;
    }
  }
}
