package dev.colonnade.ecs.inspector;

import static dev.colonnade.ecs.inspector.RunningWorld.formatId;
import static org.assertj.core.api.Assertions.assertThat;

import dev.colonnade.ecs.ChildOf;
import dev.colonnade.ecs.Entity;
import dev.colonnade.ecs.World;
import dev.colonnade.ecs.inspector.TestComponents.Holds;
import dev.colonnade.ecs.inspector.access.LinkCursor;
import dev.colonnade.ecs.inspector.access.RuntimeAccess;
import dev.colonnade.ecs.inspector.browse.ChildScanJob;
import dev.colonnade.ecs.inspector.browse.EntityDetailJob;
import dev.colonnade.ecs.inspector.browse.EntityScanJob;
import dev.colonnade.ecs.inspector.browse.EntitySummary;
import dev.colonnade.ecs.inspector.browse.TableScanJob;
import dev.colonnade.ecs.inspector.executor.Job;
import dev.colonnade.ecs.inspector.field.FieldWatches;
import java.util.List;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

/** Runs jobs with no time budget, so that each frame does the minimum of work. */
class SlicingTest {
  private final World world = World.create();
  private final RuntimeAccess runtime = new RuntimeAccess(world);
  private final Entity parent = world.spawn();
  private final List<Entity> children =
      IntStream.range(0, 1000).mapToObj(_ -> world.spawn(new ChildOf(parent))).toList();

  private static int countFramesToComplete(Job<?> job) {
    int frameCount = 1;
    while (!job.runSlice(() -> false)) {
      frameCount++;
    }
    return frameCount;
  }

  private EntityScanJob createScan(String search) {
    return new EntityScanJob(runtime, search, List.of(), 0, 0);
  }

  @Test
  void everyLongReadYieldsWhenItsBudgetIsSpent() {
    assertThat(countFramesToComplete(createScan(""))).isGreaterThan(50);
    assertThat(countFramesToComplete(createScan("nothing"))).isGreaterThan(50);
    assertThat(countFramesToComplete(new ChildScanJob(runtime, parent.id(), 0, 0)))
        .isGreaterThan(100);
    assertThat(countFramesToComplete(new TableScanJob(runtime))).isEqualTo(2);
  }

  @Test
  void aChildScanRestartsIfItsNextChildIsDespawned() {
    ChildScanJob job = new ChildScanJob(runtime, parent.id(), 900, 0);
    assertThat(job.runSlice(() -> false)).isFalse();
    children.subList(0, 99).forEach(Entity::despawn);
    countFramesToComplete(job);
    assertThat(job.getResult().total()).isEqualTo(901);
    assertThat(job.getResult().items())
        .extracting(EntitySummary::id)
        .containsExactly(formatId(children.getLast()));
  }

  @Test
  void jobsCompleteIfTheWorldIsClearedBetweenFrames() {
    EntityScanJob entityScan = createScan("childOf");
    TableScanJob tableScan = new TableScanJob(runtime);
    assertThat(entityScan.runSlice(() -> false)).isFalse();
    assertThat(tableScan.runSlice(() -> false)).isFalse();
    world.clear();
    world.compact();
    countFramesToComplete(entityScan);
    assertThat(entityScan.getResult().items()).isEmpty();
    assertThat(countFramesToComplete(tableScan)).isOne();
  }

  @Test
  void theLinksOfOneEntityAreSearchedAndPagedOverManyFrames() {
    children.forEach(child -> parent.set(new Holds(child, 1, "")));
    EntityScanJob search =
        new EntityScanJob(
            runtime,
            "holds ->" + formatId(children.getFirst()),
            runtime.getRegisteredComponents(),
            0,
            0);
    // The scan of the entities alone takes 64 frames.
    assertThat(countFramesToComplete(search)).isGreaterThan(120);
    assertThat(search.getResult().items())
        .extracting(EntitySummary::id)
        .containsExactly(formatId(parent));
    assertThat(
            countFramesToComplete(
                new EntityDetailJob(runtime, new FieldWatches(world), parent.id(), _ -> 999)))
        .isGreaterThan(10);
  }

  @Test
  void aLinkSearchFindsALinkThatARemovalMoves() {
    children.forEach(child -> parent.set(new Holds(child, 1, "")));
    for (Entity target : List.of(children.getLast(), children.get(500))) {
      EntityScanJob search =
          new EntityScanJob(
              runtime, "holds ->" + formatId(target), runtime.getRegisteredComponents(), 0, 0);
      assertThat(search.runSlice(() -> false)).isFalse();
      children.subList(0, 400).forEach(child -> parent.remove(Holds.class, child));
      countFramesToComplete(search);
      assertThat(search.getResult().total()).isOne();
    }
  }

  @Test
  void aLinkCursorRestartsIfItsLinkIsRemoved() {
    children.forEach(child -> parent.set(new Holds(child, 1, "")));
    LinkCursor cursor = new LinkCursor(runtime, TestComponents_HoldsType.INSTANCE, parent.id());
    assertThat(cursor.seekOffset(900, () -> false)).isFalse();
    children.subList(0, 99).forEach(Entity::despawn);
    assertThat(cursor.seekOffset(900, () -> true)).isTrue();
    assertThat(cursor.listTargets(50)).containsExactly(children.getLast());
  }
}
