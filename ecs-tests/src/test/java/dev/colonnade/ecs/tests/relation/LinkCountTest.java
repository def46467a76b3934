package dev.colonnade.ecs.tests.relation;

import static org.assertj.core.api.Assertions.assertThat;

import dev.colonnade.ecs.Entity;
import dev.colonnade.ecs.Snapshot;
import dev.colonnade.ecs.annotation.Query;
import dev.colonnade.ecs.tests.fixture.ExecutionMode;
import dev.colonnade.ecs.tests.fixture.Holds;
import dev.colonnade.ecs.tests.fixture.Log;
import dev.colonnade.ecs.tests.fixture.StorageInvariants;
import dev.colonnade.ecs.tests.fixture.WorldTestBase;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.SplittableRandom;
import java.util.stream.Stream;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;
import org.junit.jupiter.params.provider.ValueSource;

/** Links behave alike at any count. The runtime changes its search above 16 links of one source. */
class LinkCountTest extends WorldTestBase {
  private static final int TARGET_COUNT = 24;

  @Query
  interface Links {
    Entity owner();

    Holds link();
  }

  private final List<Entity> targets = Stream.generate(world::spawn).limit(TARGET_COUNT).toList();
  private final Entity source = world.spawn();

  /** The links that {@link #source} must have, by target and in link order. */
  private final Map<Entity, Holds> expectedLinks = new LinkedHashMap<>();

  private int nextValue;

  @BeforeEach
  void shareLog() {
    world.share(Log.class);
  }

  @ParameterizedTest
  @EnumSource
  void everyLinkIsFoundWhileTheCountGrowsAndShrinks(ExecutionMode mode) {
    for (int round = 0; round < 2; round++) {
      mode.run(world, () -> setLinks(0, TARGET_COUNT));
      assertAppliedLinks();
      mode.run(world, () -> setLinks(0, TARGET_COUNT));
      assertAppliedLinks();
      mode.run(world, () -> removeLinks(0, TARGET_COUNT));
      assertAppliedLinks();
    }
  }

  @ParameterizedTest
  @EnumSource
  void aLinkRemovedAtALowCountStaysAbsentAtAHighCount(ExecutionMode mode) {
    setLinks(0, 18);
    mode.run(world, () -> removeLinks(0, 6));
    mode.run(world, () -> setLinks(18, TARGET_COUNT));
    assertAppliedLinks();
  }

  @ParameterizedTest
  @ValueSource(ints = {14, 15, 16, 17, 18})
  void aLinkRemovedAndSetAgainInOneScopeBecomesTheLast(int linkCount) {
    setLinks(0, linkCount);
    world.defer(() -> {
      removeLinks(0, 3);
      setLinks(0, 2);
      removeLinks(1, 2);
      setLinks(1, 2);
    });
    assertAppliedLinks();
    setLinks(linkCount, TARGET_COUNT);
    assertAppliedLinks();
  }

  @ParameterizedTest
  @ValueSource(ints = {0, 15, 16, 17, 20})
  void aRestoreReturnsTheLinksOfTheSnapshotFromAnyCount(int savedCount) {
    setLinks(0, savedCount);
    Map<Entity, Holds> savedLinks = new LinkedHashMap<>(expectedLinks);
    long checksum = world.checksum();
    Snapshot snapshot = world.snapshot();
    for (int discardedCount : new int[] {TARGET_COUNT, 17, 16, 0}) {
      removeLinks(0, TARGET_COUNT);
      setLinks(TARGET_COUNT - discardedCount, TARGET_COUNT);
      world.restore(snapshot);
      expectedLinks.clear();
      expectedLinks.putAll(savedLinks);
      assertAppliedLinks();
      assertThat(world.checksum()).isEqualTo(checksum);
      setLinks(savedCount, 22);
    }
  }

