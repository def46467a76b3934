package game;

import dev.colonnade.ecs.Entity;
import dev.colonnade.ecs.World;
import dev.colonnade.ecs.annotation.Bundle;
import dev.colonnade.ecs.annotation.Component;
import dev.colonnade.ecs.annotation.Relation;

/** References no generated class, so the runtime has to load each one by reflection. */
public final class Lazy {
  static final class Body {
    @Component
    record Size(int width) {}
  }

  static final class Animal {
    static final class Limbs {
      @Component
      record Legs(int count) {}
    }
  }

  static final class Bundles {
    @Bundle
    record Crate(Mass mass, Body.Size dimensions) {}
  }

  static final class Relations {
    @Relation
    record Carries(Entity load) {}
  }

  public static void main(String[] args) {
    try (World world = World.create()) {
      Entity crate = world.spawn(new Bundles.Crate(new Mass(500), new Body.Size(3)));
      Entity mule = world.spawn(new Animal.Limbs.Legs(4), new Relations.Carries(crate));
      System.out.printf(
          "grams=%d width=%d legs=%d carriers=%d%n",
          crate.get(Mass.class).grams(),
          crate.get(Body.Size.class).width(),
          mule.get(Animal.Limbs.Legs.class).count(),
          crate.sources(Relations.Carries.class).size());
    }
  }
}
