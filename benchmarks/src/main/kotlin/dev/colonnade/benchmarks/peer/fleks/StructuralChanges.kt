package dev.colonnade.benchmarks.peer.fleks

import com.github.quillraven.fleks.Entity
import dev.colonnade.benchmarks.workload.Inputs
import dev.colonnade.benchmarks.workload.ReversibleScenario

/** Creates entities, then removes each. */
class FleksSpawnDespawn(entityCount: Int) : FleksScenario(entityCount), ReversibleScenario {
  private val entities = Array(entityCount) { Entity.NONE }

  init {
    getBodyFamily()
  }

  override fun applyChange() {
    for (i in entities.indices) entities[i] = spawnBody(i, Inputs.getHp(i))
  }

  override fun revertChange() {
    for (entity in entities) world -= entity
  }

  override fun runOperation() = super<ReversibleScenario>.runOperation()

  override fun computeChecksum() = hashBodies()
}

/** Adds and removes a component with `configure`. */
class FleksAddRemove(entityCount: Int) : FleksScenario(entityCount), ReversibleScenario {
  private val burning = world.family { all(Position, Burning) }
  private val entities = Array(entityCount) { spawnBody(it, Inputs.getHp(it)) }

  override fun applyChange() = with(world) { for (entity in entities) entity.configure { it += Burning(Inputs.HEAT) } }

  override fun revertChange() = with(world) { for (entity in entities) entity.configure { it -= Burning } }

  override fun runOperation() = super<ReversibleScenario>.runOperation()

  override fun computeChecksum(): Long {
    var sum = 0L
    burning.forEach { sum += hashFields(it[Position].x, it[Position].y, it[Burning].heat) }
    return sum
  }
}

/** Moves, ages and replaces particles. */
class FleksParticles(entityCount: Int) : FleksScenario(entityCount, { listOf(MovementSystem(it)) }) {
  /** The movement system's family: every mover has health, and a second family adds update overhead. */
  private val particles = world.family { all(Position, Velocity) }
  private var spawnCount = entityCount

  init {
    repeat(entityCount) { spawnBody(it, Inputs.getHp(it)) }
  }

  override fun runOperation() {
    world.update(Inputs.DT)
    var despawnCount = 0
    particles.forEach {
      if (--it[Health].hp == 0) {
        it.remove()
        despawnCount++
      }
    }
    repeat(despawnCount) { spawnBody(spawnCount++, Inputs.MAX_HP) }
  }

  override fun computeChecksum() = hashBodies()
}
