package dev.colonnade.ecs.tests.snapshot;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.colonnade.ecs.Entity;
import dev.colonnade.ecs.ModuleHandle;
import dev.colonnade.ecs.Snapshot;
import dev.colonnade.ecs.World;
import dev.colonnade.ecs.annotation.Module;
import dev.colonnade.ecs.annotation.OnImport;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.stream.Stream;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Test;

/** State that a snapshot would miss is rejected until it is given a copier or shared. */
class CopyRulesTest {
  private final World world = World.create();

  @AfterEach
  void closeWorld() {
    world.close();
  }

  @Test
  void rejectsAResource() {
    world.setResource(new Game.Score(1));

    assertSnapshotRejected("resource Score", "Score");
  }

  @Test
  void rejectsAModuleWithNonFinalFields() {
    Game_CounterModule.importInto(world);

    assertSnapshotRejected("Counter", "Counter");
  }

  @Test
  void rejectsAComponentWithARemoveHook() {
    shareSpace();
    world.spawn(new Game.Body(1));

    assertSnapshotRejected("remove hook of Body", "Body");
  }

  @Test
  void oneErrorListsEveryTypeWithoutARule() {
    world.setResource(new Game.Space());
    world.setResource(new Game.Score(1));
    Game_CounterModule.importInto(world);
    world.spawn(new Game.Body(1), new Game.Holder(List.of(new Random(1), (Runnable) () -> {})));

    assertThatThrownBy(world::snapshot)
        .isExactlyInstanceOf(IllegalStateException.class)
        .hasMessageContainingAll(
            Stream.of("Space", "Score", "Counter", "Body", "Random", "Runnable")
                .map(type -> "world.copier(" + type + ".class")
                .toArray(String[]::new));
  }

  @Test
  void immutableRecordsAndSealedInterfacesNeedNoRule() {
    Game_DirectorModule.importInto(world);
    world.setResource(new Game.Level(1));
    world.setResource(Game.Action.class, new Game.Idle());
    Entity hero = world.spawn(new Game.Behaviour(new Game.Walk(1)));
    Snapshot snapshot = world.snapshot();
    world.setResource(new Game.Level(2));
    world.setResource(Game.Action.class, new Game.Walk(2));
    hero.set(new Game.Behaviour(new Game.Idle()));

    world.restore(snapshot);

    assertThat(world.resource(Game.Level.class)).isEqualTo(new Game.Level(1));
    assertThat(world.resource(Game.Action.class)).isEqualTo(new Game.Idle());
    assertThat(hero.get(Game.Behaviour.class).action()).isEqualTo(new Game.Walk(1));
  }

  @Test
  void rejectsAMutableFieldValue() {
    world.spawn(new Game.Holder(new Game.Score(1)));

    assertSnapshotRejected("Holder.value", "Score");
  }

  @Test
  void rejectsAMutableValueDeepInsideCollections() {
    world.spawn(new Game.Holder(List.of(Map.of("key", new Object[] {new Game.Space()}))));

    assertSnapshotRejected("Holder.value", "Space");
  }

  @Test
  void aRejectedSnapshotCallLeavesAReusedSnapshotUnchanged() {
    Entity hero = world.spawn(new Game.Grid(new int[][] {{1}}), new Game.Health(1));
    Snapshot snapshot = world.snapshot();
    hero.set(
        new Game.Grid(new int[][] {{2}}), new Game.Health(2), new Game.Holder(new Game.Score(1)));

    assertThatThrownBy(() -> world.snapshot(snapshot)).isInstanceOf(IllegalStateException.class);
    world.restore(snapshot);

    assertThat(hero.get(Game.Grid.class).cells()[0]).containsExactly(1);
    assertThat(hero.get(Game.Health.class).points()).isOne();
    assertThat(hero.has(Game.Holder.class)).isFalse();
  }

  @Test
  void eachRestoreCreatesANewCopyOfAResource() {
    world.setResource(new Game.Score(1));
    world.copier(Game.Score.class, Game.Score::copy);
    Snapshot snapshot = world.snapshot();

    for (int round = 0; round < 2; round++) {
      world.resource(Game.Score.class).points += 5;
      world.restore(snapshot);
      assertThat(world.resource(Game.Score.class).points).isOne();
    }
  }

  @Test
  void anOverwrittenResourceKeepsItsIdentity() {
    Game.Score score = new Game.Score(1);
    world.setResource(score);
    world.copier(Game.Score.class, Game.Score::copy, Game.Score::copyTo);
    Snapshot snapshot = world.snapshot();
    score.points = 2;
    world.snapshot(snapshot);
    score.points = 3;

    world.restore(snapshot);

    assertThat(world.resource(Game.Score.class)).isSameAs(score);
    assertThat(score.points).isEqualTo(2);
  }

  @Test
  void aCopiedResourceIsPresentOnlyIfItWas() {
    world.copier(Game.Score.class, Game.Score::copy);
    Snapshot without = world.snapshot();
    world.setResource(new Game.Score(4));
    Snapshot with = world.snapshot();

    world.restore(without);
    assertThat(world.findResource(Game.Score.class)).isNull();
    world.restore(with);
    assertThat(world.resource(Game.Score.class).points).isEqualTo(4);
  }

