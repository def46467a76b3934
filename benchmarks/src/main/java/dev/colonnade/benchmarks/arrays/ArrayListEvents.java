package dev.colonnade.benchmarks.arrays;

import dev.colonnade.benchmarks.workload.DamageEvent;
import dev.colonnade.benchmarks.workload.Digest;
import dev.colonnade.benchmarks.workload.Scenario;
import java.util.ArrayList;
import java.util.List;

/** Appends events to a list, reads it three times and clears it. */
public final class ArrayListEvents implements Scenario {
  private final List<DamageEvent> events = new ArrayList<>();
  private final int eventCount;
  private long amountSum;
  private int criticalCount;
  private int targetHash;

  public ArrayListEvents(int eventCount) {
    this.eventCount = eventCount;
  }

  @Override
  public void runOperation() {
    writeEvents();
    sumAmounts();
    countCriticalHits();
    hashTargets();
    events.clear();
  }

  private void writeEvents() {
    for (int i = 0; i < eventCount; i++) {
      events.add(new DamageEvent(i, i & 3));
    }
  }

  private void sumAmounts() {
    for (DamageEvent event : events) {
      amountSum += event.amount();
    }
  }

  private void countCriticalHits() {
    for (DamageEvent event : events) {
      if (event.amount() == 3) {
        criticalCount++;
      }
    }
  }

  private void hashTargets() {
    for (DamageEvent event : events) {
      targetHash = 31 * targetHash + event.targetIndex();
    }
  }

  @Override
  public long computeChecksum() {
    return Digest.hashFields((double) amountSum, criticalCount, targetHash);
  }
}
