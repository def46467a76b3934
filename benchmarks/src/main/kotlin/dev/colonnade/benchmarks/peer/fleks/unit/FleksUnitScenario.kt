package dev.colonnade.benchmarks.peer.fleks.unit

import com.github.quillraven.fleks.Entity
import dev.colonnade.benchmarks.peer.fleks.FleksScenario
import dev.colonnade.benchmarks.peer.fleks.Health
import dev.colonnade.benchmarks.peer.fleks.Position
import dev.colonnade.benchmarks.peer.fleks.Velocity
import dev.colonnade.benchmarks.workload.Inputs
import dev.colonnade.benchmarks.workload.Population

/** A Fleks world of units. Systems are inline family loops, which saves a call per entity. */
abstract class FleksUnitScenario(population: Population) : FleksScenario(population.unitCount()) {
  /** The units by spawn index. */
  protected val units = Array(population.unitCount()) { Entity.NONE }

  init {
    population.populateWorld({ units[it] = spawnUnit(it, Inputs.getHp(it)) }, { world -= units[it] }, {})
  }

  protected fun spawnUnit(index: Int, hp: Int) =
    world.entity {
      it += Position(index)
      it += Velocity(index)
      it += Health(hp)
      it += Stamina(index)
      it += Attack(index)
      it += Behavior(index)
      it += Progress(index)
      it += Profile(index)
    }

  override fun computeChecksum(): Long {
    var sum = 0L
    world.family { all(Profile) }.forEach {
      sum +=
        hashFields(
          it[Position].x,
          it[Position].y,
          it[Velocity].dx,
          it[Velocity].dy,
          it[Health].hp,
          it[Stamina].level,
          it[Stamina].recoveryRate,
          it[Attack].cooldown,
          it[Attack].damage,
          it[Attack].range,
          it[Behavior].stance.name.hashCode(),
          it[Behavior].timer,
          if (it[Behavior].alert) 1 else 0,
          it[Progress].experience,
          it[Progress].pathLength,
          it[Progress].rank,
          it[Profile].index,
          it[Profile].name.hashCode(),
          it[Profile].team,
          it[Profile].maxHp,
        )
    }
    return sum
  }
}
