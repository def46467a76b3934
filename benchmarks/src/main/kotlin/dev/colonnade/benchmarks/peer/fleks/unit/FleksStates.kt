package dev.colonnade.benchmarks.peer.fleks.unit

import com.github.quillraven.fleks.Component
import com.github.quillraven.fleks.ComponentType
import dev.colonnade.benchmarks.peer.fleks.Health
import dev.colonnade.benchmarks.peer.fleks.Position
import dev.colonnade.benchmarks.peer.fleks.Velocity
import dev.colonnade.benchmarks.workload.Inputs.DT
import dev.colonnade.benchmarks.workload.Population
import dev.colonnade.benchmarks.workload.UnitInputs

abstract class State(val seed: Int) {
  var framesLeft = UnitInputs.getStateFrames(seed)
}

class Idle(seed: Int) : State(seed), Component<Idle> {
  override fun type() = Idle

  companion object : ComponentType<Idle>()
}

class Walking(seed: Int) : State(seed), Component<Walking> {
  override fun type() = Walking

  companion object : ComponentType<Walking>()
}

class Fighting(seed: Int) : State(seed), Component<Fighting> {
  override fun type() = Fighting

  companion object : ComponentType<Fighting>()
}

/** A state machine with one component and one family for each state. */
class FleksStates(population: Population) : FleksUnitScenario(population) {
  private val idle = world.family { all(Idle, Stamina) }
  private val walking = world.family { all(Walking, Position, Velocity) }
  private val fighting = world.family { all(Fighting, Health, Attack) }

  init {
    for (i in units.indices) {
      val seed = UnitInputs.hashIndex(i)
      with(world) {
        units[i].configure {
          when (i % 3) {
            0 -> it += Idle(seed)
            1 -> it += Walking(seed)
            else -> it += Fighting(seed)
          }
        }
      }
    }
  }

  override fun runOperation() {
    updateIdle()
    updateWalking()
    updateFighting()
  }

  private fun updateIdle() =
    idle.forEach {
      val stamina = it[Stamina]
      stamina.level = UnitInputs.recoverStamina(stamina.level, stamina.recoveryRate * DT)
      val state = it[Idle]
      if (--state.framesLeft == 0) {
        it.configure { unit ->
          unit -= Idle
          unit += Walking(UnitInputs.advanceSeed(state.seed))
        }
      }
    }

  private fun updateWalking() =
    walking.forEach {
      it[Position].updatePosition(it[Velocity], DT)
      val state = it[Walking]
      if (--state.framesLeft == 0) {
        it.configure { unit ->
          unit -= Walking
          unit += Fighting(UnitInputs.advanceSeed(state.seed))
        }
      }
    }

  private fun updateFighting() =
    fighting.forEach {
      val health = it[Health]
      health.hp = UnitInputs.applyDamage(health.hp, it[Attack].damage.toInt())
      val state = it[Fighting]
      if (--state.framesLeft == 0) {
        it.configure { unit ->
          unit -= Fighting
          unit += Idle(UnitInputs.advanceSeed(state.seed))
        }
      }
    }
}
