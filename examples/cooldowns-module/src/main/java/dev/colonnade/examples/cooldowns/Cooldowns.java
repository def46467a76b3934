package dev.colonnade.examples.cooldowns;

import dev.colonnade.ecs.Entity;
import dev.colonnade.ecs.Time;
import dev.colonnade.ecs.annotation.Module;
import dev.colonnade.ecs.annotation.OnEvent;
import dev.colonnade.ecs.annotation.Run;
import dev.colonnade.ecs.annotation.Without;

/**
 * Emits {@link Activated} in response to {@link Activate} when the entity's {@link Ability} is
 * ready and its {@link Energy} covers the cost.
 */
@Module
public final class Cooldowns {
  private final float energyPerSecond;

  /** The parameters are the module's props, which {@code CooldownsModule.importInto} takes. */
  public Cooldowns(float energyPerSecond) {
    this.energyPerSecond = energyPerSecond;
  }

  @Run
  void rechargeEnergy(Energy pool, Time time) {
    pool.energy(Math.min(pool.capacity(), pool.energy() + energyPerSecond * time.delta()));
  }

  @Run
  void decrementCooldown(Entity self, CooldownRef cooldown, Time time) {
    cooldown.remaining(cooldown.remaining() - time.delta());
    if (cooldown.remaining() <= 0) {
      self.remove(Cooldown.class);
    }
  }

  @OnEvent
  @Without(Cooldown.class)
  void activateAbility(Activate request, Entity self, AbilityView ability, Energy pool) {
    if (pool.energy() >= ability.cost()) {
      pool.energy(pool.energy() - ability.cost());
      self.set(new Cooldown(ability.cooldown()));
      self.emit(new Activated(request.target()));
    }
  }
}
