package dev.colonnade.benchmarks.peer.fleks.unit

import com.github.quillraven.fleks.Component
import com.github.quillraven.fleks.ComponentType
import dev.colonnade.benchmarks.peer.fleks.Health
import dev.colonnade.benchmarks.peer.fleks.Position
import dev.colonnade.benchmarks.peer.fleks.Velocity
import dev.colonnade.benchmarks.workload.EffectSchedule
import dev.colonnade.benchmarks.workload.Inputs.DT
import dev.colonnade.benchmarks.workload.Population
import dev.colonnade.benchmarks.workload.UnitInputs

abstract class Effect {
  var framesLeft = EffectSchedule.DURATION_FRAMES
}

class Poisoned : Effect(), Component<Poisoned> {
  override fun type() = Poisoned

  companion object : ComponentType<Poisoned>()
}

class Stunned : Effect(), Component<Stunned> {
  override fun type() = Stunned

  companion object : ComponentType<Stunned>()
}

class Hasted : Effect(), Component<Hasted> {
  override fun type() = Hasted

  companion object : ComponentType<Hasted>()
}

class Inspired : Effect(), Component<Inspired> {
  override fun type() = Inspired

  companion object : ComponentType<Inspired>()
}

/** Four timed effects as components. Stunned units do not move. */
class FleksEffects(population: Population) : FleksUnitScenario(population) {
  private val schedule = EffectSchedule(units.size)
  private val movers = world.family { all(Position, Velocity).none(Stunned) }
  private val poisoned = world.family { all(Poisoned, Health) }
  private val stunned = world.family { all(Stunned) }
  private val hasted = world.family { all(Hasted, Position, Velocity) }
  private val inspired = world.family { all(Inspired, Progress) }

  override fun runOperation() {
    addEffects()
    updatePositions()
    updatePoisoned()
    updateStunned()
    updateHasted()
    updateInspired()
  }

  private fun addEffects() =
    with(world) {
      repeat(schedule.effectsPerFrame) { i ->
        units[schedule.takeNextIndex()].configure {
          when (i % EffectSchedule.EFFECT_TYPE_COUNT) {
            0 -> it += Poisoned()
            1 -> it += Stunned()
            2 -> it += Hasted()
            else -> it += Inspired()
          }
        }
      }
    }

  private fun updatePositions() = movers.forEach { it[Position].updatePosition(it[Velocity], DT) }

  private fun updatePoisoned() =
    poisoned.forEach {
      val health = it[Health]
      health.hp = UnitInputs.applyDamage(health.hp, EffectSchedule.POISON_DAMAGE)
      if (--it[Poisoned].framesLeft == 0) it.configure { unit -> unit -= Poisoned }
    }

  private fun updateStunned() =
    stunned.forEach {
      if (--it[Stunned].framesLeft == 0) it.configure { unit -> unit -= Stunned }
    }

  private fun updateHasted() =
    hasted.forEach {
      it[Position].updatePosition(it[Velocity], DT)
      if (--it[Hasted].framesLeft == 0) it.configure { unit -> unit -= Hasted }
    }

  private fun updateInspired() =
    inspired.forEach {
      it[Progress].experience++
      if (--it[Inspired].framesLeft == 0) it.configure { unit -> unit -= Inspired }
    }
}
