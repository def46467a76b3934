package dev.colonnade.ecs.tests.query;

import static org.assertj.core.api.Assertions.assertThat;

import dev.colonnade.ecs.Entity;
import dev.colonnade.ecs.annotation.Component;
import dev.colonnade.ecs.annotation.Indexed;
import dev.colonnade.ecs.tests.fixture.Frozen;
import dev.colonnade.ecs.tests.fixture.Stunned;
import dev.colonnade.ecs.tests.fixture.Targets;
import dev.colonnade.ecs.tests.fixture.WorldTestBase;
import org.junit.jupiter.api.Test;

/** {@code setAll} keeps the rules of indexes where it also adds required components. */
class BulkIndexTest extends WorldTestBase {
  @Component
  record NetId(@Indexed(unique = true) int value) {}

  @Component(requires = NetId.class)
  record Synced() {}

  @Test
  void equalDefaultsOfAUniqueFieldChangeNoRow() {
    Entity first = spawnAt(1);
    spawnAt(2);
    assertIllegalArgument(() -> getPositionedQuery().setAll(new Synced()), "unique");
    assertThat(first.has(NetId.class)).isFalse();
  }

  @Test
  void aTargetThatAnEarlierRowsCallbackDespawnsIsRejected() {
    Entity target = world.spawn();
    Entity previous = world.spawn();
    spawnAt(1, new Targets(previous, 0));
    Entity second = spawnAt(2, new Targets(previous, 0));
    world.require(Frozen.class, Stunned.class);
    world.observer("despawnTarget").onReplace(Targets.class, (_, _) -> target.despawn());
    assertIllegalArgument(
        () -> getPositionedQuery().setAll(new Targets(target, 0), new Frozen()), "was despawned");
    assertThat(second.get(Targets.class).target()).isEqualTo(previous);
    assertThat(world.spawn().sources(Targets.class)).isEmpty();
  }
}
