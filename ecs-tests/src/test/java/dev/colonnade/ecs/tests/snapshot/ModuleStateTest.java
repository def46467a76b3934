package dev.colonnade.ecs.tests.snapshot;

import static org.assertj.core.api.Assertions.assertThat;

import dev.colonnade.ecs.Entity;
import dev.colonnade.ecs.Snapshot;
import dev.colonnade.ecs.World;
import dev.colonnade.ecs.annotation.Module;
import dev.colonnade.ecs.annotation.Res;
import dev.colonnade.ecs.annotation.Run;
import dev.colonnade.ecs.annotation.Supplied;
import dev.colonnade.ecs.tests.fixture.Log;
import dev.colonnade.ecs.tests.fixture.WorldTestBase;
import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;

/** The object in a module's final field is restored, or the snapshot is rejected. */
class ModuleStateTest extends WorldTestBase {
  abstract static class Recorder<T> {
    final List<T> history = new ArrayList<>();
  }

  @Module
  static final class History extends Recorder<Game.Item> {
    final int[] frameCount = new int[1];

    @Run
    void recordFrame() {
      history.add(new Game.Item("frame " + frameCount[0]++, null));
    }
  }

  @Module
  static final class Dice {
    final Random random = new Random(1);
  }

  @Module
  static final class PrivateDice {
    private final Random random = new Random(1);

    int rollDie() {
      return random.nextInt(6);
    }
  }

  @Module
  @SuppressWarnings("UnusedVariable") // The fields' types are under test.
  static final class Stateless {
    private enum Mode {
      FAST
    }

    private final Mode mode = Mode.FAST;
    private final Game.Extent extent = new Game.Extent(1, 2);
    private final String name = "name";
    private final World world;
    private final Entity root;
    private final Game_PositionedQuery query;
    private final Game_PositionLookup lookup;

    Stateless(@Supplied World world) {
      this.world = world;
      this.root = world.spawn();
      this.query = Game_PositionedQuery.of(world);
      this.lookup = Game_PositionLookup.of(world);
    }
  }

  @Module
  static final class Scorer {
    private final Game.Score score;

    Scorer(@Res Game.Score score) {
      this.score = score;
    }

    @Run
    void addPoint() {
      score.points++;
    }
  }

  @Module
  static final class CounterReader {
    final Game.Counter counter;

    CounterReader(Game.Counter counter) {
      this.counter = counter;
    }
  }

  @BeforeEach
  void shareLog() {
    world.share(Log.class);
  }

  @Test
  void finalCollectionsAndArraysAreRestoredAndHashed() {
    History module = ModuleStateTest_HistoryModule.importInto(world).instance();
    world.update(0);
    Snapshot snapshot = world.snapshot();
    long expectedChecksum = world.checksum();
    world.update(0);
    assertThat(world.checksum()).isNotEqualTo(expectedChecksum);

    world.restore(snapshot);

    assertThat(module.history).extracting(Game.Item::name).containsExactly("frame 0");
    assertThat(module.frameCount).containsExactly(1);
    assertThat(world.checksum()).isEqualTo(expectedChecksum);
  }

  @Test
  void aFinalFieldOfAnOpaqueClassIsRejected() {
    ModuleStateTest_DiceModule.importInto(world);

    assertIllegalState(world::snapshot, "Dice.random", "world.copier(Random.class");
    assertIllegalState(world::checksum, "Dice.random", "world.hasher(Random.class");
  }

  @Test
  void aPrivateFinalFieldIsRejectedUntilItsTypeIsShared() {
    ModuleStateTest_PrivateDiceModule.importInto(world);
    assertIllegalState(world::snapshot, "PrivateDice.random", "world.copier(PrivateDice.class");
    assertIllegalState(world::checksum, "PrivateDice.random", "world.hasher(PrivateDice.class");

    world.share(Random.class);

    assertRoundTripKeepsChecksum();
  }

  @Test
  void immutableFieldsAndHandlesNeedNoRule() {
    ModuleStateTest_StatelessModule.importInto(world);

    assertRoundTripKeepsChecksum();
  }

  @Test
  void aResourceFromTheConstructorStaysOneObjectIfItIsOverwritten() {
    world.setResource(new Game.Score(0));
    world.copier(Game.Score.class, Game.Score::copy, Game.Score::copyTo);
    ModuleStateTest_ScorerModule.importInto(world);
    Snapshot snapshot = world.snapshot();
    world.update(0);
    world.update(0);

    world.restore(snapshot);
    world.update(0);

    assertThat(world.resource(Game.Score.class).points).isOne();
  }

  @Test
  void replacingAResourceFromTheConstructorIsRejectedEvenInASharedModule() {
    world.setResource(new Game.Score(0));
    world.copier(Game.Score.class, Game.Score::copy);
    ModuleStateTest_ScorerModule.importInto(world);
    assertIllegalState(world::snapshot, "Scorer.score", "overwrites");

    world.share(Scorer.class);

    assertIllegalState(world::snapshot, "Scorer.score", "overwrites");
  }

  @Test
  void replacingAModuleThatAnotherModuleHoldsIsRejected() {
    Game.Counter counter = Game_CounterModule.importInto(world).instance();
    ModuleStateTest_CounterReaderModule.importInto(world, counter);
    world.copier(Game.Counter.class, Game.Counter::copy);
    assertIllegalState(world::snapshot, "CounterReader.counter", "overwrites");

    world.copier(Game.Counter.class, Game.Counter::copy, (from, to) -> to.frames = from.frames);

    assertRoundTripKeepsChecksum();
  }

  private void assertRoundTripKeepsChecksum() {
    long expected = world.checksum();
    Snapshot snapshot = world.snapshot();
    world.update(1);
    world.restore(snapshot);
    assertThat(world.checksum()).isEqualTo(expected);
  }
}
