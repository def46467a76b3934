package dev.colonnade.benchmarks.peer.fleks.unit

import dev.colonnade.benchmarks.peer.fleks.Health
import dev.colonnade.benchmarks.workload.Inputs
import dev.colonnade.benchmarks.workload.Population

/** A family loop that decrements hp, and replaces each unit whose hp reaches 0. */
class FleksRespawn(population: Population) : FleksUnitScenario(population) {
  private val family = world.family { all(Health, Profile) }

  override fun runOperation() =
    family.forEach {
      if (--it[Health].hp == 0) {
        spawnUnit(it[Profile].index, Inputs.MAX_HP)
        it.remove()
      }
    }
}
