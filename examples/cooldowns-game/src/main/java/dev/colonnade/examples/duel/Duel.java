package dev.colonnade.examples.duel;

import dev.colonnade.ecs.Entity;
import dev.colonnade.ecs.World;
import dev.colonnade.examples.cooldowns.Ability;
import dev.colonnade.examples.cooldowns.CooldownsModule;
import dev.colonnade.examples.cooldowns.Energy;
import java.util.function.Consumer;

/** Simulates a duel with a module imported from another jar. */
public final class Duel {
  private static final float MANA_PER_SECOND = 2;
  private static final float FRAME_SECONDS = 0.25f;

  private Duel() {}

  static void main() {
    runDuel(IO::println);
  }

  static void runDuel(Consumer<String> logger) {
    try (World world = World.create()) {
      initializeWorld(world, line -> logger.accept(world.time().elapsed() + " s: " + line));
      while (world.count() > 1) {
        world.update(FRAME_SECONDS);
      }
    }
  }

  static void initializeWorld(World world, Consumer<String> logger) {
    world.provide(Energy.class, Mana.class);
    CooldownsModule.importInto(world, MANA_PER_SECOND);
    CombatModule.importInto(world, logger);

    // Fire is limited by its mana, and Frost by its cooldown.
    Entity fire = world.spawn(new Mage("Fire", 30, 5), new Mana(10, 10), new Ability(5, 0.5f));
    Entity frost = world.spawn(new Mage("Frost", 30, 10), new Mana(10, 10), new Ability(2, 2));
    fire.set(new Opponent(frost));
    frost.set(new Opponent(fire));
  }
}
