package dev.colonnade.ecs.tests.component;

import static org.assertj.core.api.Assertions.assertThat;

import dev.colonnade.ecs.ChildOf;
import dev.colonnade.ecs.ComponentField;
import dev.colonnade.ecs.ComponentType;
import dev.colonnade.ecs.Entity;
import dev.colonnade.ecs.Prefab;
import dev.colonnade.ecs.World;
import dev.colonnade.ecs.annotation.Bundle;
import dev.colonnade.ecs.annotation.Component;
import dev.colonnade.ecs.annotation.Saved;
import dev.colonnade.ecs.tests.fixture.Burning;
import dev.colonnade.ecs.tests.fixture.ExecutionMode;
import dev.colonnade.ecs.tests.fixture.Follows;
import dev.colonnade.ecs.tests.fixture.FollowsLookup;
import dev.colonnade.ecs.tests.fixture.FollowsRef;
import dev.colonnade.ecs.tests.fixture.FollowsType;
import dev.colonnade.ecs.tests.fixture.FollowsView;
import dev.colonnade.ecs.tests.fixture.Frozen;
import dev.colonnade.ecs.tests.fixture.Health;
import dev.colonnade.ecs.tests.fixture.Position;
import dev.colonnade.ecs.tests.fixture.PositionType;
import dev.colonnade.ecs.tests.fixture.WorldTestBase;
import java.util.List;
import java.util.Map;
import org.assertj.core.api.ThrowableAssert.ThrowingCallable;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;

class FieldTypeTest extends WorldTestBase {
  @SuppressWarnings("ArrayRecordComponent")
  @Component(key = "size")
  record Grid(int[][] cells, Map<String, List<Integer>> marks) {}

  @Saved("game:score")
  @Component
  record HighScore(int points) {}

  @Saved
  @Component
  record LowScore(int points) {}

  @Bundle
  record Pack(Follows follows) {}

  private static AllFieldTypes createExtremeValues(Entity target) {
    return new AllFieldTypes(
        true,
        Byte.MIN_VALUE,
        Short.MIN_VALUE,
        Character.MAX_VALUE,
        Integer.MIN_VALUE,
        Long.MAX_VALUE,
        Float.NaN,
        -0.0,
        "name",
        AllFieldTypes.Mood.ANGRY,
        target,
        List.of("note"));
  }

  @ParameterizedTest
  @EnumSource
  void everyFieldTypeIsPreservedAcrossTableMoves(ExecutionMode mode) {
    Entity adjacent = world.spawn().add(AllFieldTypes.class);
    AllFieldTypes value = createExtremeValues(spawnAt(1));
    Grid grid = new Grid(new int[][] {{1}}, Map.of("a", List.of(1)));
    Entity entity = world.spawn();
    mode.run(
        world,
        () -> {
          entity.set(value);
          adjacent.despawn();
          entity.set(grid).add(Position.class);
        });
    getPositionedQuery().setAll(new Frozen());
    world.compact();
    assertThat(entity.get(AllFieldTypes.class)).isEqualTo(value);
    assertThat(entity.get(Grid.class)).isEqualTo(grid);
  }

  @ParameterizedTest
  @EnumSource
  void aReusedRowGetsTheBuiltInDefaults(ExecutionMode mode) {
    Entity entity = world.spawn();
    mode.run(world, () -> entity.set(createExtremeValues(entity), new Position(1, 1)));
    entity.remove(AllFieldTypes.class, Position.class);
    mode.run(world, () -> entity.add(AllFieldTypes.class, Position.class));
    assertThat(entity.get(AllFieldTypes.class))
        .isEqualTo(
            new AllFieldTypes(
                false,
                (byte) 0,
                (short) 0,
                '\0',
                0,
                0,
                0,
                0,
                "",
                AllFieldTypes.Mood.CALM,
                null,
                null))
        .isEqualTo(AllFieldTypesType.INSTANCE.defaults(world));
    assertThat(entity.get(Position.class)).isEqualTo(new Position(0, 0));
  }

  @Test
  void anEntityFieldReadsNullAfterItsTargetIsDespawned() {
    Entity leader = spawnAt(1);
    Entity follower = world.spawn(new Follows(leader));
    assertThat(FollowsView.of(follower).leader()).isEqualTo(leader);
    leader.despawn();
    spawnAt(2);
    assertThat(follower.get(Follows.class).leader()).isNull();
    assertThat(FollowsLookup.of(world).leader(follower)).isNull();
    assertThat(world.spawn(new Follows(leader)).get(Follows.class).leader()).isNull();
  }