  @Test
  void aSharedResourceStaysOutsideTheRollback() {
    world.share(Game.Score.class);
    Snapshot before = world.snapshot();
    Game.Score score = new Game.Score(1);
    world.setResource(score);
    Snapshot after = world.snapshot();
    score.points = 2;

    world.restore(after);
    world.restore(before);

    assertThat(world.resource(Game.Score.class)).isSameAs(score);
    assertThat(score.points).isEqualTo(2);
  }

  @Test
  void aCopiedModuleIsRestoredAndItsSystemsUseTheRestoredState() {
    ModuleHandle<Game.Counter> counter = Game_CounterModule.importInto(world);
    world.copier(Game.Counter.class, Game.Counter::copy);
    world.update(0);
    Snapshot snapshot = world.snapshot();
    world.update(0);
    world.update(0);

    world.restore(snapshot);
    world.update(0);

    assertThat(counter.instance().frames).isEqualTo(2);
  }

  @Test
  void aSharedModuleIsNotRestored() {
    ModuleHandle<Game.Counter> counter = Game_CounterModule.importInto(world);
    world.share(Game.Counter.class);
    Snapshot snapshot = world.snapshot();
    world.update(0);

    world.restore(snapshot);

    assertThat(counter.instance().frames).isOne();
  }

  @Test
  void aSharedComponentsRowsAreRestoredWithoutFiringItsHook() {
    Game.Space space = shareSpace();
    world.share(Game.Body.class);
    Entity kept = world.spawn(new Game.Body(1));
    Snapshot snapshot = world.snapshot();
    kept.set(new Game.Body(2));
    world.spawn(new Game.Body(3));

    world.restore(snapshot);

    assertThat(kept.get(Game.Body.class).handle()).isOne();
    assertThat(world.count()).isOne();
    assertThat(space.freed).isEmpty();
  }

  @Test
  void aComponentsCopierCopiesTheWholeRecord() {
    world.copier(
        Game.Holder.class, holder -> new Game.Holder(((Game.Score) holder.value()).copy()));
    Entity hero = world.spawn(new Game.Holder(new Game.Score(1)));

    assertScoreIsRestored(hero);
  }

  @Test
  void aFieldValuesCopierAlsoAppliesToItsSubclasses() {
    world.copier(Game.Score.class, Game.Score::copy);
    Entity hero = world.spawn(new Game.Holder(new Game.Score(1) {}));

    assertScoreIsRestored(hero);
  }

  @Test
  void aSharedFieldValueIsRestoredAsTheSameInstance() {
    world.share(Game.Score.class);
    Game.Score score = new Game.Score(1);
    Entity hero = world.spawn(new Game.Holder(score));
    Snapshot snapshot = world.snapshot();
    hero.set(new Game.Holder(null));

    world.restore(snapshot);

    assertThat(hero.get(Game.Holder.class).value()).isSameAs(score);
  }

  @Module
  static final class BuilderCounter {
    int frames;

    @OnImport
    void register(World world) {
      world.system("count").run(() -> frames++);
    }

    BuilderCounter copy() {
      BuilderCounter copy = new BuilderCounter();
      copy.frames = frames;
      return copy;
    }
  }

  @Test
  void rejectsReplacingAModuleThatItsSystemsCapture() {
    CopyRulesTest_BuilderCounterModule.importInto(world);
    world.copier(BuilderCounter.class, BuilderCounter::copy);

    assertThatThrownBy(world::snapshot)
        .isInstanceOf(IllegalStateException.class)
        .hasMessageContainingAll("BuilderCounter", "overwrite");
  }

  @Test
  void aResourceSetUnderTwoTypesStaysOneObject() {
    Game.Score score = new Game.Score(1);
    world.setResource(score);
    world.setResource(Object.class, score);
    world.copier(Game.Score.class, Game.Score::copy);

    world.restore(world.snapshot());

    assertThat(world.resource(Object.class)).isSameAs(world.resource(Game.Score.class));
  }

  @Test
  void aNullCopyErrorNamesTheCopier() {
    world.setResource(new Game.Score(1));
    world.copier(Game.Score.class, score -> null);

    assertThatThrownBy(world::snapshot)
        .isInstanceOf(NullPointerException.class)
        .hasMessageContainingAll("copier", "Score", "null");
  }

  private void assertScoreIsRestored(Entity holder) {
    Snapshot snapshot = world.snapshot();
    for (int round = 0; round < 2; round++) {
      ((Game.Score) holder.get(Game.Holder.class).value()).points = 9;
      world.restore(snapshot);
      assertThat(((Game.Score) holder.get(Game.Holder.class).value()).points).isOne();
    }
  }

  private Game.Space shareSpace() {
    world.setResource(new Game.Space());
    world.share(Game.Space.class);
    return world.resource(Game.Space.class);
  }

  private void assertSnapshotRejected(String subject, String type) {
    assertThatThrownBy(world::snapshot)
        .isInstanceOf(IllegalStateException.class)
        .hasMessageContainingAll(
            subject, "world.copier(" + type + ".class", "world.share(" + type + ".class");
  }
}
