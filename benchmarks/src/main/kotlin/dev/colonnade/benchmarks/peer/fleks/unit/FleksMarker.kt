package dev.colonnade.benchmarks.peer.fleks.unit

import com.github.quillraven.fleks.EntityTag
import dev.colonnade.benchmarks.workload.Population
import dev.colonnade.benchmarks.workload.ReversibleScenario

data object Selected : EntityTag()

/** Adds a tag to every second unit and removes it again. One family has the tag. */
class FleksMarker(population: Population) : FleksUnitScenario(population), ReversibleScenario {
  private val selection = world.family { all(Selected, Profile) }

  override fun applyChange() = with(world) { for (i in units.indices step 2) units[i].configure { it += Selected } }

  override fun revertChange() = with(world) { for (i in units.indices step 2) units[i].configure { it -= Selected } }

  override fun runOperation() = super<ReversibleScenario>.runOperation()

  override fun computeChecksum(): Long {
    var sum = super<FleksUnitScenario>.computeChecksum()
    selection.forEach { sum += hashFields(it[Profile].index) }
    return sum
  }
}
