package dev.colonnade.benchmarks.peer.fleks

import com.github.quillraven.fleks.IntervalSystem
import com.github.quillraven.fleks.World
import com.github.quillraven.fleks.configureWorld
import dev.colonnade.benchmarks.workload.Digest
import dev.colonnade.benchmarks.workload.Inputs
import dev.colonnade.benchmarks.workload.Scenario

/** The movement system. The family's inline loop saves an iterating system's call per entity. */
class MovementSystem(world: World) : IntervalSystem(world = world) {
  private val movers = world.family { all(Position, Velocity) }

  override fun onTick() {
    val delta = deltaTime
    movers.forEach {
      val position = it[Position]
      val velocity = it[Velocity]
      position.x += velocity.dx * delta
      position.y += velocity.dy * delta
    }
  }
}

/** A Fleks world with the given systems. */
abstract class FleksScenario(capacity: Int, createSystems: (World) -> List<IntervalSystem> = { listOf() }) :
  Scenario {
  protected val world =
    configureWorld(capacity) {}.also { newWorld -> createSystems(newWorld).forEach { newWorld += it } }

  protected fun spawnMover(index: Int) =
    world.entity {
      it += Position(index)
      it += Velocity(index)
    }

  protected fun spawnBody(index: Int, hp: Int) =
    world.entity {
      it += Position(index)
      it += Velocity(index)
      it += Health(hp)
    }

  protected fun hashFields(vararg fields: Number) = Digest.hashFields(*fields.map { it.toDouble() }.toDoubleArray())

  protected fun hashPositions(): Long {
    var sum = 0L
    world.family { all(Position) }.forEach { sum += hashFields(it[Position].x, it[Position].y) }
    return sum
  }

  protected fun getBodyFamily() = world.family { all(Position, Velocity, Health) }

  protected fun hashBodies(): Long {
    var sum = 0L
    getBodyFamily().forEach {
      sum += hashFields(it[Position].x, it[Position].y, it[Velocity].dx, it[Velocity].dy, it[Health].hp)
    }
    return sum
  }

  override fun runOperation() = world.update(Inputs.DT)
}
