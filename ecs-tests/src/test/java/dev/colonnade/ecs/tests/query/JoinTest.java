package dev.colonnade.ecs.tests.query;

import static org.assertj.core.api.Assertions.assertThat;

import dev.colonnade.ecs.Entity;
import dev.colonnade.ecs.EntityQuery;
import dev.colonnade.ecs.annotation.Changed;
import dev.colonnade.ecs.annotation.Component;
import dev.colonnade.ecs.annotation.Maybe;
import dev.colonnade.ecs.annotation.Module;
import dev.colonnade.ecs.annotation.Query;
import dev.colonnade.ecs.annotation.Related;
import dev.colonnade.ecs.annotation.Res;
import dev.colonnade.ecs.annotation.Run;
import dev.colonnade.ecs.tests.fixture.Burning;
import dev.colonnade.ecs.tests.fixture.BurningView;
import dev.colonnade.ecs.tests.fixture.Follows;
import dev.colonnade.ecs.tests.fixture.FollowsRef;
import dev.colonnade.ecs.tests.fixture.Frozen;
import dev.colonnade.ecs.tests.fixture.Health;
import dev.colonnade.ecs.tests.fixture.HealthRef;
import dev.colonnade.ecs.tests.fixture.HealthView;
import dev.colonnade.ecs.tests.fixture.Log;
import dev.colonnade.ecs.tests.fixture.Position;
import dev.colonnade.ecs.tests.fixture.PositionView;
import dev.colonnade.ecs.tests.fixture.Stunned;
import dev.colonnade.ecs.tests.fixture.StunnedView;
import dev.colonnade.ecs.tests.fixture.Targets;
import dev.colonnade.ecs.tests.fixture.WorldTestBase;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

/**
 * {@code @Related} terms, which read or write a component of the entity that a field references.
 */
class JoinTest extends WorldTestBase {
  @Component
  record Route(Entity origin, Entity destination) {}

  @Query
  interface Followers {
    Entity entity();

    @Related(Follows.class)
    PositionView leader();
  }

  @Query
  interface Routes {
    @Related(Route.class)
    Position origin();

    @Related(value = Route.class, field = "destination")
    Position destination();
  }

  @Module
  static final class Joins {
    @Run
    void logOptional(
        PositionView own, @Maybe @Related(Follows.class) StunnedView leader, @Res Log log) {
      log.add((int) own.x() + " " + (leader == null ? "null" : leader.framesLeft()));
    }

    @Run
    void damageTarget(BurningView own, @Related(Targets.class) HealthRef target) {
      target.points(target.points() - own.heat());
    }

    @Run
    void logChanged(@Changed HealthView health, @Res Log log) {
      log.add("health " + health.points());
    }
  }

  private final EntityQuery<Followers> followers = JoinTest_FollowersQuery.of(world);

  private List<Integer> collectLeaderXValues() {
    List<Integer> xValues = new ArrayList<>();
    followers.forEach(row -> xValues.add((int) row.leader().x()));
    return xValues;
  }

  @Test
  void aRowMatchesOnlyWhileItsTargetIsAliveAndHasTheComponent() {
    Entity dead = spawnAt(9);
    Entity matching = world.spawn(new Follows(spawnAt(1, new Frozen())));
    Entity withoutPosition = world.spawn();
    List<Entity> unmatched =
        List.of(
            spawnAt(2),
            world.spawn(new Follows(null)),
            world.spawn(new Follows(dead)),
            world.spawn(new Follows(withoutPosition)));
    dead.despawn();
    spawnAt(8);
    assertThat(collectLeaderXValues()).containsExactly(1);
    assertThat(followers.single().entity()).isEqualTo(matching);
    assertThat(unmatched).noneMatch(followers::contains);

    withoutPosition.set(new Position(3, 0));
    assertThat(collectLeaderXValues()).containsExactlyInAnyOrder(1, 3);
    followers.despawnAll();
    assertThat(unmatched).extracting(Entity::isAlive).containsExactly(true, true, true, false);
  }

  @Test
  void followsAFieldThatIsWrittenInPlaceAndATargetThatMoves() {
    Entity first = spawnAt(1);
    Entity second = spawnAt(2);
    Entity follower = world.spawn(new Follows(first));
    assertThat(collectLeaderXValues()).containsExactly(1);
    FollowsRef.of(follower).leader(second);
    assertThat(collectLeaderXValues()).containsExactly(2);
    first.despawn();
    second.add(Frozen.class);
    spawnAt(3);
    assertThat(collectLeaderXValues()).containsExactly(2);
  }

  @Test
  void aTargetDespawnedDuringTheLoopExcludesTheRemainingRows() {
    Entity leader = spawnAt(1);
    IntStream.range(0, 3).forEach(_ -> world.spawn(new Follows(leader)));
    followers.forEach(_ -> {
      log.add("row");
      leader.despawn();
    });
    assertLogged("row");
  }

  @Test
  void theDefaultFieldIsTheFirstEntityFieldAndAnotherIsSelectedByName() {
    world.spawn(new Route(spawnAt(1), spawnAt(2)));
    world.spawn(new Route(spawnAt(3), null));
    JoinTest_RoutesQuery.of(world)
        .forEach(row -> log.add(row.origin().x() + " to " + row.destination().x()));
    assertLogged("1.0 to 2.0");
  }

  @Test
  void anOptionalTermIsNullButTheRowStillNeedsTheReferencingComponent() {
    JoinTest_JoinsModule.importInto(world);
    spawnAt(1, new Follows(world.spawn(new Stunned(7))));
    spawnAt(2, new Follows(world.spawn()));
    spawnAt(3, new Follows(null));
    spawnAt(4);
    world.update(1);
    assertThat(log.drainLines()).containsExactlyInAnyOrder("1 7", "2 null", "3 null");
  }

  @Test
  void writesThroughAJoinedRefAccumulateAndAreDetected() {
    JoinTest_JoinsModule.importInto(world);
    Entity target = world.spawn(new Health(100));
    world.update(1);
    world.spawn(new Burning(1), new Targets(target, 0));
    world.spawn(new Burning(10), new Targets(target, 0));
    world.update(1);
    assertLogged("health 100", "health 89");
  }

  @Test
  void sortedAndForLoopsReadTheJoinedTermWhichThrowsAfterTheLoop() {
    IntStream.of(3, 1, 2).forEach(x -> world.spawn(new Follows(spawnAt(x))));
    List<PositionView> cursors = new ArrayList<>();
    for (Followers row : followers.sortedBy(each -> each.leader().x())) {
      log.add("" + (int) row.leader().x());
      cursors.add(row.leader());
    }
    assertLogged("1", "2", "3");
    assertIllegalState(cursors.getFirst()::x, "after its loop");
  }
}
