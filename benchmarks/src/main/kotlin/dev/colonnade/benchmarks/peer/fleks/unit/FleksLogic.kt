package dev.colonnade.benchmarks.peer.fleks.unit

import dev.colonnade.benchmarks.peer.fleks.Health
import dev.colonnade.benchmarks.peer.fleks.Position
import dev.colonnade.benchmarks.peer.fleks.Velocity
import dev.colonnade.benchmarks.workload.GameRules
import dev.colonnade.benchmarks.workload.Inputs
import dev.colonnade.benchmarks.workload.Inputs.DT
import dev.colonnade.benchmarks.workload.LogicSize
import dev.colonnade.benchmarks.workload.Population
import dev.colonnade.benchmarks.workload.Stance
import dev.colonnade.benchmarks.workload.UnitInputs

/** One family loop with branches over most of a unit's components. */
class FleksLogic(population: Population, private val size: LogicSize) : FleksUnitScenario(population) {
  private val family = world.family { all(Position, Velocity, Health, Stamina, Attack, Behavior, Progress, Profile) }

  override fun runOperation() =
    when (size) {
      LogicSize.SHORT -> runShortLogic(DT)
      LogicSize.MEDIUM -> runMediumLogic(DT)
      LogicSize.LONG -> runLongLogic(DT)
    }

  private fun runShortLogic(delta: Float) =
    family.forEach {
      val position = it[Position]
      val velocity = it[Velocity]
      val health = it[Health]
      val stamina = it[Stamina]
      val attack = it[Attack]
      val behavior = it[Behavior]
      val speed = if (stamina.level > 20 && health.hp > 25) (if (behavior.alert) 1.5f else 1f) else 0.5f
      position.x += velocity.dx * speed * delta
      position.y += velocity.dy * speed * delta
      if (if (velocity.dx < 0) position.x < 0 else position.x > UnitInputs.WORLD_SIZE) {
        velocity.dx = -velocity.dx
      }
      if (if (velocity.dy < 0) position.y < 0 else position.y > UnitInputs.WORLD_SIZE) {
        velocity.dy = -velocity.dy
      }
      val staminaRate = if (behavior.alert) -15f else stamina.recoveryRate
      stamina.level = Math.max(0f, Math.min(UnitInputs.MAX_STAMINA, stamina.level + staminaRate * delta))
      attack.cooldown -= 1
      if (attack.cooldown <= 0) {
        attack.cooldown = UnitInputs.COOLDOWN_FRAMES
        health.hp = if (health.hp > attack.damage) health.hp - attack.damage else Inputs.MAX_HP
        behavior.alert = health.hp < 50 || position.x < attack.range
      }
    }

  private fun runMediumLogic(delta: Float) =
    family.forEach {
      val position = it[Position]
      val velocity = it[Velocity]
      val health = it[Health]
      val stamina = it[Stamina]
      val attack = it[Attack]
      val behavior = it[Behavior]
      val progress = it[Progress]
      val offsetX = UnitInputs.WORLD_SIZE / 2 - position.x
      val offsetY = UnitInputs.WORLD_SIZE / 2 - position.y
      val distance = Math.sqrt((offsetX * offsetX + offsetY * offsetY).toDouble()).toFloat() + 1
      behavior.timer -= delta
      if (behavior.timer <= 0) {
        behavior.stance = if (health.hp < 30) Stance.FLEE else if (stamina.level < 40) Stance.IDLE else Stance.CHARGE
        behavior.timer = 1 + attack.damage / 8f
      }
      val thrust = if (behavior.stance == Stance.CHARGE) 40f else if (behavior.stance == Stance.FLEE) -20f else 5f
      velocity.dx = velocity.dx * 0.98f + offsetX / distance * thrust * delta + UnitInputs.WIND
      velocity.dy = velocity.dy * 0.98f + offsetY / distance * thrust * delta + UnitInputs.WIND
      position.x = GameRules.wrapCoordinate(position.x + velocity.dx * delta)
      position.y = GameRules.wrapCoordinate(position.y + velocity.dy * delta)
      progress.pathLength += (Math.abs(velocity.dx) + Math.abs(velocity.dy)) * delta
      if (behavior.stance == Stance.IDLE) {
        stamina.level = UnitInputs.recoverStamina(stamina.level, stamina.recoveryRate * delta)
      } else {
        stamina.level = Math.max(0f, stamina.level - 8 * delta)
      }
      if (attack.cooldown > 0) {
        attack.cooldown -= 1
      } else if (behavior.stance == Stance.FLEE) {
        attack.cooldown = 20
        health.hp = Math.min(Inputs.MAX_HP, health.hp + 10)
      } else if (distance < attack.range * 3) {
        attack.cooldown = UnitInputs.COOLDOWN_FRAMES
        health.hp = Math.max(1, health.hp - attack.damage)
        progress.experience += attack.damage
      }
    }

