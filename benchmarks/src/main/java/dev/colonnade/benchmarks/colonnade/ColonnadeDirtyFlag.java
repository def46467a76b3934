package dev.colonnade.benchmarks.colonnade;

import static dev.colonnade.benchmarks.workload.Inputs.DT;

import dev.colonnade.benchmarks.workload.WriteSequence;
import dev.colonnade.ecs.annotation.Component;
import dev.colonnade.ecs.annotation.Module;
import dev.colonnade.ecs.annotation.Run;
import java.util.stream.IntStream;

/** The baseline without change detection: visits every row and tests a flag. */
public final class ColonnadeDirtyFlag extends ColonnadeScenario {
  @Component
  record Flagged(int value, boolean dirty) {}

  @Module
  static final class Systems {
    long total;

    @Run
    void accumulateValue(ColonnadeDirtyFlag_FlaggedRef flagged) {
      if (flagged.dirty()) {
        total += flagged.dirty(false).value();
      }
    }
  }

  private final Systems systems = ColonnadeDirtyFlag_SystemsModule.importInto(world).instance();
  private final ColonnadeDirtyFlag_FlaggedLookup flags = ColonnadeDirtyFlag_FlaggedLookup.of(world);
  private final WriteSequence writes;
  private final long[] ids;

  public ColonnadeDirtyFlag(int entityCount) {
    writes = new WriteSequence(entityCount);
    ids =
        IntStream.range(0, entityCount)
            .mapToLong(i -> world.spawn(new Flagged(0, false)).id())
            .toArray();
  }

  @Override
  public void runOperation() {
    for (int i = 0; i < WriteSequence.WRITES_PER_FRAME; i++) {
      int index = writes.takeNextIndex();
      flags.set(ids[index], index, true);
    }
    world.update(DT);
  }

  @Override
  public long computeChecksum() {
    return systems.total;
  }
}
