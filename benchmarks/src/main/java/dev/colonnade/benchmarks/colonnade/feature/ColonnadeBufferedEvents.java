package dev.colonnade.benchmarks.colonnade.feature;

import dev.colonnade.benchmarks.colonnade.ColonnadeScenario;
import dev.colonnade.benchmarks.workload.DamageEvent;
import dev.colonnade.benchmarks.workload.Digest;
import dev.colonnade.ecs.EventReader;
import dev.colonnade.ecs.EventWriter;
import dev.colonnade.ecs.annotation.Module;
import dev.colonnade.ecs.annotation.Run;

/** One system writes events, and three systems read them. */
public final class ColonnadeBufferedEvents extends ColonnadeScenario {
  @Module
  static final class Systems {
    private final int eventCount;
    private long amountSum;
    private int criticalCount;
    private int targetHash;

    Systems(int eventCount) {
      this.eventCount = eventCount;
    }

    @Run
    void writeEvents(EventWriter<DamageEvent> events) {
      for (int i = 0; i < eventCount; i++) {
        events.write(new DamageEvent(i, i & 3));
      }
    }

    @Run
    void sumAmounts(EventReader<DamageEvent> events) {
      for (DamageEvent event : events) {
        amountSum += event.amount();
      }
    }

    @Run
    void countCriticalHits(EventReader<DamageEvent> events) {
      for (DamageEvent event : events) {
        if (event.amount() == 3) {
          criticalCount++;
        }
      }
    }

    @Run
    void hashTargets(EventReader<DamageEvent> events) {
      for (DamageEvent event : events) {
        targetHash = 31 * targetHash + event.targetIndex();
      }
    }
  }

  private final Systems systems;

  public ColonnadeBufferedEvents(int eventCount) {
    systems = ColonnadeBufferedEvents_SystemsModule.importInto(world, eventCount).instance();
  }

  @Override
  public long computeChecksum() {
    return Digest.hashFields((double) systems.amountSum, systems.criticalCount, systems.targetHash);
  }
}
