package dev.colonnade.benchmarks.workload;

/**
 * The system bodies of the logic workloads, by approximate number of statements.
 *
 * <p>Each case contains its own copy of a body. The JIT inlines by bytecode size, so a call to a
 * shared method would change what is measured. SameResultTest checks that the copies agree.
 */
public enum LogicSize {
  SHORT(7),
  MEDIUM(20),
  LONG(50);

  private final int lineCount;

  LogicSize(int lineCount) {
    this.lineCount = lineCount;
  }

  public int getLineCount() {
    return lineCount;
  }
}
