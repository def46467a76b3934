package dev.colonnade.ecs.tests.entity;

import static org.assertj.core.api.Assertions.assertThat;

import dev.colonnade.ecs.Entity;
import dev.colonnade.ecs.ModuleHandle;
import dev.colonnade.ecs.Time;
import dev.colonnade.ecs.World;
import dev.colonnade.ecs.annotation.Module;
import dev.colonnade.ecs.annotation.Run;
import dev.colonnade.ecs.annotation.Without;
import dev.colonnade.ecs.tests.fixture.Body;
import dev.colonnade.ecs.tests.fixture.BulletBundle;
import dev.colonnade.ecs.tests.fixture.Burning;
import dev.colonnade.ecs.tests.fixture.Frozen;
import dev.colonnade.ecs.tests.fixture.FrozenType;
import dev.colonnade.ecs.tests.fixture.Health;
import dev.colonnade.ecs.tests.fixture.Log;
import dev.colonnade.ecs.tests.fixture.Position;
import dev.colonnade.ecs.tests.fixture.PositionLookup;
import dev.colonnade.ecs.tests.fixture.PositionRef;
import dev.colonnade.ecs.tests.fixture.PositionType;
import dev.colonnade.ecs.tests.fixture.PositionedQuery;
import dev.colonnade.ecs.tests.fixture.Velocity;
import dev.colonnade.ecs.tests.fixture.VelocityRef;
import dev.colonnade.ecs.tests.fixture.VelocityType;
import dev.colonnade.ecs.tests.fixture.VelocityView;
import dev.colonnade.ecs.tests.fixture.WorldTestBase;
import java.util.List;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

class WorldTest extends WorldTestBase {
  @Module
  static final class Physics {
    private final float gravity;

    Physics(float gravity) {
      this.gravity = gravity;
    }

    @Run
    @Without(Frozen.class)
    void applyGravity(VelocityRef v, Time time) {
      v.dy(v.dy() - gravity * time.delta());
    }

    @Run
    void applyVelocity(PositionRef p, VelocityView v, Time time) {
      p.x(p.x() + v.dx() * time.delta());
      p.y(p.y() + v.dy() * time.delta());
    }
  }

  @Test
  void runsACompleteProgram() {
    ModuleHandle<Physics> physics = WorldTest_PhysicsModule.importInto(world, 8);
    Entity ball = world.spawn(new Position(0, 10), new Velocity(1, 0));
    Entity ice = world.spawn(new Position(0, 10), new Velocity(1, 0), new Frozen());
    world.update(0.5f);
    physics.disable();
    world.update(0.5f);
    assertThat(ball.get(Position.class)).isEqualTo(new Position(0.5f, 8));
    assertThat(ice.get(Position.class)).isEqualTo(new Position(0.5f, 10));
  }

  @Test
  void clearKeepsResourcesSystemsAndQueries() {
    WorldTest_PhysicsModule.importInto(world, 0);
    PositionedQuery query = getPositionedQuery();
    spawnAt(1, new Velocity(1, 0));
    spawnAt(2).disable();
    world.spawn();
    world.clear();
    assertThat(world.count()).isZero();
    spawnAt(5, new Velocity(1, 0));
    world.update(1);
    assertThat(query.single().position().x()).isEqualTo(6);
    assertThat(world.resource(Log.class)).isSameAs(log);
  }

  @Test
  void retainedRefsLookupsAndQueriesWorkAfterCompact() {
    WorldTest_PhysicsModule.importInto(world, 0);
    Entity entity = spawnAt(1, new Velocity(1, 0));
    PositionRef ref = PositionRef.of(entity);
    PositionLookup lookup = PositionLookup.of(world);
    for (int round = 0; round < 3; round++) {
      entity.add(Frozen.class).add(Health.class);
      world.defer(() -> entity.add(Burning.class).remove(Frozen.class));
      BulletBundle.spawnMany(world, 100, batch -> {});
      getPositionedQuery()
          .forEach(row -> {
            if (!row.entity().equals(entity)) {
              row.entity().despawn();
            }
          });
      world.compact();
      world.update(1);
      entity.remove(Health.class, Burning.class);
      world.compact();
    }
    assertThat(ref.x()).isEqualTo(4);
    assertThat(lookup.x(entity)).isEqualTo(4);
    assertThat(collectXValues()).containsExactly(4);
  }

  @Test
  void staleHandlesStayDeadAfterCompact() {
    List<Entity> stale = IntStream.range(0, 100).mapToObj(i -> spawnAt(i)).toList();
    world.clear();
    world.compact();
    BulletBundle.spawnMany(world, 200, batch -> {});
    assertThat(stale).noneMatch(Entity::isAlive);
  }

  @Test
  void closeDespawnsAllBeforeItDropsResources() {
    Entity entity = world.spawn(new Body(7));
    world.close();
    assertLogged("hook add 7", "hook remove 7 CLEARED");
    assertThat(entity.isAlive()).isFalse();
    assertThat(world.findResource(Log.class)).isNull();
    assertIllegalState(() -> spawnAt(1), "closed");
    assertIllegalState(() -> world.update(1), "closed");
    assertIllegalState(() -> BulletBundle.spawnMany(world, 1, batch -> {}), "closed");
    assertIllegalState(() -> world.setResource(log), "closed");
  }

  @Test
  void worldsWithDifferentRegistrationOrdersAreIndependent() {
    try (World other = World.create()) {
      world.register(PositionType.INSTANCE, VelocityType.INSTANCE);
      other.register(FrozenType.INSTANCE, VelocityType.INSTANCE, PositionType.INSTANCE);
      other.require(Position.class, Frozen.class);
      WorldTest_PhysicsModule.importInto(world, 2);
      WorldTest_PhysicsModule.importInto(other, 4);
      Entity entity = world.spawn(new Position(1, 0), new Velocity(1, 0));
      Entity otherEntity = other.spawn(new Position(10, 0), new Velocity(2, 0));
      world.update(1);
      other.update(1);
      assertThat(entity.get(Position.class)).isEqualTo(new Position(2, -2));
      assertThat(otherEntity.get(Position.class)).isEqualTo(new Position(12, 0));
      assertThat(entity).isNotEqualTo(otherEntity);
      assertIllegalArgument(() -> getPositionedQuery().contains(otherEntity), "another world");
      assertIllegalArgument(() -> PositionLookup.of(world).x(otherEntity), "another world");
    }
  }
}
