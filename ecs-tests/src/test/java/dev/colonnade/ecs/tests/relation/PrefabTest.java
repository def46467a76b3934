package dev.colonnade.ecs.tests.relation;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.colonnade.ecs.ChildOf;
import dev.colonnade.ecs.Entity;
import dev.colonnade.ecs.Prefab;
import dev.colonnade.ecs.PrefabInstance;
import dev.colonnade.ecs.annotation.Component;
import dev.colonnade.ecs.tests.fixture.Body;
import dev.colonnade.ecs.tests.fixture.ExecutionMode;
import dev.colonnade.ecs.tests.fixture.Frozen;
import dev.colonnade.ecs.tests.fixture.Health;
import dev.colonnade.ecs.tests.fixture.Position;
import dev.colonnade.ecs.tests.fixture.ThrowingDefault;
import dev.colonnade.ecs.tests.fixture.WorldTestBase;
import java.util.concurrent.atomic.AtomicInteger;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;

class PrefabTest extends WorldTestBase {
  enum Part {
    GUN,
    ENGINE
  }

  private static final Prefab<String> GUN =
      Prefab.of(new Position(1, 0)).withChild("muzzle", Prefab.of(new Position(2, 0)));
  private static final Prefab<Part> SHIP =
      Prefab.keyedBy(Part.class)
          .with(new Position(0, 0))
          .with(Health.class)
          .withChild(Part.ENGINE, Prefab.of())
          .withChild(Part.GUN, GUN);

  @Component
  record Hangar(Prefab<Part> model) {
    Hangar() {
      this(SHIP);
    }
  }

  @ParameterizedTest
  @EnumSource
  void spawnsTheTreeWithOverridesOnTheRoot(ExecutionMode mode) {
    mode.run(
        world,
        () -> {
          PrefabInstance<Part> spawned = world.spawn(SHIP, new Position(5, 5), new Frozen());
          assertThat(spawned.root().children())
              .containsExactly(spawned.get(Part.ENGINE), spawned.get(Part.GUN));
          assertThat(spawned.root().get(Health.class).points()).isEqualTo(100);
          assertThat(spawned.get(Part.GUN).has(Frozen.class)).isFalse();
          assertThat(spawned.child(Part.GUN, GUN).get("muzzle").parent())
              .isEqualTo(spawned.get(Part.GUN));
        });
    assertThat(collectXValues()).containsExactlyInAnyOrder(5, 1, 2);
  }

  @Test
  void derivingDoesNotModifyTheOriginal() {
    Prefab<String> derived =
        GUN.with(new Position(9, 0)).withChild("muzzle", Prefab.of(new Position(8, 0)));
    world.spawn(derived);
    world.spawn(GUN);
    assertThat(collectXValues()).containsExactlyInAnyOrder(9, 8, 1, 2);
  }

  @Test
  void aSupplierIsCalledOncePerEntity() {
    AtomicInteger counter = new AtomicInteger();
    Prefab<String> numbered = Prefab.of().with(() -> new Position(counter.incrementAndGet(), 0));
    world.spawn(numbered.withChild("a", numbered).withChild("b", numbered));
    assertThat(collectXValues()).containsExactly(1, 2, 3);
  }

  @Test
  void aPrefabFieldKeepsItsNamesAndDefault() {
    Prefab<Part> model = PrefabTest_HangarView.of(world.spawn().add(Hangar.class)).model();
    assertThat(getX(world.spawn(model).get(Part.GUN))).isOne();
  }

  @Test
  void anUnknownChildErrorListsTheNames() {
    assertIllegalArgument(() -> world.spawn(GUN).get("nozzle"), "nozzle", "muzzle");
  }

  @Test
  void addCallbacksSeeTheWholeTree() {
    world
        .observer("logChildCount")
        .onAdd(Health.class, ship -> log.add("" + ship.children().size()));
    world.spawn(SHIP);
    assertLogged("2");
  }

  @ParameterizedTest
  @EnumSource
  void aFailingChildSpawnsNothing(ExecutionMode mode) {
    Prefab<String> throwing =
        GUN.with(new Body(1)).withChild("invalid", Prefab.of().with(ThrowingDefault.class));
    mode.run(
        world,
        () -> {
          assertThatThrownBy(() -> world.spawn(throwing)).hasMessage("no default");
          assertIllegalArgument(
              () -> world.spawn(GUN, new Frozen(), new Frozen()), "Frozen", "twice");
        });
    assertThat(world.count()).isZero();
    assertLogged();
  }

  @Test
  void anOverrideMayAttachTheRootAndSkipsTheDefaultConstructor() {
    Entity parent = world.spawn();
    Entity root =
        world
            .spawn(GUN.with(ThrowingDefault.class), new ChildOf(parent), new ThrowingDefault(1))
            .root();
    assertThat(parent.children()).containsExactly(root);
    parent.despawn();
    assertThat(world.count()).isZero();
  }
}
