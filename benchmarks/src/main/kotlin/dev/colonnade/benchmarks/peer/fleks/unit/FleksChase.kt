package dev.colonnade.benchmarks.peer.fleks.unit

import com.github.quillraven.fleks.Component
import com.github.quillraven.fleks.ComponentType
import com.github.quillraven.fleks.Entity
import dev.colonnade.benchmarks.peer.fleks.Position
import dev.colonnade.benchmarks.peer.fleks.Velocity
import dev.colonnade.benchmarks.workload.Inputs
import dev.colonnade.benchmarks.workload.Inputs.DT
import dev.colonnade.benchmarks.workload.Population

class Hunts(val prey: Entity) : Component<Hunts> {
  override fun type() = Hunts

  companion object : ComponentType<Hunts>()
}

/** Accelerates each unit towards the position of its prey. */
class FleksChase(population: Population) : FleksUnitScenario(population) {
  private val hunters = world.family { all(Position, Velocity, Hunts) }

  init {
    val preyIndexes = Inputs.createShuffledIndexes(units.size)
    with(world) { for (i in units.indices) units[i].configure { it += Hunts(units[preyIndexes[i]]) } }
  }

  override fun runOperation() =
    hunters.forEach {
      val target = it[Hunts].prey.getOrNull(Position)
      if (target != null) {
        val position = it[Position]
        val velocity = it[Velocity]
        velocity.dx += (target.x - position.x) * DT
        velocity.dy += (target.y - position.y) * DT
      }
    }
}
