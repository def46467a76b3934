package dev.colonnade.ecs.collection;

import java.util.Arrays;

/** An unbounded array of ints, in which every element that was never set has a default value. */
public final class IntArray {
  private static final int[] EMPTY = {};

  private final int defaultValue;
  private int[] elements = EMPTY;

  public IntArray(int defaultValue) {
    this.defaultValue = defaultValue;
  }

  public int get(int index) {
    int[] array = elements;
    return index < array.length ? array[index] : defaultValue;
  }

  public void set(int index, int value) {
    if (index >= elements.length) {
      grow(Math.max(index + 1, Math.max(16, elements.length * 2)));
    }
    elements[index] = value;
  }

  public void increment(int index, int amount) {
    set(index, get(index) + amount);
  }

  private void grow(int length) {
    int oldLength = elements.length;
    elements = Arrays.copyOf(elements, length);
    Arrays.fill(elements, oldLength, length, defaultValue);
  }

  public void copyFrom(IntArray source) {
    int length = source.elements.length;
    if (elements.length < length) {
      elements = new int[length];
    }
    System.arraycopy(source.elements, 0, elements, 0, length);
    Arrays.fill(elements, length, elements.length, defaultValue);
  }

  /** Frees the trailing elements that have the default value. */
  public void compact() {
    int length = elements.length;
    while (length > 0 && elements[length - 1] == defaultValue) {
      length--;
    }
    elements = Arrays.copyOf(elements, length);
  }
}
