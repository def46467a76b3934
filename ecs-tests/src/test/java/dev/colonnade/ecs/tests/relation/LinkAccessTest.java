package dev.colonnade.ecs.tests.relation;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.colonnade.ecs.Entity;
import dev.colonnade.ecs.Prefab;
import dev.colonnade.ecs.annotation.Bundle;
import dev.colonnade.ecs.annotation.Query;
import dev.colonnade.ecs.annotation.Relation;
import dev.colonnade.ecs.tests.fixture.ExecutionMode;
import dev.colonnade.ecs.tests.fixture.Frozen;
import dev.colonnade.ecs.tests.fixture.Health;
import dev.colonnade.ecs.tests.fixture.Holds;
import dev.colonnade.ecs.tests.fixture.HoldsRef;
import dev.colonnade.ecs.tests.fixture.Position;
import dev.colonnade.ecs.tests.fixture.Targets;
import dev.colonnade.ecs.tests.fixture.WorldTestBase;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;

/** Calls that address one link by its target, and rows that are bound to one link. */
class LinkAccessTest extends WorldTestBase {
  @Relation(multiple = true, acyclic = true)
  record Needs(Entity dependency) {}

  @Relation(multiple = true, requires = Health.class)
  record Guards(Entity ward) {}

  @Bundle
  record Loadout(Position position, Holds first, Holds second) {}

  @Query
  interface Links {
    HoldsRef link();
  }

  private final Entity sword = spawnAt(1);
  private final Entity shield = spawnAt(2);
  private final Entity potion = spawnAt(3);

  @Test
  void theFirstRowStaysBoundToItsLinkAndThrowsOnceThatIsRemoved() {
    Entity hero = world.spawn(new Holds(sword, 1));
    HoldsRef link = LinkAccessTest_LinksQuery.of(world).first().link();
    hero.set(new Holds(shield, 2)).add(Frozen.class);
    link.count(link.count() + 10);
    assertThat(hero.getAll(Holds.class))
        .containsExactly(new Holds(sword, 11), new Holds(shield, 2));

    hero.remove(Holds.class, sword);
    assertIllegalState(link::count, "Holds", getDisplayName(hero), getDisplayName(sword));
    assertIllegalState(() -> link.count(5), "Holds", getDisplayName(sword));
    assertThat(hero.getAll(Holds.class)).containsExactly(new Holds(shield, 2));
    hero.despawn();
    assertIllegalState(link::count, "despawned");
  }

  @ParameterizedTest
  @EnumSource
  void aSingleTargetRelationIsRemovedOnlyByItsOwnTarget(ExecutionMode mode) {
    Entity hunter = world.spawn();
    mode.run(
        world,
        () -> {
          hunter.set(new Targets(sword, 5)).remove(Targets.class, shield);
          assertThat(hunter.getAll(Targets.class)).containsExactly(new Targets(sword, 5));
          hunter.remove(Targets.class, sword).remove(Targets.class, sword);
          assertThat(hunter.has(Targets.class, sword)).isFalse();
          assertThat(hunter.getAll(Targets.class)).isEmpty();
        });
    assertThat(hunter.has(Targets.class)).isFalse();
    assertThat(sword.sources(Targets.class)).isEmpty();
  }

  @ParameterizedTest
  @EnumSource
  void anAcyclicRelationAcceptsSeveralPathsToOneTarget(ExecutionMode mode) {
    Entity left = world.spawn(new Needs(sword));
    Entity right = world.spawn(new Needs(sword));
    Entity top = world.spawn(new Needs(left), new Needs(right));
    potion.set(new Needs(shield));
    mode.run(
        world,
        () -> {
          shield.set(new Needs(top));
          assertIllegalArgument(() -> sword.set(new Needs(potion)), "cycle");
          shield.set(new Needs(world.spawn())).remove(Needs.class, top);
          sword.set(new Needs(potion));
        });
    assertThat(sword.getAll(Needs.class)).containsExactly(new Needs(potion));
    assertThat(top.sources(Needs.class)).isEmpty();
  }

  @Test
  void aBundleMayHoldSeveralLinks() {
    Entity hero =
        world.spawn(
            new Loadout(new Position(7, 0), new Holds(sword, 1), new Holds(shield, 2)),
            new Holds(potion, 3),
            new Health(4));
    assertThat(hero.getAll(Holds.class))
        .containsExactly(new Holds(sword, 1), new Holds(shield, 2), new Holds(potion, 3));
    assertThat(getX(hero)).isEqualTo(7);
    assertThat(hero.get(Health.class)).isEqualTo(new Health(4));
  }

