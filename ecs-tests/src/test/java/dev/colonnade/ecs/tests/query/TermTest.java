package dev.colonnade.ecs.tests.query;

import static org.assertj.core.api.Assertions.assertThat;

import dev.colonnade.ecs.Disabled;
import dev.colonnade.ecs.Entity;
import dev.colonnade.ecs.annotation.AnyOf;
import dev.colonnade.ecs.annotation.Maybe;
import dev.colonnade.ecs.annotation.Module;
import dev.colonnade.ecs.annotation.Query;
import dev.colonnade.ecs.annotation.Res;
import dev.colonnade.ecs.annotation.Run;
import dev.colonnade.ecs.annotation.With;
import dev.colonnade.ecs.annotation.Without;
import dev.colonnade.ecs.tests.fixture.Burning;
import dev.colonnade.ecs.tests.fixture.BurningRef;
import dev.colonnade.ecs.tests.fixture.Frozen;
import dev.colonnade.ecs.tests.fixture.Health;
import dev.colonnade.ecs.tests.fixture.Log;
import dev.colonnade.ecs.tests.fixture.Position;
import dev.colonnade.ecs.tests.fixture.PositionView;
import dev.colonnade.ecs.tests.fixture.Velocity;
import dev.colonnade.ecs.tests.fixture.VelocityView;
import dev.colonnade.ecs.tests.fixture.WorldTestBase;
import java.util.function.Consumer;
import org.junit.jupiter.api.Test;

class TermTest extends WorldTestBase {
  @Query
  @With(Position.class)
  @Without(Frozen.class)
  @AnyOf({Velocity.class, Burning.class})
  interface Active {
    Entity entity();
  }

  @Query
  interface OptionalTerms {
    Position position();

    @Maybe
    VelocityView velocity();

    @Maybe
    BurningRef burning();

    @Maybe
    Health health();
  }

  @Query
  @With(Disabled.class)
  interface DisabledOnly {
    PositionView position();
  }

  @Query
  interface MaybeDisabled {
    PositionView position();

    @Maybe
    Disabled disabled();
  }

  @Query
  interface Everything {
    Entity entity();
  }

  @Module
  static final class Filters {
    @Run
    @With(Position.class)
    @Without(Frozen.class)
    @AnyOf({Velocity.class, Burning.class})
    void logRow(Entity self, @Res Log log) {
      log.add("" + getX(self));
    }
  }

  @Test
  void withWithoutAndAnyOfMatchIdenticallyInQueriesAndSystems() {
    TermTest_FiltersModule.importInto(world);
    TermTest_ActiveQuery active = TermTest_ActiveQuery.of(world);
    Entity stationary = spawnAt(1);
    Entity moving = spawnAt(2, new Velocity(0, 0));
    spawnAt(3, new Burning(0));
    spawnAt(4, new Burning(0), new Velocity(0, 0));
    spawnAt(5, new Burning(0), new Frozen());
    world.spawn(new Burning(0));
    active.forEach(row -> log.add("" + getX(row.entity())));
    world.update(1);
    assertLogged("2", "3", "4", "2", "3", "4");
    assertThat(active.contains(moving)).isTrue();
    assertThat(active.contains(stationary)).isFalse();
  }

  @Test
  void optionalTermsAreNullWhereAbsent() {
    spawnAt(1, new Velocity(0, 0), new Health());
    spawnAt(2, new Burning(0));
    TermTest_OptionalTermsQuery query = TermTest_OptionalTermsQuery.of(world);
    Consumer<OptionalTerms> logPresence =
        row ->
            log.add(
                (row.velocity() != null)
                    + " "
                    + (row.burning() != null)
                    + " "
                    + (row.health() != null));
    query.forEach(logPresence);
    assertLogged("true false true", "false true false");
    query.sortedBy(row -> -row.position().x()).forEach(logPresence);
    logPresence.accept(query.first());
    assertLogged("false true false", "true false true", "true false true");
    query.forEachBatch(batch -> log.add("" + (batch.velocity() != null)));
    assertLogged("true", "false");
  }

  @Test
  void onlyQueriesThatNameDisabledMatchADisabledEntity() {
    spawnAt(1);
    Entity disabled = spawnAt(2).disable();
    assertThat(collectXValues()).containsExactly(1);
    assertThat(TermTest_DisabledOnlyQuery.of(world).single().position().x()).isEqualTo(2);
    assertThat(TermTest_MaybeDisabledQuery.of(world).count()).isEqualTo(2);
    getPositionedQuery().despawnAll();
    disabled.enable();
    assertThat(collectXValues()).containsExactly(2);
  }

  @Test
  void aQueryWithoutTermsMatchesEveryEnabledEntity() {
    world.spawn();
    spawnAt(1);
    spawnAt(2).disable();
    assertThat(TermTest_EverythingQuery.of(world).count()).isEqualTo(2);
  }
}