  private fun runLongLogic(delta: Float) =
    family.forEach {
      val position = it[Position]
      val velocity = it[Velocity]
      val health = it[Health]
      val stamina = it[Stamina]
      val attack = it[Attack]
      val behavior = it[Behavior]
      val progress = it[Progress]
      val profile = it[Profile]
      val offsetX = (if (profile.team.toInt() == 0) 250 else 750) - position.x
      val offsetY = 200 - position.y
      val distance = Math.sqrt((offsetX * offsetX + offsetY * offsetY).toDouble()).toFloat() + 1
      val inRange = distance < attack.range
      val wounded = health.hp * 3 < profile.maxHp
      var thrust = 0f
      behavior.timer -= delta
      when (behavior.stance) {
        Stance.IDLE -> {
          stamina.level = UnitInputs.recoverStamina(stamina.level, 4 * stamina.recoveryRate * delta)
          if (behavior.timer <= 0 && stamina.level > 60) {
            behavior.stance = Stance.CHARGE
            behavior.timer = 3f
            behavior.alert = true
          }
        }
        Stance.CHARGE -> {
          thrust = 40f + progress.rank
          stamina.level = Math.max(0f, stamina.level - 12 * delta)
          if (wounded) {
            behavior.stance = Stance.FLEE
            behavior.timer = 2f
          } else if (stamina.level < 10 || (behavior.timer <= 0 && !inRange)) {
            behavior.stance = Stance.IDLE
            behavior.timer = 1f
            behavior.alert = false
          }
        }
        Stance.FLEE -> {
          thrust = -25f
          if (behavior.timer <= 0) {
            health.hp = profile.maxHp
            behavior.stance = Stance.IDLE
            behavior.timer = 0.5f
            behavior.alert = false
          }
        }
      }
      velocity.dx = velocity.dx * 0.98f + offsetX / distance * thrust * delta + UnitInputs.WIND
      velocity.dy = velocity.dy * 0.98f + offsetY / distance * thrust * delta + UnitInputs.WIND
      var speed = Math.sqrt((velocity.dx * velocity.dx + velocity.dy * velocity.dy).toDouble()).toFloat()
      val maxSpeed = if (wounded) 10f else 20f + progress.rank
      if (speed > maxSpeed) {
        velocity.dx = velocity.dx * maxSpeed / speed
        velocity.dy = velocity.dy * maxSpeed / speed
        speed = maxSpeed
      }
      position.x += velocity.dx * delta
      position.y += velocity.dy * delta
      if (position.x < 0 || position.x > UnitInputs.WORLD_SIZE) {
        position.x = if (position.x < 0) 0f else UnitInputs.WORLD_SIZE
        velocity.dx = -velocity.dx
      }
      if (position.y < 0 || position.y > UnitInputs.WORLD_SIZE) {
        position.y = if (position.y < 0) 0f else UnitInputs.WORLD_SIZE
        velocity.dy = -velocity.dy
      }
      progress.pathLength += speed * delta
      if (attack.cooldown > 0) {
        attack.cooldown -= 1
      } else if (behavior.alert) {
        var dealtDamage = if (inRange) attack.damage * 2 else attack.damage.toInt()
        if (stamina.level < 30) {
          dealtDamage /= 2
        }
        attack.cooldown = UnitInputs.COOLDOWN_FRAMES - progress.rank
        health.hp = Math.max(1, health.hp - dealtDamage)
        progress.experience += dealtDamage + profile.name.length
      }
      if (progress.experience >= 100L * (progress.rank + 1)) {
        progress.experience = 0
        progress.rank = ((progress.rank + 1) % 10).toByte()
        attack.damage = (5 + progress.rank).toShort()
      }
    }
}
