package dev.colonnade.examples.duel;

import dev.colonnade.ecs.Entity;
import dev.colonnade.ecs.annotation.After;
import dev.colonnade.ecs.annotation.Module;
import dev.colonnade.ecs.annotation.OnEvent;
import dev.colonnade.ecs.annotation.Run;
import dev.colonnade.examples.cooldowns.Activate;
import dev.colonnade.examples.cooldowns.Activated;
import dev.colonnade.examples.cooldowns.Cooldowns;
import java.util.function.Consumer;

/** Mages request their ability in every frame, and each activation deals damage. */
@Module
final class Combat {
  private final Consumer<String> logger;

  Combat(Consumer<String> logger) {
    this.logger = logger;
  }

  @Run
  @After(
      value = {"rechargeEnergy", "decrementCooldown"},
      module = Cooldowns.class)
  void castSpell(Entity self, OpponentView opponent) {
    Entity target = opponent.target();
    if (target != null) {
      self.emit(new Activate(target));
    }
  }

  @OnEvent
  void applySpellDamage(Activated spell, MageView caster) {
    MageRef target = MageRef.of(spell.target());
    target.health(target.health() - caster.damage());
    logger.accept(caster.name() + " hits " + target.name() + " for " + caster.damage());
    if (target.health() <= 0) {
      logger.accept(caster.name() + " wins");
      spell.target().despawn();
    }
  }
}
