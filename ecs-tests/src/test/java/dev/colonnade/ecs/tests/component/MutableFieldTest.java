package dev.colonnade.ecs.tests.component;

import static org.assertj.core.api.Assertions.assertThat;

import dev.colonnade.ecs.Entity;
import dev.colonnade.ecs.Prefab;
import dev.colonnade.ecs.annotation.Bundle;
import dev.colonnade.ecs.annotation.Component;
import dev.colonnade.ecs.tests.fixture.ExecutionMode;
import dev.colonnade.ecs.tests.fixture.WorldTestBase;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Collection;
import java.util.Deque;
import java.util.List;
import java.util.concurrent.ConcurrentLinkedQueue;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;

/** One value that is given to many entities does not make them share its mutable fields. */
class MutableFieldTest extends WorldTestBase {
  static final class Counter {
    int count;

    Counter createCopy() {
      Counter copy = new Counter();
      copy.count = count;
      return copy;
    }
  }

  @Component
  record Holder(Object value) {}

  @Bundle
  record HolderBundle(Holder holder) {}

  enum Distribution {
    PREFAB,
    PREFAB_BUNDLE,
    PREFAB_CHILD,
    SET_ALL,
    QUEUED_SET_ALL
  }

  /** Gives {@code value} to two entities, and returns what each of them stores. */
  private List<Object> distributeValue(Distribution distribution, Object value) {
    world.clear();
    Holder holder = new Holder(value);
    Prefab<String> prefab =
        Prefab.of(distribution == Distribution.PREFAB_BUNDLE ? new HolderBundle(holder) : holder);
    Prefab<String> parent = Prefab.of().withChild("child", prefab);
    List<Entity> entities =
        IntStream.range(0, 2)
            .mapToObj(x ->
                switch (distribution) {
                  case PREFAB, PREFAB_BUNDLE -> world.spawn(prefab).root();
                  case PREFAB_CHILD -> world.spawn(parent).get("child");
                  case SET_ALL, QUEUED_SET_ALL -> spawnAt(x);
                })
            .toList();
    (distribution == Distribution.SET_ALL ? ExecutionMode.IMMEDIATE : ExecutionMode.QUEUED)
        .run(world, () -> getPositionedQuery().setAll(holder));
    return entities.stream().map(entity -> entity.get(Holder.class).value()).toList();
  }

  @ParameterizedTest
  @EnumSource
  void eachEntityGetsItsOwnCollectionsAndArraysAtEveryDepth(Distribution distribution) {
    List<int[]> original = new ArrayList<>(List.of(new int[] {1}));
    List<Object> values = distributeValue(distribution, original);
    List<?> first = (List<?>) values.getFirst();
    ((int[]) first.getFirst())[0] = 9;
    first.clear();
    assertThat((int[]) ((List<?>) values.getLast()).getFirst()).containsExactly(1);
    assertThat(original.getFirst()).containsExactly(1);
  }

  @ParameterizedTest
  @EnumSource
  void anObjectIsCopiedOnlyIfItHasACopier(Distribution distribution) {
    Object texture = new Object();
    assertThat(distributeValue(distribution, texture)).containsExactly(texture, texture);

    world.copier(Counter.class, Counter::createCopy);
    Counter counter = new Counter();
    counter.count = 3;
    assertThat(distributeValue(distribution, counter))
        .doesNotHaveDuplicates()
        .extracting(copy -> ((Counter) copy).count)
        .containsExactly(3, 3);
  }

  @ParameterizedTest
  @EnumSource
  void aSharedTypeIsNotCopied(Distribution distribution) {
    world.share(ArrayDeque.class);
    Deque<String> shared = new ArrayDeque<>();
    assertThat(distributeValue(distribution, shared))
        .allSatisfy(value -> assertThat(value).isSameAs(shared));
  }

  @Component
  record Backlog(Collection<String> items) {}

  @Test
  void aCollectionThatCannotBeCopiedIsRejectedUnlessShared() {
    Backlog backlog = new Backlog(new ConcurrentLinkedQueue<>());
    Prefab<String> prefab = Prefab.of(backlog);
    assertIllegalArgument(() -> world.spawn(prefab), "ConcurrentLinkedQueue", "copier", "share");
    assertThat(world.count()).isZero();
    world.share(ConcurrentLinkedQueue.class);
    assertThat(world.spawn(prefab).root().get(Backlog.class).items()).isSameAs(backlog.items());
  }
}
