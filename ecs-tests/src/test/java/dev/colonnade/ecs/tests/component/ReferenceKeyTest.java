package dev.colonnade.ecs.tests.component;

import static org.assertj.core.api.Assertions.assertThat;

import dev.colonnade.ecs.Entity;
import dev.colonnade.ecs.Snapshot;
import dev.colonnade.ecs.annotation.Component;
import dev.colonnade.ecs.annotation.Indexed;
import dev.colonnade.ecs.tests.fixture.ExecutionMode;
import dev.colonnade.ecs.tests.fixture.Frozen;
import dev.colonnade.ecs.tests.fixture.Log;
import dev.colonnade.ecs.tests.fixture.StorageInvariants;
import dev.colonnade.ecs.tests.fixture.WorldTestBase;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;

/** Indexed fields of a reference type. */
class ReferenceKeyTest extends WorldTestBase {
  @Component
  record Faction(@Indexed String name, int rank) {}

  @Component
  record Callsign(@Indexed(unique = true) String text) {}

  private final ReferenceKeyTest_FactionLookup factions = ReferenceKeyTest_FactionLookup.of(world);

  @BeforeEach
  void shareLog() {
    world.share(Log.class);
  }

  @ParameterizedTest
  @EnumSource
  void entitiesAreListedInTheOrderInWhichTheyGotTheKey(ExecutionMode mode) {
    List<Entity> members =
        Stream.generate(() -> world.spawn(new Faction("red", 0))).limit(4).toList();
    mode.run(
        world,
        () -> {
          members.get(1).set(new Faction("red", 1));
          assertThat(factions.findAllByName("red")).isEqualTo(members);
          members.get(2).set(new Faction("blue", 0));
          members.get(0).set(new Faction("blue", 0));
        });
    assertThat(factions.findAllByName("red")).containsExactly(members.get(1), members.get(3));
    assertThat(factions.findAllByName("blue")).containsExactly(members.get(2), members.get(0));
    StorageInvariants.check(world);
  }

  @ParameterizedTest
  @EnumSource
  void aNullKeyRemovesTheEntityFromTheIndex(ExecutionMode mode) {
    Entity member = world.spawn(new Faction("red", 0));
    mode.run(world, () -> member.set(new Faction(null, 0)));
    assertThat(factions.findAllByName("red")).isEmpty();
    mode.run(world, () -> member.set(new Faction("red", 0)));
    assertThat(factions.findAllByName("red")).containsExactly(member);
  }

  @Test
  void severalEntitiesMayHaveNullInAUniqueField() {
    Entity first = spawnAt(1, new Callsign("alpha"));
    Entity second = spawnAt(2);
    getPositionedQuery().setAll(new Callsign(null));
    assertThat(List.of(first, second, first.copy()))
        .extracting(entity -> entity.get(Callsign.class))
        .containsOnly(new Callsign(null));
    assertThat(ReferenceKeyTest_CallsignLookup.of(world).findByText("alpha")).isNull();
  }

  @Test
  void aRestoreReturnsTheKeysAndTheirOrder() {
    Entity first = world.spawn(new Faction("red", 0));
    Entity second = world.spawn(new Faction("red", 0));
    world.spawn(new Faction(null, 0));
    long checksum = world.checksum();
    Snapshot snapshot = world.snapshot();
    first.set(new Faction("blue", 0));
    for (int index = 0; index < 20; index++) {
      world.spawn(new Faction("green", 0));
    }
    world.restore(snapshot);
    assertThat(world.checksum()).isEqualTo(checksum);
    assertThat(factions.findAllByName("red")).containsExactly(first, second);
    assertThat(factions.findAllByName("blue")).isEmpty();
    assertThat(factions.findAllByName("green")).isEmpty();
    first.despawn();
    assertThat(factions.findAllByName("red")).containsExactly(second);
  }

  @Test
  void theChecksumCoversTheOrderOfEntitiesWithOneKey() {
    Entity first = world.spawn(new Faction("red", 0));
    world.spawn(new Faction("red", 0));
    long checksum = world.checksum();
    first.set(new Faction("blue", 0)).set(new Faction("red", 0));
    assertThat(world.checksum()).isNotEqualTo(checksum);
  }

  @Test
  void aFinderInsideForEachListsOnlyItsOwnKey() {
    world.spawn(new Faction("red", 0));
    Entity blue = world.spawn(new Faction("blue", 0));
    List<Entity> found = new ArrayList<>();
    factions.forEachByName("red", _ -> found.addAll(factions.findAllByName("blue")));
    assertThat(found).containsExactly(blue);
  }

  @Test
  void setAllIndexesARequiredComponentByItsDefaultKey() {
    world.require(Frozen.class, Faction.class);
    List<Entity> entities = List.of(spawnAt(1), spawnAt(2));
    getPositionedQuery().setAll(new Frozen());
    assertThat(factions.findAllByName("")).isEqualTo(entities);
  }
}
