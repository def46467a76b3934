package game

import dev.colonnade.ecs.Time
import dev.colonnade.ecs.World
import dev.colonnade.ecs.annotation.Module
import dev.colonnade.ecs.annotation.Run
import dev.colonnade.ecs.annotation.Without

@Module
class Physics(private val gravity: Float) {
    @Run
    @Without(Frozen::class)
    fun fall(v: VelocityRef, time: Time) {
        v.dy(v.dy() - gravity * time.delta())
    }

    @Run
    fun move(p: PositionRef, v: VelocityView, time: Time) {
        p.x(p.x() + v.dx() * time.delta())
        p.y(p.y() + v.dy() * time.delta())
    }
}

fun main() {
    World.create().use { world ->
        PhysicsModule.importInto(world, 10f)
        val ball = world.spawn(Position(0f, 10f), Velocity(1f, 0f))
        world.update(0.5f)
        println(ball.get(Position::class.java))
    }
}
