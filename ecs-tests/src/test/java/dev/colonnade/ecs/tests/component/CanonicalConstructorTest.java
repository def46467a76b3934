package dev.colonnade.ecs.tests.component;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.colonnade.ecs.Entity;
import dev.colonnade.ecs.SystemHandle;
import dev.colonnade.ecs.annotation.Component;
import dev.colonnade.ecs.annotation.Embedded;
import dev.colonnade.ecs.annotation.Query;
import dev.colonnade.ecs.tests.fixture.ExecutionMode;
import dev.colonnade.ecs.tests.fixture.Position;
import dev.colonnade.ecs.tests.fixture.WorldTestBase;
import java.util.ArrayList;
import java.util.List;
import org.assertj.core.api.ThrowableAssert.ThrowingCallable;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;

/** No write interface bypasses a declared canonical constructor. */
class CanonicalConstructorTest extends WorldTestBase {
  @Component
  record Clamped(int points) {
    Clamped {
      points = Math.max(0, points);
    }
  }

  @Component
  record Range(int low, int high) {
    Range {
      if (low > high) {
        throw new ArithmeticException("low > high");
      }
    }
  }

  @Component
  record Wrapper(@Embedded Clamped clamped) {}

  @Query
  interface Rows {
    CanonicalConstructorTest_ClampedRef clamped();

    CanonicalConstructorTest_RangeRef range();
  }

  private CanonicalConstructorTest_RowsQuery getRows() {
    return CanonicalConstructorTest_RowsQuery.of(world);
  }

  @ParameterizedTest
  @EnumSource
  void everyWriteInterfaceStoresTheNormalizedValue(ExecutionMode mode) {
    Entity entity = world.spawn(new Clamped(7), new Range(0, 1));
    var lookup = CanonicalConstructorTest_ClampedLookup.of(world);
    SystemHandle system = world.system("write").forEach(getRows(), row -> row.clamped().points(-5));
    List<Runnable> writes =
        List.of(
            () -> CanonicalConstructorTest_ClampedRef.of(entity).points(-5),
            () -> getRows().forEach(row -> row.clamped().points(-5)),
            () -> getRows().iterator().next().clamped().points(-5),
            () -> getRows().single().clamped().points(-5),
            () -> lookup.points(entity, -5),
            () -> lookup.set(entity, -5),
            () -> CanonicalConstructorTest_ClampedType.INSTANCE.fields().getFirst().set(entity, -5),
            () -> lookup.set(entity.remove(Clamped.class), -5),
            () ->
                entity
                    .remove(Clamped.class)
                    .add(CanonicalConstructorTest_ClampedType.INSTANCE, ref -> ref.points(-5)));
    for (Runnable write : writes) {
      entity.set(new Clamped(7));
      mode.run(world, write);
      assertThat(lookup.points(entity)).as("write %d", writes.indexOf(write)).isZero();
    }
    entity.set(new Clamped(7));
    system.run(1);
    assertThat(lookup.points(entity)).isZero();
  }

  @ParameterizedTest
  @EnumSource
  void aRejectedWriteThrowsAtTheCallAndChangesNothing(ExecutionMode mode) {
    Entity entity = world.spawn(new Clamped(0), new Range(1, 3));
    Entity empty = world.spawn();
    var lookup = CanonicalConstructorTest_RangeLookup.of(world);
    List<ThrowingCallable> writes =
        List.of(
            () -> CanonicalConstructorTest_RangeRef.of(entity).low(4),
            () -> getRows().forEach(row -> row.range().high(0)),
            () -> lookup.low(entity, 4),
            () -> lookup.set(entity, 9, 8),
            () -> lookup.set(empty, 9, 8),
            () -> CanonicalConstructorTest_RangeType.INSTANCE.fields().getFirst().set(entity, 4),
            () -> empty.add(CanonicalConstructorTest_RangeType.INSTANCE, ref -> ref.low(4)));
    mode.run(
        world,
        () ->
            writes.forEach(
                write -> assertThatThrownBy(write).isExactlyInstanceOf(ArithmeticException.class)));
    assertThat(entity.get(Range.class)).isEqualTo(new Range(1, 3));
    assertThat(empty.components()).isEmpty();
  }

  @Test
  void aWriteOfAllFieldsIsValidatedOnce() {
    Entity entity = world.spawn(new Range(1, 3));
    CanonicalConstructorTest_RangeLookup.of(world).set(entity, 8, 9);
    assertThat(entity.get(Range.class)).isEqualTo(new Range(8, 9));
    CanonicalConstructorTest_RangeRef.of(entity).set(new Range(20, 30));
    assertThat(entity.get(Range.class)).isEqualTo(new Range(20, 30));
  }

  @Test
  void anEmbeddedRecordsConstructorAppliesToo() {
    Entity entity = world.spawn(new Wrapper(new Clamped(7)));
    assertThat(CanonicalConstructorTest_WrapperRef.of(entity).points(-5).points()).isZero();
  }

  @Test
  void aBatchWriteStoresTheNormalizedValue() {
    Entity entity = world.spawn(new Clamped(7), new Range(0, 1));
    getRows().forEachBatch(batch -> batch.clamped().points()[0] = -5);
    assertThat(CanonicalConstructorTest_ClampedView.of(entity).points()).isZero();
  }

  @Component
  record Escort(Entity leader, int gap) {
    Escort {
      gap = Math.max(0, gap);
    }
  }

  @Test
  void aWriteKeepsAReferenceToAnEntityWhoseDespawnIsPending() {
    Entity leader = spawnAt(1);
    Entity escort = world.spawn(new Escort(leader, 1));
    List<Escort> seen = new ArrayList<>();
    world
        .observer("readEscort")
        .onRemove(Position.class, (_, _) -> seen.add(escort.get(Escort.class)));
    world.defer(() -> {
      leader.despawn();
      CanonicalConstructorTest_EscortRef.of(escort).gap(-2);
    });
    assertThat(seen).containsExactly(new Escort(leader, 0));
  }
}