  @Test
  void aPrefabKeepsItsLinksWhenALaterEntryReplacesAnotherComponent() {
    Prefab<String> prefab =
        Prefab.of(new Holds(sword, 1), new Guards(sword), new Health(1))
            .with(() -> new Holds(shield, 2))
            .with(Health.class);
    Entity hero = world.spawn(prefab).root();
    assertThat(hero.getAll(Holds.class)).containsExactly(new Holds(sword, 1), new Holds(shield, 2));
    assertThat(hero.getAll(Guards.class)).containsExactly(new Guards(sword));
    assertThat(hero.get(Health.class)).isEqualTo(new Health(100));
  }

  @ParameterizedTest
  @EnumSource
  void onlyTheFirstLinkAddsTheRequiredComponents(ExecutionMode mode) {
    Entity guard = world.spawn();
    mode.run(world, () -> guard.set(new Guards(sword)));
    assertThat(guard.get(Health.class)).isEqualTo(new Health(100));
    mode.run(world, () -> guard.remove(Health.class).set(new Guards(shield)));
    assertThat(guard.has(Health.class)).isFalse();
    assertThat(guard.add(Frozen.class).copy().has(Health.class)).isFalse();
  }

  @Test
  void aCopyHasNoRequiredComponentThatWasRemovedFromTheOriginal() {
    Entity guard = world.spawn(new Guards(sword), new Guards(shield)).remove(Health.class);
    Entity copy = guard.copy();
    assertThat(copy.getAll(Guards.class)).containsExactly(new Guards(sword), new Guards(shield));
    assertThat(copy.has(Health.class)).isFalse();
  }

  @ParameterizedTest
  @EnumSource
  void setAllGivesEachRowTheLink(ExecutionMode mode) {
    Entity chest = world.spawn();
    sword.set(new Holds(shield, 1), new Holds(chest, 2));
    mode.run(world, () -> getPositionedQuery().setAll(new Holds(chest, 3)));
    assertThat(chest.sources(Holds.class)).containsExactlyInAnyOrder(sword, shield, potion);
    assertThat(sword.getAll(Holds.class))
        .containsExactly(new Holds(shield, 1), new Holds(chest, 3));
  }

  @ParameterizedTest
  @EnumSource
  void setAllChangesAnEntityOnceHoweverManyLinksItHas(ExecutionMode mode) {
    world.spawn(new Holds(sword, 1), new Holds(shield, 2));
    world.spawn(new Holds(sword, 3), new Holds(potion, 4));
    world.observer("counter").onSet(Health.class, _ -> log.add("set"));
    mode.run(world, () -> LinkAccessTest_LinksQuery.of(world).setAll(new Health(1)));
    assertLogged("set", "set");
  }

  @Test
  void forEachSourceSkipsASourceThatTheActionDespawned() {
    spawnAt(4, new Holds(sword, 1));
    Entity skipped = spawnAt(5, new Holds(sword, 1));
    spawnAt(6, new Holds(sword, 1));
    sword.forEachSource(
        Holds.class,
        source -> {
          log.add("visit " + getX(source));
          skipped.despawn();
        });
    assertLogged("visit 4", "visit 6");
  }

  @Test
  void anExceptionEndsForEachSourceAndItsQueuedChangesAreApplied() {
    spawnAt(4, new Holds(sword, 1));
    spawnAt(5, new Holds(sword, 1));
    assertThatThrownBy(() ->
            sword.forEachSource(
                Holds.class,
                source -> {
                  source.remove(Position.class);
                  throwFailure("action");
                }))
        .hasMessage("action");
    assertThat(collectXValues()).containsExactlyInAnyOrder(1, 2, 3, 5);
  }

  @Test
  void callsInsideForEachSourceListOnlyTheirOwnSources() {
    shield.set(new Holds(sword, 1));
    potion.set(new Holds(sword, 1));
    spawnAt(4, new Holds(shield, 1));
    spawnAt(5, new Holds(potion, 1));
    sword.forEachSource(
        Holds.class,
        source -> {
          log.add(getX(source) + " has " + source.sources(Holds.class).size());
          source.forEachSource(Holds.class, nested -> log.add("visit " + getX(nested)));
        });
    assertLogged("2 has 1", "visit 4", "3 has 1", "visit 5");
  }

  @ParameterizedTest
  @EnumSource
  void setAllAndRemoveAllUpdateTheSourcesOfTheTarget(ExecutionMode mode) {
    Entity enemy = world.spawn();
    mode.run(world, () -> getPositionedQuery().setAll(new Targets(enemy, 0)));
    assertThat(enemy.sources(Targets.class)).containsExactly(sword, shield, potion);
    mode.run(world, () -> getPositionedQuery().removeAll(Targets.class));
    assertThat(enemy.sources(Targets.class)).isEmpty();
  }
}
