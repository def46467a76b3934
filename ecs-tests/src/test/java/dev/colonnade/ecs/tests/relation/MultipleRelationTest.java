package dev.colonnade.ecs.tests.relation;

import static org.assertj.core.api.Assertions.assertThat;

import dev.colonnade.ecs.Entity;
import dev.colonnade.ecs.Prefab;
import dev.colonnade.ecs.RemoveCause;
import dev.colonnade.ecs.Snapshot;
import dev.colonnade.ecs.annotation.Module;
import dev.colonnade.ecs.annotation.Old;
import dev.colonnade.ecs.annotation.OnAdd;
import dev.colonnade.ecs.annotation.OnRemove;
import dev.colonnade.ecs.annotation.OnSet;
import dev.colonnade.ecs.annotation.Query;
import dev.colonnade.ecs.annotation.Related;
import dev.colonnade.ecs.annotation.Relation;
import dev.colonnade.ecs.annotation.Res;
import dev.colonnade.ecs.annotation.Saved;
import dev.colonnade.ecs.annotation.With;
import dev.colonnade.ecs.scene.Scenes;
import dev.colonnade.ecs.tests.fixture.ExecutionMode;
import dev.colonnade.ecs.tests.fixture.Frozen;
import dev.colonnade.ecs.tests.fixture.Holds;
import dev.colonnade.ecs.tests.fixture.HoldsRef;
import dev.colonnade.ecs.tests.fixture.HoldsView;
import dev.colonnade.ecs.tests.fixture.Log;
import dev.colonnade.ecs.tests.fixture.Position;
import dev.colonnade.ecs.tests.fixture.PositionView;
import dev.colonnade.ecs.tests.fixture.Targets;
import dev.colonnade.ecs.tests.fixture.WorldTestBase;
import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;

class MultipleRelationTest extends WorldTestBase {
  @Relation(multiple = true, cascade = true, acyclic = true)
  record DependsOn(Entity dependency) {}

  @Saved
  @Relation(multiple = true)
  record Knows(Entity acquaintance, int years) {}

  @Query
  interface Acquaintances {
    Knows link();
  }

  @Query
  @With(Holds.class)
  interface Holders {
    Entity entity();
  }

  @Query
  interface HeldItems {
    HoldsRef link();

    @Related(Holds.class)
    PositionView item();
  }

  @Module
  static final class LinkObservers {
    @OnAdd(Holds.class)
    void logAdd(HoldsView link, @Res Log log) {
      log.add("add " + link.count());
    }

    @OnSet(Holds.class)
    void logReplace(HoldsView link, @Old Holds old, @Res Log log) {
      log.add("replace " + old.count() + " by " + link.count());
    }

    @OnRemove(Holds.class)
    void logRemove(HoldsView link, RemoveCause cause, @Res Log log) {
      log.add("remove " + link.count() + " " + cause);
    }
  }

  private final Entity sword = spawnAt(1);
  private final Entity shield = spawnAt(2);
  private final Entity potion = spawnAt(3);

  @ParameterizedTest
  @EnumSource
  void setAddsOrOverwritesOneLinkAndKeepsTheLinkOrder(ExecutionMode mode) {
    Entity hero = world.spawn(new Holds(shield, 1), new Holds(sword, 2));
    Runnable assertLinks =
        () -> {
          assertThat(hero.getAll(Holds.class))
              .containsExactly(new Holds(shield, 9), new Holds(potion, 3), new Holds(sword, 4));
          assertThat(hero.find(Holds.class, shield)).isEqualTo(new Holds(shield, 9));
          assertThat(hero.find(Holds.class, hero)).isNull();
          assertThat(sword.sources(Holds.class)).containsExactly(hero);
        };
    mode.run(
        world,
        () -> {
          hero.set(new Holds(potion, 3), new Holds(shield, 9)).remove(Holds.class, sword);
          assertThat(hero.has(Holds.class, sword)).isFalse();
          hero.set(new Holds(sword, 4)).add(Frozen.class);
          assertLinks.run();
        });
    assertLinks.run();
  }

  @ParameterizedTest
  @EnumSource
  void theComponentIsPresentWhileThereIsALink(ExecutionMode mode) {
    Entity first = world.spawn(new Holds(sword, 1), new Holds(shield, 1));
    Entity second = world.spawn(new Holds(sword, 1), new Holds(potion, 1));
    var holders = MultipleRelationTest_HoldersQuery.of(world);
    mode.run(world, sword::despawn);
    assertThat(holders.count()).isEqualTo(2);
    mode.run(
        world,
        () -> {
          first.remove(Holds.class, shield);
          second.set(new Holds(shield, 1)).remove(Holds.class);
          assertThat(List.of(first, second)).noneMatch(entity -> entity.has(Holds.class));
        });
    assertThat(holders.count()).isZero();
    assertThat(second.getAll(Holds.class)).isEmpty();
    assertThat(shield.sourceCount(Holds.class)).isZero();
  }

