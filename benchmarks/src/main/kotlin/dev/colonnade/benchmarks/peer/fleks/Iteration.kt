package dev.colonnade.benchmarks.peer.fleks

import com.github.quillraven.fleks.Entity
import com.github.quillraven.fleks.IntervalSystem
import com.github.quillraven.fleks.entityTagOf
import dev.colonnade.benchmarks.workload.ClassCopies
import dev.colonnade.benchmarks.workload.Inputs
import dev.colonnade.benchmarks.workload.TreeLayout

/** One movement system, over entities that may carry tags. */
class FleksIterate(entityCount: Int, tableCount: Int) : FleksScenario(entityCount, { listOf(MovementSystem(it)) }) {
  init {
    val tags = List(Inputs.countTags(tableCount)) { entityTagOf() }
    for (i in 0 until entityCount) {
      val entity = spawnMover(i)
      for (tag in tags.indices) {
        if (Inputs.hasTag(i, tableCount, tag)) with(world) { entity.configure { it += tags[tag] } }
      }
    }
  }

  override fun computeChecksum() = hashPositions()
}

/** Many movement systems over one entity. */
class FleksManySystems(systemCount: Int) :
  FleksScenario(
    1,
    { world -> List(systemCount) { ClassCopies.instantiateCopy(MovementSystem::class.java, it, IntervalSystem::class.java, world) } },
  ) {
  init {
    spawnMover(0)
  }

  override fun computeChecksum() = hashPositions()
}

/** The compute-bound loop. Fleks is single-threaded. */
class FleksParallel(entityCount: Int) : FleksScenario(entityCount) {
  private val positions = world.family { all(Position) }

  init {
    repeat(entityCount) { spawnMover(it) }
  }

  override fun runOperation() =
    positions.forEach {
      val position = it[Position]
      position.x = Inputs.iterateSquareRoots(position.x, position.y)
    }

  override fun computeChecksum() = hashPositions()
}

/** A single pass, the best case: a parent's id is lower than its children's, so no sort is needed. */
class FleksHierarchy(entityCount: Int) : FleksScenario(entityCount, { listOf(MovementSystem(it)) }) {
  private val children = world.family { all(Position, Attached) }

  init {
    val nodes = ArrayList<Entity>()
    for (i in 0 until entityCount) {
      nodes += if (TreeLayout.isRoot(i)) spawnMover(i) else spawnChild(i, nodes[TreeLayout.getParentIndex(i)])
    }
  }

  private fun spawnChild(index: Int, parent: Entity) =
    world.entity {
      it += Position(index)
      it += Attached(parent, Inputs.getDx(index), Inputs.getDy(index))
    }

  override fun runOperation() {
    world.update(Inputs.DT)
    children.forEach {
      val attached = it[Attached]
      val parent = attached.parent[Position]
      val position = it[Position]
      position.x = parent.x + attached.x
      position.y = parent.y + attached.y
    }
  }

  override fun computeChecksum() = hashPositions()
}