  @ParameterizedTest
  @EnumSource
  void everyWriteInterfaceRejectsAnotherWorldsEntity(ExecutionMode mode) {
    try (World other = World.create()) {
      Entity foreign = other.spawn();
      Entity leader = world.spawn();
      Entity entity = spawnAt(1, new Follows(leader), createExtremeValues(leader));
      Follows invalid = new Follows(foreign);
      FollowsLookup lookup = FollowsLookup.of(world);
      List<ThrowingCallable> writes =
          List.of(
              () -> world.spawn(invalid),
              () -> world.spawn(Prefab.of(invalid)),
              () -> entity.set(invalid),
              () -> entity.set(new Position(9, 9), invalid),
              () -> leader.set(new Burning(1), invalid),
              () -> FollowsRef.of(entity).leader(foreign),
              () -> FollowsRef.of(entity).set(invalid),
              () -> lookup.leader(entity, foreign),
              () -> lookup.set(entity, foreign),
              () -> lookup.set(leader, foreign),
              () -> leader.add(FollowsType.INSTANCE, follows -> follows.leader(foreign)),
              () -> FollowsType.INSTANCE.fields().get(0).set(entity, foreign),
              () -> getPositionedQuery().setAll(new Position(9, 9), invalid),
              () -> entity.set(new ChildOf(foreign)),
              () -> entity.set(createExtremeValues(foreign)),
              () ->
                  FieldTypeTest_PackBundle.spawnMany(
                      world, 1, batch -> batch.follows().leader(0, foreign)));
      mode.run(world, () -> writes.forEach(write -> assertIllegalArgument(write, "another world")));
      assertThat(entity.get(Follows.class).leader()).isEqualTo(leader);
      assertThat(getX(entity)).isOne();
      assertThat(leader.components()).isEmpty();
      assertThat(world.count()).isEqualTo(2);
    }
  }

  @Test
  void embeddedRecordsMergeTheirFieldsAndDefaults() {
    Entity entity = world.spawn().add(UnitType.INSTANCE, unit -> unit.boxMaxY(9));
    UnitRef.of(entity).leader(entity);
    assertThat(entity.get(Unit.class))
        .isEqualTo(
            new Unit(
                new Health(100), new Follows(entity), new Bounds(new Vec2(1, 2), new Vec2(1, 9))));
    assertThat(UnitType.INSTANCE.fields())
        .extracting(ComponentField::name)
        .containsExactly("points", "leader", "boxMinX", "boxMinY", "boxMaxX", "boxMaxY");
    assertThat(entity.has(Health.class)).isFalse();
  }

  @Test
  void aNullEmbeddedRecordIsRejected() {
    Entity entity = world.spawn().add(Bounds.class);
    assertNullPointer(() -> entity.set(new Bounds(new Vec2(5, 5), null)), "Bounds", "high");
    assertThat(BoundsView.of(entity).minX()).isEqualTo(1);
  }

  @Test
  void identityIsTheClassAndKeysAreDisplayNames() {
    assertThat(world.spawn().add(AllFieldTypes.class, Grid.class).components())
        .extracting(type -> type.key())
        .containsExactly("size", "size");
    assertThat(FieldTypeTest_HighScoreType.INSTANCE.key()).isEqualTo("highScore");
    assertThat(FieldTypeTest_HighScoreType.INSTANCE.serialKey()).isEqualTo("game:score");
    assertThat(FieldTypeTest_LowScoreType.INSTANCE.serialKey()).isEqualTo("lowScore");
    assertThat(PositionType.INSTANCE.serialKey()).isNull();
    assertThat(AllFieldTypesType.INSTANCE.showInEditor()).isTrue();
    assertThat(PositionType.INSTANCE.showInEditor()).isFalse();
  }

  @Test
  void fieldMetadataCopiesAnyComponent() {
    Entity source = spawnAt(3, createExtremeValues(world.spawn()));
    Entity copy = world.spawn();
    for (ComponentType<?, ?> type : source.components()) {
      copy.add(type.type());
      type.fields().forEach(field -> field.set(copy, field.get(source)));
    }
    assertThat(copy.get(AllFieldTypes.class)).isEqualTo(source.get(AllFieldTypes.class));
    assertThat(getX(copy)).isEqualTo(3);
  }

  @Test
  void fieldMetadataRejectsAValueOfTheWrongType() {
    Entity entity = spawnAt(1);
    ComponentField field = PositionType.INSTANCE.fields().get(0);
    assertIllegalArgument(
        () -> field.set(entity, "far"), getDisplayName(entity), "Position.x", "float");
    assertIllegalArgument(() -> field.set(entity, null), "Position.x");
    assertIllegalState(() -> field.get(world.spawn()), "Position");
    assertThat(getX(entity)).isOne();
  }
}
