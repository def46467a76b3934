package dev.colonnade.benchmarks.peer.fleks

import com.github.quillraven.fleks.Component
import com.github.quillraven.fleks.ComponentType
import com.github.quillraven.fleks.Entity
import dev.colonnade.benchmarks.workload.Inputs

class Position(var x: Float, var y: Float) : Component<Position> {
  constructor(index: Int) : this(Inputs.getX(index), Inputs.getY(index))

  fun updatePosition(velocity: Velocity, delta: Float) {
    x += velocity.dx * delta
    y += velocity.dy * delta
  }

  override fun type() = Position

  companion object : ComponentType<Position>()
}

class Velocity(index: Int) : Component<Velocity> {
  var dx = Inputs.getDx(index)
  var dy = Inputs.getDy(index)

  override fun type() = Velocity

  companion object : ComponentType<Velocity>()
}

class Health(var hp: Int) : Component<Health> {
  override fun type() = Health

  companion object : ComponentType<Health>()
}

class Burning(val heat: Float) : Component<Burning> {
  override fun type() = Burning

  companion object : ComponentType<Burning>()
}

/** A parent, and the offset from it. */
class Attached(val parent: Entity, val x: Float, val y: Float) : Component<Attached> {
  override fun type() = Attached

  companion object : ComponentType<Attached>()
}

/** A value with a dirty flag, since Fleks does not detect changes. */
class Flagged(var value: Int = 0, var dirty: Boolean = false) : Component<Flagged> {
  override fun type() = Flagged

  companion object : ComponentType<Flagged>()
}
