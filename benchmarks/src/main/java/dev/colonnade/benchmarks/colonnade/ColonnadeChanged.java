package dev.colonnade.benchmarks.colonnade;

import static dev.colonnade.benchmarks.workload.Inputs.DT;

import dev.colonnade.benchmarks.workload.WriteSequence;
import dev.colonnade.ecs.annotation.Changed;
import dev.colonnade.ecs.annotation.Component;
import dev.colonnade.ecs.annotation.Module;
import dev.colonnade.ecs.annotation.Run;
import java.util.stream.IntStream;

/** Writes a few rows of a tracked component, which a {@code @Changed} system then visits. */
public final class ColonnadeChanged extends ColonnadeScenario {
  @Component(tracked = true)
  record Score(int value) {}

  @Module
  static final class Systems {
    long total;

    @Run
    void accumulateValue(@Changed ColonnadeChanged_ScoreView score) {
      total += score.value();
    }
  }

  private final Systems systems = ColonnadeChanged_SystemsModule.importInto(world).instance();
  private final ColonnadeChanged_ScoreLookup scores = ColonnadeChanged_ScoreLookup.of(world);
  private final WriteSequence writes;
  private final long[] ids;

  public ColonnadeChanged(int entityCount) {
    writes = new WriteSequence(entityCount);
    ids = IntStream.range(0, entityCount).mapToLong(i -> world.spawn(new Score(0)).id()).toArray();
  }

  @Override
  public void runOperation() {
    for (int i = 0; i < WriteSequence.WRITES_PER_FRAME; i++) {
      int index = writes.takeNextIndex();
      scores.value(ids[index], index);
    }
    world.update(DT);
  }

  @Override
  public long computeChecksum() {
    return systems.total;
  }
}
