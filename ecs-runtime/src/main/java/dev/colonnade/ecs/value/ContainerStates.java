package dev.colonnade.ecs.value;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** The elements of many containers, in one list that refilling reuses. */
final class ContainerStates {
  /** Each container owns one range of it. */
  final List<@Nullable Object> elements = new ArrayList<>();

  private final List<Object> containers = new ArrayList<>();

  /** The start and end of the range of container {@code i} are at {@code 2i} and {@code 2i + 1}. */
  private int[] ranges = {};

  void addContainer(Object container, int start, int end) {
    int offset = containers.size() * 2;
    if (offset == ranges.length) {
      ranges = Arrays.copyOf(ranges, Math.max(16, offset * 2));
    }
    ranges[offset] = start;
    ranges[offset + 1] = end;
    containers.add(container);
  }

  int getContainerCount() {
    return containers.size();
  }

  Object getContainer(int index) {
    return containers.get(index);
  }

  int getStart(int index) {
    return ranges[index * 2];
  }

  int getEnd(int index) {
    return ranges[index * 2 + 1];
  }

  void clearContainers() {
    containers.clear();
    elements.clear();
  }
}
