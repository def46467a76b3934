package dev.colonnade.ecs.tests.model;

import dev.colonnade.ecs.Entity;
import dev.colonnade.ecs.RemoveCause;
import dev.colonnade.ecs.annotation.Bundle;
import dev.colonnade.ecs.annotation.Component;
import dev.colonnade.ecs.annotation.Defaults;
import dev.colonnade.ecs.annotation.Indexed;
import dev.colonnade.ecs.annotation.Old;
import dev.colonnade.ecs.annotation.OnAdd;
import dev.colonnade.ecs.annotation.OnRemove;
import dev.colonnade.ecs.annotation.OnSet;
import dev.colonnade.ecs.annotation.Relation;
import dev.colonnade.ecs.annotation.Res;

/** The components and bundles that scripts use. {@link ComponentKind} describes them. */
final class Components {
  private Components() {}

  @Component
  record Plain(int value) {}

  @Component
  record Tag() {}

  @Component
  record Text(String text) {
    Text() {
      this("0");
    }
  }

  @Component(tracked = true)
  record Tracked(int value) {}

  /** Its default constructor throws while {@link ModelWorld#defaultsThrow} is set. */
  @Component
  record Fallible(int value) {
    @Defaults
    Fallible(Simulation simulation) {
      this(simulation.computeFallibleDefault());
    }
  }

  @Component(requires = {Tracked.class, Fallible.class})
  record Requiring(int value) {}

  @Component
  record Reference(Entity target, int value) {}

  @Relation
  record Link(Entity target, int value) {}

  @Component
  record HookedA(int value) {
    @OnAdd
    static void reportAdd(Entity self, HookedA value, @Res Simulation simulation) {
      simulation.handleCallback("HookedA.onAdd", self, value, null);
    }

    @OnSet
    static void reportReplace(Entity self, @Old HookedA old, @Res Simulation simulation) {
      simulation.handleCallback("HookedA.onReplace", self, old, null);
    }

    @OnRemove
    static void reportRemove(
        Entity self, HookedA value, RemoveCause cause, @Res Simulation simulation) {
      simulation.handleCallback("HookedA.onRemove", self, value, cause);
    }
  }

  @Component
  record HookedB(int value) {
    @OnAdd
    static void reportAdd(Entity self, HookedB value, @Res Simulation simulation) {
      simulation.handleCallback("HookedB.onAdd", self, value, null);
    }

    @OnSet
    static void reportReplace(Entity self, @Old HookedB old, @Res Simulation simulation) {
      simulation.handleCallback("HookedB.onReplace", self, old, null);
    }

    @OnRemove
    static void reportRemove(
        Entity self, HookedB value, RemoveCause cause, @Res Simulation simulation) {
      simulation.handleCallback("HookedB.onRemove", self, value, cause);
    }
  }

  @Component(sparse = true)
  record SparseHooked(int value) {
    @OnAdd
    static void reportAdd(Entity self, SparseHooked value, @Res Simulation simulation) {
      simulation.handleCallback("SparseHooked.onAdd", self, value, null);
    }

    @OnSet
    static void reportReplace(Entity self, @Old SparseHooked old, @Res Simulation simulation) {
      simulation.handleCallback("SparseHooked.onReplace", self, old, null);
    }

    @OnRemove
    static void reportRemove(
        Entity self, SparseHooked value, RemoveCause cause, @Res Simulation simulation) {
      simulation.handleCallback("SparseHooked.onRemove", self, value, cause);
    }
  }

  @Relation(sparse = true)
  record SparseLink(Entity target, int value) {}

  @Component(sparse = true, requires = Tag.class)
  record SparseTag() {}

  @Component(sparse = true, tracked = true)
  record SparseTracked(int value) {}

  @Relation(multiple = true)
  record Holds(Entity target, int value) {}

  @Component
  record Keyed(@Indexed int key) {}

  @Component
  record Unique(@Indexed(unique = true) int key) {}

  @Bundle
  record Pair(Plain plain, Tracked tracked) {}
}
