package dev.colonnade.ecs.tests.relation;

import static org.assertj.core.api.Assertions.assertThat;

import dev.colonnade.ecs.Entity;
import dev.colonnade.ecs.annotation.Changed;
import dev.colonnade.ecs.annotation.Query;
import dev.colonnade.ecs.annotation.Relation;
import dev.colonnade.ecs.tests.fixture.Burning;
import dev.colonnade.ecs.tests.fixture.ExecutionMode;
import dev.colonnade.ecs.tests.fixture.Frozen;
import dev.colonnade.ecs.tests.fixture.StorageInvariants;
import dev.colonnade.ecs.tests.fixture.WorldTestBase;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;

/** A multiple relation that is also tracked or sparse. */
class LinkOptionsTest extends WorldTestBase {
  @Relation(multiple = true, tracked = true)
  record Owes(Entity creditor, int amount) {}

  @Relation(multiple = true, sparse = true)
  record Sees(Entity target, int distance) {}

  @Query
  interface ChangedDebts {
    @Changed
    Owes debt();
  }

  @Query
  interface Sightings {
    Sees link();
  }

  private final Entity first = spawnAt(1);
  private final Entity second = spawnAt(2);

  @ParameterizedTest
  @EnumSource
  void changesAreDetectedForEachLink(ExecutionMode mode) {
    var changed = LinkOptionsTest_ChangedDebtsQuery.of(world);
    Entity debtor = world.spawn();
    mode.run(world, () -> debtor.set(new Owes(first, 1), new Owes(second, 2)));
    changed.forEach(row -> log.add("owes " + row.debt().amount()));
    assertLogged("owes 1", "owes 2");
    mode.run(world, () -> debtor.add(Frozen.class).set(new Owes(second, 3)));
    changed.forEach(row -> log.add("owes " + row.debt().amount()));
    assertLogged("owes 3");
  }

  @ParameterizedTest
  @EnumSource
  void aSparseRelationIsPresentWhileThereIsALink(ExecutionMode mode) {
    var sightings = LinkOptionsTest_SightingsQuery.of(world);
    Entity scout = world.spawn();
    mode.run(world, () -> scout.set(new Sees(first, 1), new Burning(5), new Sees(second, 2)));
    sightings.forEach(row -> log.add("sees " + row.link().distance()));
    assertLogged("sees 1", "sees 2");
    mode.run(world, first::despawn);
    assertThat(scout.getAll(Sees.class)).containsExactly(new Sees(second, 2));
    mode.run(world, second::despawn);
    assertThat(scout.has(Sees.class)).isFalse();
    assertThat(scout.get(Burning.class)).isEqualTo(new Burning(5));
    assertThat(sightings.count()).isZero();
    StorageInvariants.check(world);
  }
}
