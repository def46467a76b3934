package dev.colonnade.ecs.tests.component;

import static org.assertj.core.api.Assertions.assertThat;

import dev.colonnade.ecs.Entity;
import dev.colonnade.ecs.World;
import dev.colonnade.ecs.annotation.Changed;
import dev.colonnade.ecs.annotation.Module;
import dev.colonnade.ecs.annotation.OnAdd;
import dev.colonnade.ecs.annotation.Query;
import dev.colonnade.ecs.annotation.Run;
import dev.colonnade.ecs.tests.fixture.Frozen;
import dev.colonnade.ecs.tests.fixture.Position;
import dev.colonnade.ecs.tests.fixture.WorldTestBase;
import java.util.List;
import org.junit.jupiter.api.Test;

class SlotTest extends WorldTestBase {
  @Module
  static final class Wind {
    @Run
    void applyWind(Planar planar) {
      planar.x(planar.x() + planar.y());
    }

    @OnAdd(Frozen.class)
    void resetX(Planar planar) {
      planar.x(-1);
    }
  }

  @Query
  interface ChangedTransform {
    @Changed
    TransformView transform();
  }

  @Test
  void eachWorldSelectsItsProviderBeforeOrAfterTheImport() {
    try (World other = World.create()) {
      SlotTest_WindModule.importInto(world);
      world.provide(Planar.class, Transform.class);
      other.provide(Planar.class, Pin.class);
      SlotTest_WindModule.importInto(other);
      Entity entity = world.spawn(new Transform(0, 20, 10)).add(Pin.class);
      Entity otherEntity = other.spawn(new Transform(0, 20, 10)).add(Pin.class);
      world.update(1);
      other.update(1);
      assertThat(List.of(TransformView.of(entity).x(), PinView.of(entity).x()))
          .containsExactly(30f, 1f);
      assertThat(List.of(TransformView.of(otherEntity).x(), PinView.of(otherEntity).x()))
          .containsExactly(10f, 3f);
      assertThat(TransformView.of(entity.add(Frozen.class)).x()).isEqualTo(-1);
    }
  }

  @Test
  void refsAndQueryRowsImplementTheSlot() {
    world.provide(Planar.class, Transform.class);
    Planar planar = TransformRef.of(world.spawn(new Transform(0, 2, 1)));
    PlanarRowQuery.of(world).forEach(row -> row.planar().x(row.planar().x() * 5));
    assertThat(planar.x()).isEqualTo(5);
    PlanarRowQuery.of(world).single().planar().x(6);
    assertThat(planar.x()).isEqualTo(6);
  }

  @Test
  void aWriteThroughASlotIsAChange() {
    world.provide(Planar.class, Transform.class);
    world.spawn().add(Transform.class);
    SlotTest_ChangedTransformQuery changed = SlotTest_ChangedTransformQuery.of(world);
    changed.forEach(row -> {});
    assertThat(changed.count()).isZero();
    PlanarRowQuery.of(world).forEach(row -> row.planar().x(1));
    assertThat(changed.count()).isOne();
  }

  @Test
  void aSlotThrowsUntilItHasAProvider() {
    SlotTest_WindModule.importInto(world);
    Entity entity = world.spawn().add(Pin.class);
    assertIllegalState(() -> world.update(1), "applyWind", "Planar", "world.provide");
    assertIllegalState(
        () -> PlanarRowQuery.of(world).count(), "PlanarRow", "Planar", "world.provide");
    world.provide(Planar.class, Pin.class);
    world.update(1);
    assertThat(PinView.of(entity).x()).isEqualTo(3);
    assertThat(PlanarRowQuery.of(world).count()).isOne();
  }

  @Test
  void aSlotAcceptsExactlyOneProvider() {
    assertIllegalArgument(
        () -> world.provide(Planar.class, Position.class), "Position", "provides");
    world.provide(Planar.class, Pin.class);
    world.provide(Planar.class, Pin.class);
    assertIllegalState(() -> world.provide(Planar.class, Transform.class), "Pin", "Transform");
  }
}
