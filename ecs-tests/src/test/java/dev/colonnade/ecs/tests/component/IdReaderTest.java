package dev.colonnade.ecs.tests.component;

import static org.assertj.core.api.Assertions.assertThat;

import dev.colonnade.ecs.Entity;
import dev.colonnade.ecs.annotation.Component;
import dev.colonnade.ecs.annotation.Query;
import dev.colonnade.ecs.annotation.Slot;
import dev.colonnade.ecs.tests.fixture.Follows;
import dev.colonnade.ecs.tests.fixture.FollowsLookup;
import dev.colonnade.ecs.tests.fixture.FollowsView;
import dev.colonnade.ecs.tests.fixture.Frozen;
import dev.colonnade.ecs.tests.fixture.WorldTestBase;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.Test;

class IdReaderTest extends WorldTestBase {
  @Component
  record Owned(Entity owner, String ownerId) {}

  interface Labelled {
    default String wielderId() {
      return "inherited";
    }
  }

  @Slot
  interface Wielded extends Labelled {
    Entity wielder();
  }

  @Component(provides = Wielded.class)
  record Sword(Entity wielder) {}

  @Query
  interface Followers {
    FollowsView follows();
  }

  private List<Long> readLeaderIds(Entity follower) {
    List<Long> ids = new ArrayList<>();
    IdReaderTest_FollowersQuery.of(world).forEach(row -> ids.add(row.follows().leaderId()));
    ids.add(FollowsView.of(follower).leaderId());
    ids.add(FollowsLookup.of(world).leaderId(follower));
    return ids;
  }

  @Test
  void returnsTheTargetIdUntilTheTargetIsDespawnedAndThenZero() {
    Entity leader = spawnAt(1);
    Entity follower = world.spawn(new Follows(leader));
    assertThat(readLeaderIds(follower)).containsExactly(leader.id(), leader.id(), leader.id());
    world.defer(() -> {
      leader.despawn();
      assertThat(readLeaderIds(follower)).containsExactly(0L, 0L, 0L);
    });
    spawnAt(2);
    assertThat(readLeaderIds(follower)).containsExactly(0L, 0L, 0L);
  }

  @Test
  void returnsZeroForNull() {
    assertThat(readLeaderIds(world.spawn(new Follows(null)))).containsExactly(0L, 0L, 0L);
  }

  @Test
  void aMethodThatASlotInheritsKeepsItsName() {
    assertThat(IdReaderTest_SwordRef.of(world.spawn(new Sword(null))).wielderId())
        .isEqualTo("inherited");
  }

  @Test
  void aLookupRejectsAnIdWithAnyBitOfItsGenerationChanged() {
    Entity pending = world.spawn(new Follows(null));
    Entity despawned = spawnAt(1);
    despawned.despawn();
    FollowsLookup follows = FollowsLookup.of(world);
    world.defer(() -> {
      pending.add(Frozen.class);
      for (int bit = Integer.SIZE; bit < Long.SIZE; bit++) {
        long flipped = 1L << bit;
        assertIllegalState(() -> follows.leaderId(pending.id() ^ flipped), "despawned");
        assertIllegalState(
            () -> follows.set((despawned.id() + (1L << Integer.SIZE)) ^ flipped, (Entity) null),
            "despawned");
      }
    });
  }

  @Test
  void aFieldOfThatNameKeepsItsAccessor() {
    Entity owned = world.spawn(new Owned(spawnAt(1), "p1"));
    assertThat(IdReaderTest_OwnedView.of(owned).ownerId()).isEqualTo("p1");
  }
}
