package dev.colonnade.benchmarks.run;

import com.sun.management.ThreadMXBean;
import dev.colonnade.benchmarks.replication.ReplicationScenario;
import java.lang.management.ManagementFactory;
import java.util.concurrent.TimeUnit;
import org.openjdk.jmh.annotations.AuxCounters;
import org.openjdk.jmh.annotations.Benchmark;
import org.openjdk.jmh.annotations.BenchmarkMode;
import org.openjdk.jmh.annotations.Level;
import org.openjdk.jmh.annotations.Mode;
import org.openjdk.jmh.annotations.OutputTimeUnit;
import org.openjdk.jmh.annotations.Param;
import org.openjdk.jmh.annotations.Scope;
import org.openjdk.jmh.annotations.Setup;
import org.openjdk.jmh.annotations.State;
import org.openjdk.jmh.annotations.TearDown;

/** As {@link ScenarioBenchmark}, but runs the clients untimed after each operation. */
@State(Scope.Thread)
@BenchmarkMode(Mode.AverageTime)
@OutputTimeUnit(TimeUnit.NANOSECONDS)
@SuppressWarnings("NullAway.Init") // JMH sets the parameter and calls setUp.
public class ReplicationBenchmark {
  private static final ThreadMXBean THREADS =
      ManagementFactory.getPlatformMXBean(ThreadMXBean.class);

  /** Counts the server's allocation, because the GC profiler includes that of the clients. */
  @State(Scope.Thread)
  @AuxCounters(AuxCounters.Type.EVENTS)
  public static class ServerAllocation {
    public long allocatedBytes;
    public long operationCount;
  }

  @Param("replication-1/colonnade.server")
  public String id;

  private ReplicationScenario scenario;

  @Setup
  public void setUp() {
    scenario = (ReplicationScenario) ScenarioBenchmark.createScenario(id);
  }

  @Benchmark
  public void runOperation(ServerAllocation allocation) {
    long initialBytes = THREADS.getCurrentThreadAllocatedBytes();
    scenario.runOperation();
    allocation.allocatedBytes += THREADS.getCurrentThreadAllocatedBytes() - initialBytes;
    allocation.operationCount++;
  }

  @TearDown(Level.Invocation)
  public void deliverPackets() {
    scenario.deliverPackets();
  }

  @TearDown
  public void tearDown() {
    scenario.close();
  }
}