  @ParameterizedTest
  @EnumSource
  void despawnedTargetsTakeOnlyTheirOwnLinks(ExecutionMode mode) {
    setLinks(0, 20);
    mode.run(
        world,
        () -> {
          for (Entity target : targets.subList(2, 10)) {
            target.despawn();
            expectedLinks.remove(target);
            assertLinks();
          }
        });
    setLinks(20, TARGET_COUNT);
    setLinks(0, 2);
    for (int index = 0; index < 8; index++) {
      Entity reusedIndex = world.spawn();
      assertThat(source.has(Holds.class, reusedIndex)).isFalse();
      setLink(reusedIndex);
    }
    assertAppliedLinks();
  }

  @ParameterizedTest
  @EnumSource
  void anEntityThatReusesTheIndexOfASourceHasOnlyItsOwnLinks(ExecutionMode mode) {
    setLinks(0, 20);
    mode.run(world, source::despawn);
    List<Holds> links =
        targets.subList(6, TARGET_COUNT).stream().map(target -> new Holds(target, -1)).toList();
    Entity successor = world.spawn(links.toArray(Record[]::new));
    assertThat(successor.getAll(Holds.class)).isEqualTo(links);
    assertThat(targets.subList(0, 6)).noneMatch(target -> successor.has(Holds.class, target));
    StorageInvariants.check(world);
  }

  @ParameterizedTest
  @ValueSource(ints = {1, 2, 3})
  void randomChangesLeaveTheLinksOfAnotherSourceUnchanged(int seed) {
    SplittableRandom random = new SplittableRandom(seed);
    Entity other = world.spawn();
    targets.forEach(target -> other.set(new Holds(target, -1)));
    for (int round = 0; round < 60; round++) {
      ExecutionMode mode = random.nextBoolean() ? ExecutionMode.QUEUED : ExecutionMode.IMMEDIATE;
      mode.run(
          world,
          () -> {
            for (int step = 0; step < 4; step++) {
              int first = random.nextInt(TARGET_COUNT - 2);
              if (expectedLinks.size() < random.nextInt(13, 21)) {
                setLinks(first, first + 3);
              } else {
                removeLinks(first, first + 3);
              }
            }
          });
      if (random.nextInt(8) == 0) {
        world.compact();
      }
      assertAppliedLinks();
      assertThat(targets)
          .allMatch(target -> new Holds(target, -1).equals(other.find(Holds.class, target)));
    }
  }

  private void setLinks(int firstTarget, int endTarget) {
    targets.subList(firstTarget, endTarget).forEach(this::setLink);
  }

  private void setLink(Entity target) {
    Holds link = new Holds(target, nextValue++);
    source.set(link);
    expectedLinks.put(target, link);
    assertLinks();
  }

  private void removeLinks(int firstTarget, int endTarget) {
    for (Entity target : targets.subList(firstTarget, endTarget)) {
      source.remove(Holds.class, target);
      expectedLinks.remove(target);
      assertLinks();
    }
  }

  /** Asserts what calls on the entities return, which includes queued changes. */
  private void assertLinks() {
    assertThat(source.getAll(Holds.class)).isEqualTo(List.copyOf(expectedLinks.values()));
    assertThat(source.has(Holds.class)).isEqualTo(!expectedLinks.isEmpty());
    assertThat(targets.stream().map(target -> source.find(Holds.class, target)).toList())
        .isEqualTo(targets.stream().map(expectedLinks::get).toList());
  }

  /** As {@link #assertLinks}, and asserts the query rows and the sources of each target. */
  private void assertAppliedLinks() {
    assertLinks();
    List<Holds> rows = new ArrayList<>();
    for (Links row : LinkCountTest_LinksQuery.of(world)) {
      if (row.owner().equals(source)) {
        rows.add(row.link());
      }
    }
    assertThat(rows).containsExactlyInAnyOrderElementsOf(expectedLinks.values());
    assertThat(targets)
        .filteredOn(target -> target.isAlive() && target.sources(Holds.class).contains(source))
        .allMatch(expectedLinks::containsKey);
    assertThat(expectedLinks.keySet())
        .allMatch(target -> target.sources(Holds.class).contains(source));
    StorageInvariants.check(world);
  }
}
