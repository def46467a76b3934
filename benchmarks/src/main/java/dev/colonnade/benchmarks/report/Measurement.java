package dev.colonnade.benchmarks.report;

import java.util.List;
import java.util.stream.DoubleStream;
import java.util.stream.Stream;

/** The raw result of one case. Aggregates are medians, because a single fork can be an outlier. */
public record Measurement(String id, String jdk, List<Fork> forks) {
  /** One JVM's time per operation in each iteration, and the bytes that an operation allocated. */
  public record Fork(List<Double> nanos, double garbageBytes) {
    double computeMedianNanos() {
      return computeMedian(nanos.stream().mapToDouble(Double::doubleValue));
    }
  }

  /** Returns a copy that also has the forks of {@code other}, which is of the same case. */
  public Measurement mergeForks(Measurement other) {
    return new Measurement(id, jdk, Stream.concat(forks.stream(), other.forks.stream()).toList());
  }

  public double computeMedianNanos() {
    return computeMedian(streamForkNanos());
  }

  double computeMedianGarbageBytes() {
    return computeMedian(forks.stream().mapToDouble(Fork::garbageBytes));
  }

  /** Returns the range of the fork times, divided by their median. */
  double computeRelativeSpread() {
    return (streamForkNanos().max().orElseThrow() - streamForkNanos().min().orElseThrow())
        / computeMedianNanos();
  }

  private DoubleStream streamForkNanos() {
    return forks.stream().mapToDouble(Fork::computeMedianNanos);
  }

  public static double computeMedian(DoubleStream values) {
    double[] sorted = values.sorted().toArray();
    return (sorted[(sorted.length - 1) / 2] + sorted[sorted.length / 2]) / 2;
  }
}
