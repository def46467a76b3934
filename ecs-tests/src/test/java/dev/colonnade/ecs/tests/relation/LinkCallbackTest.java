package dev.colonnade.ecs.tests.relation;

import static org.assertj.core.api.Assertions.assertThat;

import dev.colonnade.ecs.Entity;
import dev.colonnade.ecs.ObserverHandle;
import dev.colonnade.ecs.annotation.Module;
import dev.colonnade.ecs.annotation.Old;
import dev.colonnade.ecs.annotation.OnAdd;
import dev.colonnade.ecs.annotation.OnRemove;
import dev.colonnade.ecs.annotation.OnSet;
import dev.colonnade.ecs.annotation.Res;
import dev.colonnade.ecs.tests.fixture.ExecutionMode;
import dev.colonnade.ecs.tests.fixture.Frozen;
import dev.colonnade.ecs.tests.fixture.Holds;
import dev.colonnade.ecs.tests.fixture.HoldsView;
import dev.colonnade.ecs.tests.fixture.Log;
import dev.colonnade.ecs.tests.fixture.StorageInvariants;
import dev.colonnade.ecs.tests.fixture.Targets;
import dev.colonnade.ecs.tests.fixture.WorldTestBase;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;

/** What callbacks read of links, and which callbacks run for the links that they change. */
class LinkCallbackTest extends WorldTestBase {
  @Module
  static final class LinkLogger {
    @OnAdd(Holds.class)
    void logAdd(HoldsView link, @Res Log log) {
      log.add("add " + link.count());
    }

    @OnSet(Holds.class)
    void logReplace(HoldsView link, @Old Holds old, @Res Log log) {
      log.add("replace " + old.count() + " by " + link.count());
    }

    @OnRemove(Holds.class)
    void logRemove(HoldsView link, @Res Log log) {
      log.add("remove " + link.count());
    }
  }

  private final Entity sword = spawnAt(1);
  private final Entity shield = spawnAt(2);
  private final Entity potion = spawnAt(3);

  @Test
  void callbacksSeeEachValueOfALinkThatIsSetRepeatedlyInOneScope() {
    LinkCallbackTest_LinkLoggerModule.importInto(world);
    Entity hero = world.spawn();
    world.defer(() -> {
      hero.set(new Holds(sword, 1)).set(new Holds(sword, 2)).set(new Holds(sword, 3));
      assertThat(hero.getAll(Holds.class)).containsExactly(new Holds(sword, 3));
      assertLogged();
    });
    assertLogged("add 1", "replace 1 by 2", "replace 2 by 3");
    world.defer(() -> {
      hero.set(new Holds(sword, 4));
      assertLogged("replace 3 by 4");
    });
    assertThat(hero.getAll(Holds.class)).containsExactly(new Holds(sword, 4));
  }

  @ParameterizedTest
  @EnumSource
  void removingTheRelationRunsOneCallbackForEachRemainingLink(ExecutionMode mode) {
    Entity hero = world.spawn(new Holds(sword, 1), new Holds(shield, 2), new Holds(potion, 3));
    LinkCallbackTest_LinkLoggerModule.importInto(world);
    mode.run(world, () -> hero.remove(Holds.class, shield).remove(Holds.class));
    assertLogged("remove 2", "remove 1", "remove 3");
    assertThat(hero.has(Holds.class)).isFalse();
  }

  @ParameterizedTest
  @EnumSource
  void aRemoveCallbackReadsTheLinkThatIsBeingRemoved(ExecutionMode mode) {
    Entity hero = world.spawn(new Holds(sword, 1), new Holds(shield, 2));
    world
        .observer("reader")
        .onRemove(
            Holds.class,
            (entity, _) -> {
              assertThat(entity.getAll(Holds.class))
                  .containsExactly(new Holds(sword, 1), new Holds(shield, 2));
              assertThat(entity.find(Holds.class, sword)).isEqualTo(new Holds(sword, 1));
              assertThat(entity.find(Holds.class, shield)).isEqualTo(new Holds(shield, 2));
              assertThat(entity.has(Holds.class, potion)).isFalse();
              log.add("read");
            });
    mode.run(world, () -> hero.remove(Holds.class, shield));
    assertLogged("read");
    assertThat(hero.getAll(Holds.class)).containsExactly(new Holds(sword, 1));
    world.observers().forEach(ObserverHandle::disable);
  }