  @Test
  void misuseThrowsAndChangesNothing() {
    Entity hero = world.spawn(new Holds(sword, 1));
    assertIllegalArgument(() -> hero.get(Holds.class), "Holds", "getAll");
    assertIllegalArgument(() -> hero.find(Holds.class), "Holds", "getAll");
    assertIllegalArgument(
        () -> hero.set(new Holds(shield, 1), new Holds(shield, 2)), "Holds", "twice");
    assertIllegalArgument(() -> hero.set(new Holds(shield, 1), new Holds(null, 2)), "Holds");
    assertThat(hero.getAll(Holds.class)).containsExactly(new Holds(sword, 1));
  }

  @Test
  void callsWithATargetAlsoWorkOnASingleTargetRelation() {
    Entity hunter = world.spawn(new Targets(sword, 5));
    assertThat(hunter.has(Targets.class, sword)).isTrue();
    assertThat(hunter.has(Targets.class, shield)).isFalse();
    assertThat(hunter.find(Targets.class, sword)).isEqualTo(new Targets(sword, 5));
    assertThat(hunter.find(Targets.class, shield)).isNull();
  }

  @Test
  void aTermYieldsOneRowForEachLinkAndAJoinFollowsThatLink() {
    Entity hero =
        world.spawn(new Holds(sword, 10), new Holds(world.spawn(), 20), new Holds(potion, 30));
    world.spawn(new Holds(sword, 40)).disable();
    var items = MultipleRelationTest_HeldItemsQuery.of(world);
    assertThat(items.count()).isEqualTo(2);
    items.forEach(row -> row.link().count(row.link().count() + (int) row.item().x()));
    assertThat(hero.getAll(Holds.class)).extracting(Holds::count).containsExactly(11, 20, 33);
  }

  @ParameterizedTest
  @EnumSource
  void callbacksFireOnceForEachLink(ExecutionMode mode) {
    MultipleRelationTest_LinkObserversModule.importInto(world);
    Entity hero = world.spawn();
    mode.run(
        world, () -> hero.set(new Holds(sword, 1), new Holds(shield, 2), new Holds(potion, 3)));
    assertLogged("add 1", "add 2", "add 3");
    mode.run(world, () -> hero.set(new Holds(sword, 4)));
    assertLogged("replace 1 by 4");
    mode.run(world, shield::despawn);
    assertLogged("remove 2 REMOVED");
    mode.run(world, hero::despawn);
    assertThat(log.drainLines())
        .containsExactlyInAnyOrder("remove 4 DESPAWNED", "remove 3 DESPAWNED");
  }

  @ParameterizedTest
  @EnumSource
  void cascadesAndCycleChecksFollowEveryLink(ExecutionMode mode) {
    Entity left = spawnAt(4, new DependsOn(shield), new DependsOn(sword));
    Entity right = spawnAt(5, new DependsOn(sword));
    Entity top = spawnAt(6, new DependsOn(potion), new DependsOn(left), new DependsOn(right));
    world.observer("removed").onRemove(Position.class, (entity, _) -> log.add("" + getX(entity)));
    mode.run(
        world,
        () -> {
          assertIllegalArgument(
              () -> sword.set(new DependsOn(top)),
              getDisplayName(sword),
              getDisplayName(top),
              "cycle");
          sword.despawn();
        });
    assertThat(log.drainLines())
        .startsWith("6")
        .endsWith("1")
        .containsExactlyInAnyOrder("6", "5", "4", "1");
    assertThat(potion.sources(DependsOn.class)).isEmpty();
  }

  @Test
  void aPrefabMayHaveSeveralLinks() {
    Prefab<String> prefab = Prefab.of(new Holds(sword, 1), new Holds(shield, 2));
    assertThat(world.spawn(prefab, new Holds(sword, 9)).root().getAll(Holds.class))
        .containsExactlyInAnyOrder(new Holds(sword, 9), new Holds(shield, 2));
  }

  @Test
  void checksumsSnapshotsAndScenesCoverEveryLink() throws IOException {
    world.share(Log.class);
    Entity hero = world.spawn();
    Entity other = world.spawn(new Knows(hero, 1));
    hero.set(new Knows(other, 2), new Knows(hero, 3));
    long checksum = world.checksum();
    Snapshot snapshot = world.snapshot();
    hero.set(new Knows(hero, 4));
    assertThat(world.checksum()).isNotEqualTo(checksum);
    other.despawn();
    world.restore(snapshot);
    assertThat(world.checksum()).isEqualTo(checksum);
    assertThat(hero.getAll(Knows.class)).containsExactly(new Knows(other, 2), new Knows(hero, 3));
    assertThat(hero.sources(Knows.class)).containsExactly(other, hero);

    ByteArrayOutputStream scene = new ByteArrayOutputStream();
    Scenes.save(world, scene);
    Scenes.replace(world, new ByteArrayInputStream(scene.toByteArray()));
    MultipleRelationTest_AcquaintancesQuery.of(world)
        .forEach(row ->
            log.add(
                row.link().years()
                    + " to one with "
                    + row.link().acquaintance().getAll(Knows.class).size()));
    assertThat(log.drainLines())
        .containsExactlyInAnyOrder("1 to one with 2", "2 to one with 1", "3 to one with 2");
  }
}
