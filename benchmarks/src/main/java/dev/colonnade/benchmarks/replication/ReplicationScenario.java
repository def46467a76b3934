package dev.colonnade.benchmarks.replication;

import dev.colonnade.benchmarks.workload.Scenario;
import java.util.List;

/**
 * A server and its clients. {@link #runOperation} is the server's work only, and {@link
 * #deliverPackets} must follow each call.
 */
public interface ReplicationScenario extends Scenario {
  int ENTITY_COUNT = 10_000;
  int CHANGES_PER_TICK = ENTITY_COUNT / 10;

  /** Lets the clients apply and acknowledge the pending packets, and returns their total bytes. */
  long deliverPackets();

  @Override
  default List<Runnable> getSteps() {
    return List.of(() -> {
      runOperation();
      deliverPackets();
    });
  }
}