  @ParameterizedTest
  @EnumSource
  void aLinkSetDuringTheDespawnOfItsSourceGetsAnAddAndARemove(ExecutionMode mode) {
    Entity hero = spawnAt(4, new Holds(sword, 1), new Frozen());
    LinkCallbackTest_LinkLoggerModule.importInto(world);
    world
        .observer("writer")
        .onRemove(
            Frozen.class,
            (entity, _) ->
                entity
                    .set(new Holds(sword, 2))
                    .set(new Holds(shield, 3))
                    .set(new Holds(shield, 4)));
    mode.run(world, hero::despawn);
    List<String> lines = log.drainLines();
    assertThat(lines).startsWith("remove 1", "add 2", "add 3", "replace 3 by 4");
    assertThat(lines.subList(4, lines.size())).containsExactlyInAnyOrder("remove 2", "remove 4");
    assertThat(List.of(sword, shield)).allMatch(target -> target.sourceCount(Holds.class) == 0);
    StorageInvariants.check(world);
  }

  @ParameterizedTest
  @EnumSource
  void aLinkRemovedDuringTheDespawnOfItsSourceGetsOneRemove(ExecutionMode mode) {
    Entity hero = spawnAt(4, new Holds(sword, 1), new Holds(shield, 2), new Frozen());
    LinkCallbackTest_LinkLoggerModule.importInto(world);
    world
        .observer("writer")
        .onRemove(
            Frozen.class,
            (entity, _) ->
                entity
                    .set(new Holds(potion, 3))
                    .remove(Holds.class, sword)
                    .remove(Holds.class, potion));
    mode.run(world, hero::despawn);
    assertThat(log.drainLines())
        .containsExactlyInAnyOrder("remove 1", "remove 2", "add 3", "remove 3");
    StorageInvariants.check(world);
  }

  @ParameterizedTest
  @EnumSource
  void aRemoveCallbackOfATargetCountsTheSourcesThatItHad(ExecutionMode mode) {
    Entity enemy = world.spawn(new Frozen());
    Entity first = world.spawn(new Targets(enemy, 0));
    Entity second = world.spawn(new Targets(enemy, 0));
    world
        .observer("reader")
        .onRemove(
            Frozen.class,
            (entity, _) -> {
              assertThat(entity.sources(Targets.class)).containsExactly(first, second);
              log.add("count " + entity.sourceCount(Targets.class));
            });
    mode.run(world, enemy::despawn);
    assertLogged("count 2");
  }

  @Test
  void eachDespawnedTargetListsOnlyItsOwnSources() {
    world
        .observer("reader")
        .onRemove(
            Frozen.class,
            (entity, _) ->
                log.add(
                    entity.sources(Targets.class).stream().map(WorldTestBase::getX).toList() + ""));
    for (int round = 0; round < 2; round++) {
      List<Entity> enemies = List.of(world.spawn(new Frozen()), world.spawn(new Frozen()));
      sword.set(new Targets(enemies.getFirst(), 0));
      shield.set(new Targets(enemies.getLast(), 0));
      potion.set(new Holds(enemies.getFirst(), 0));
      world.defer(() -> enemies.forEach(Entity::despawn));
      assertLogged("[1]", "[2]");
    }
  }

  @Test
  void aSetCallbackThatKeepsSettingItsLinkIsStopped() {
    Entity hero = world.spawn(new Holds(sword, 1));
    world.observer("recursive").onSet(Holds.class, entity -> entity.set(new Holds(sword, 3)));
    assertIllegalState(() -> hero.set(new Holds(sword, 2)), "recursive");
    assertThat(hero.getAll(Holds.class)).containsExactly(new Holds(sword, 3));
  }
}
