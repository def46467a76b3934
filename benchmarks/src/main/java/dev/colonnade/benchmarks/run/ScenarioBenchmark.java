package dev.colonnade.benchmarks.run;

import dev.colonnade.benchmarks.colonnade.game.Pollution;
import dev.colonnade.benchmarks.suite.Case;
import dev.colonnade.benchmarks.suite.Role;
import dev.colonnade.benchmarks.suite.Suite;
import dev.colonnade.benchmarks.workload.Scenario;
import java.util.concurrent.TimeUnit;
import org.openjdk.jmh.annotations.Benchmark;
import org.openjdk.jmh.annotations.BenchmarkMode;
import org.openjdk.jmh.annotations.Mode;
import org.openjdk.jmh.annotations.OutputTimeUnit;
import org.openjdk.jmh.annotations.Param;
import org.openjdk.jmh.annotations.Scope;
import org.openjdk.jmh.annotations.Setup;
import org.openjdk.jmh.annotations.State;
import org.openjdk.jmh.annotations.TearDown;

/** Times the case that {@link #id} names. A fork runs one case, so no case affects another. */
@State(Scope.Thread)
@BenchmarkMode(Mode.AverageTime)
@OutputTimeUnit(TimeUnit.NANOSECONDS)
@SuppressWarnings("NullAway.Init") // JMH sets the parameter and calls setUp.
public class ScenarioBenchmark {
  @Param("iterate-100k/colonnade.system")
  public String id;

  private Scenario scenario;

  @Setup
  public void setUp() {
    scenario = createScenario(id);
  }

  static Scenario createScenario(String id) {
    Case benchmarkCase = Suite.findCase(id);
    if (benchmarkCase.role() == Role.COLONNADE) {
      Pollution.polluteProfiles();
    }
    Scenario scenario = benchmarkCase.factory().get();
    // Compacts the world's objects into the old generation, as in a long-running game.
    System.gc();
    return scenario;
  }

  @Benchmark
  public void runOperation() {
    scenario.runOperation();
  }

  @TearDown
  public void tearDown() {
    scenario.close();
  }
}
