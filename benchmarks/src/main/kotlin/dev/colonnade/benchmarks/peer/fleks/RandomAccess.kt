package dev.colonnade.benchmarks.peer.fleks

import com.github.quillraven.fleks.collection.compareEntity
import dev.colonnade.benchmarks.workload.Digest
import dev.colonnade.benchmarks.workload.Inputs
import dev.colonnade.benchmarks.workload.SpriteDepths
import dev.colonnade.benchmarks.workload.WriteSequence

/** Reads through the entity. */
class FleksRandom(entityCount: Int) : FleksScenario(entityCount) {
  private val entities = Inputs.spawnShuffled(entityCount) { spawnMover(it) }.toTypedArray()
  private var total = 0

  override fun runOperation() {
    var sum = total
    with(world) {
      for (entity in entities) {
        val position = entity[Position]
        sum = Digest.accumulatePosition(sum, position.x, position.y)
      }
    }
    total = sum
  }

  override fun computeChecksum() = total.toLong()
}

/** Visits every entity and tests its dirty flag. */
class FleksChanged(entityCount: Int) : FleksScenario(entityCount) {
  private val flags = world.family { all(Flagged) }
  private val entities = Array(entityCount) { _ -> world.entity { it += Flagged() } }
  private val writes = WriteSequence(entityCount)
  private var total = 0L

  override fun runOperation() {
    repeat(WriteSequence.WRITES_PER_FRAME) {
      val index = writes.takeNextIndex()
      val flagged = with(world) { entities[index][Flagged] }
      flagged.value = index
      flagged.dirty = true
    }
    flags.forEach {
      val flagged = it[Flagged]
      if (flagged.dirty) {
        flagged.dirty = false
        total += flagged.value
      }
    }
  }

  override fun computeChecksum() = total
}

/** Sorts the family each frame, as an iterating system with a comparator does. */
class FleksSorted(entityCount: Int) : FleksScenario(entityCount) {
  private val spriteDepths = SpriteDepths(entityCount)
  private val writes = WriteSequence(entityCount)
  private val family = world.family { all(Position) }
  private val entities = Array(entityCount) { i -> world.entity { it += Position(0f, spriteDepths.getInitialDepth(i)) } }
  private val byDepth = compareEntity(world) { a, b -> a[Position].y.compareTo(b[Position].y) }
  private var total = 0

  override fun runOperation() {
    repeat(WriteSequence.WRITES_PER_FRAME) {
      val index = writes.takeNextIndex()
      with(world) { entities[index][Position].y = spriteDepths.generateMovedDepth(index) }
    }
    family.sort(byDepth)
    family.forEach {
      val position = it[Position]
      total = Digest.accumulatePosition(total, position.x, position.y)
    }
  }

  override fun computeChecksum() = total.toLong()
}
