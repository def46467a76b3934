package dev.colonnade.ecs.tests.snapshot;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.colonnade.ecs.ChildOf;
import dev.colonnade.ecs.Entity;
import dev.colonnade.ecs.Prefab;
import dev.colonnade.ecs.World;
import java.util.ArrayList;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Optional;
import java.util.function.BiConsumer;
import java.util.function.Consumer;
import java.util.function.Function;
import org.junit.jupiter.api.Test;

/** Worlds that differ in any state that a snapshot holds have different checksums. */
class ChecksumCoverageTest {
  @Test
  void coversTheVariantsOfASealedInterface() {
    assertDistinguishes(
        (world, action) -> world.spawn(new Game.Behaviour(action)),
        List.of(
            new Game.Idle(),
            new Game.Walk(1),
            new Game.Walk(2),
            new Game.Swim(1),
            new Game.Sequence(Optional.of(new Game.Idle())),
            new Game.Sequence(Optional.empty())));
  }

  @Test
  void coversResources() {
    assertDistinguishes(
        (world, action) -> {
          Game_DirectorModule.importInto(world);
          world.setResource(Game.Action.class, action);
        },
        List.of(new Game.Idle(), new Game.Walk(1), new Game.Walk(2)));
  }

  @Test
  void coversAModulesFields() {
    assertDistinguishes(
        (world, frames) -> Game_CounterModule.importInto(world).instance().frames = frames,
        List.of(0, 1));
  }

  @Test
  void coversAnObjectThroughItsHasher() {
    assertDistinguishes(
        (world, points) -> {
          world.hasher(Game.Score.class, score -> score.points);
          world.spawn(new Game.Holder(List.of(new Game.Score(points))));
        },
        List.of(0, 1));
  }

  @Test
  void aHasherReplacesTheFieldsOfAComponentOrModule() {
    assertDistinguishes(
        (world, values) -> {
          world.hasher(Game.Holder.class, holder -> ((Game.Score) holder.value()).points);
          world.hasher(Game.Counter.class, counter -> counter.frames);
          world.spawn(new Game.Holder(new Game.Score(values.getFirst())));
          Game_CounterModule.importInto(world).instance().frames = values.getLast();
        },
        List.of(List.of(0, 0), List.of(0, 1), List.of(1, 0)));
  }

  @Test
  void coversTheOrderOfALinkedSet() {
    assertDistinguishes(
        (world, numbers) -> world.spawn(new Game.Holder(new LinkedHashSet<>(numbers))),
        List.of(List.of(1, 2), List.of(2, 1)));
  }

  @Test
  void coversTheOrderOfChildrenAndSources() {
    for (Function<Entity, Record> createRelation :
        List.<Function<Entity, Record>>of(ChildOf::new, target -> new Game.Targets(target, 0))) {
      assertDistinguishes(
          (world, order) -> {
            Entity initialTarget = world.spawn();
            Entity target = world.spawn();
            List<Entity> sources = new ArrayList<>();
            order.forEach(_ -> sources.add(world.spawn(createRelation.apply(initialTarget))));
            order.forEach(index -> sources.get(index).set(createRelation.apply(target)));
          },
          List.of(List.of(0, 1, 2), List.of(1, 2, 0), List.of(0, 2, 1)));
    }
  }

  @Test
  void coversTheOrderOfRowsAndOfFreeIds() {
    for (Consumer<Entity> change :
        List.<Consumer<Entity>>of(entity -> entity.add(Game.Frozen.class), Entity::despawn)) {
      assertDistinguishes(
          (world, order) -> {
            List<Entity> entities = List.of(world.spawn(), world.spawn());
            order.forEach(index -> change.accept(entities.get(index)));
          },
          List.of(List.of(0, 1), List.of(1, 0)));
    }
  }

  @Test
  void coversTheTick() {
    assertDistinguishes(
        (world, hasStep) -> {
          if (hasStep) {
            world.step();
          }
        },
        List.of(false, true));
  }

  @Test
  void coversIntervalTimers() {
    assertDistinguishes(
        (world, seconds) -> {
          world.system("slow").every(1).run(() -> {});
          world.update(seconds);
        },
        List.of(0.001f, 0.002f));
  }

  @Test
  void omitsSharedStateAndTheFrameTime() {
    assertThat(
            computeChecksum(world -> {
              world.share(Game.Score.class);
              world.share(Game.Counter.class);
              world.setResource(new Game.Score(1));
              Game_CounterModule.importInto(world);
              world.update(0.001f);
            }))
        .isEqualTo(computeChecksum(_ -> {}));
  }

  @Test
  void oneErrorListsEveryClassThatCannotBeRead() {
    assertThatThrownBy(() ->
            computeChecksum(world -> {
              world.setResource(new Game.Score(1));
              world.copier(Game.Score.class, Game.Score::copy);
              world.spawn(new Game.Holder(List.of(new Game.Space(), Prefab.of())));
            }))
        .isExactlyInstanceOf(IllegalStateException.class)
        .hasMessageContainingAll(
            "the resource Score",
            "world.hasher(Score.class",
            "Holder.value",
            "world.hasher(Space.class",
            "world.share(Prefab.class");
  }

  @Test
  void hashesASharedSubgraphOnce() {
    assertDistinguishes(
        (world, leaf) -> {
          Object graph = leaf;
          for (int depth = 0; depth < 100; depth++) {
            graph = new Object[] {graph, graph};
          }
          world.spawn(new Game.Holder(graph));
        },
        List.of("a", "b"));
  }

  private static <T> void assertDistinguishes(BiConsumer<World, T> setup, List<T> variants) {
    Function<T, Long> checksumOfVariant =
        variant -> computeChecksum(world -> setup.accept(world, variant));
    assertThat(variants.stream().map(checksumOfVariant))
        .doesNotHaveDuplicates()
        .isEqualTo(variants.stream().map(checksumOfVariant).toList());
  }

  private static long computeChecksum(Consumer<World> setup) {
    try (World world = World.create()) {
      setup.accept(world);
      return world.checksum();
    }
  }
}
