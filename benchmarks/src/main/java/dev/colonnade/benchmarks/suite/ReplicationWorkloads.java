package dev.colonnade.benchmarks.suite;

import dev.colonnade.benchmarks.replication.ColonnadeReplication;
import dev.colonnade.benchmarks.replication.KryoReplication;
import dev.colonnade.benchmarks.replication.KryoReplication.BufferKind;
import dev.colonnade.benchmarks.workload.Scenario;
import java.util.List;
import java.util.function.Function;
import java.util.function.Supplier;

/** The server's share of replication, against Kryo writing the same components. */
public final class ReplicationWorkloads {
  private ReplicationWorkloads() {}

  public static List<Workload> createWorkloads() {
    return List.of(
        createTickWorkload(1, "one client"),
        createTickWorkload(32, "32 clients"),
        createWorkload(
            "replication-join",
            "Send 10,000 entities with three components to a new client",
            ColonnadeReplication.Join::new,
            KryoReplication::createJoinScenario));
  }

  private static Workload createTickWorkload(int clientCount, String receivers) {
    return createWorkload(
        "replication-" + clientCount,
        "Move 1,000 of 10,000 entities, and send the changes to " + receivers,
        () -> new ColonnadeReplication.Tick(clientCount),
        bufferKind -> KryoReplication.createTickScenario(bufferKind, clientCount));
  }

  private static Workload createWorkload(
      String name,
      String operation,
      Supplier<Scenario> colonnade,
      Function<BufferKind, Scenario> kryo) {
    return Workload.createWorkload(
            name,
            operation,
            Case.createColonnadeCase("server", colonnade, Goal.requirePeerSpeedup(2)),
            new Case("kryo", Role.PEER, () -> kryo.apply(BufferKind.SAFE), List.of()),
            new Case("kryo.unsafe", Role.PEER, () -> kryo.apply(BufferKind.UNSAFE), List.of()))
        .withWarmupFactor(2);
  }

  /** Returns whether the cases of {@code workload} implement {@code ReplicationScenario}. */
  public static boolean containsWorkload(Workload workload) {
    return createWorkloads().stream().anyMatch(other -> other.name().equals(workload.name()));
  }
}
