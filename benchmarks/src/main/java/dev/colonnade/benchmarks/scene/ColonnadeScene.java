package dev.colonnade.benchmarks.scene;

import dev.colonnade.benchmarks.workload.Digest;
import dev.colonnade.benchmarks.workload.Inputs;
import dev.colonnade.benchmarks.workload.Scenario;
import dev.colonnade.ecs.Entity;
import dev.colonnade.ecs.World;
import dev.colonnade.ecs.annotation.Component;
import dev.colonnade.ecs.annotation.Saved;
import dev.colonnade.ecs.scene.Scenes;
import java.util.List;

/** Saves one world, and loads the scene into another, replacing its entities. */
public final class ColonnadeScene implements Scenario {
  @Saved
  @Component
  record Position(float x, float y) {}

  @Saved
  @Component
  record Velocity(float dx, float dy) {}

  @Saved
  @Component
  record Health(int hp) {}

  private final World source = World.create();
  private final World target = World.create();
  private final SceneBuffer buffer = new SceneBuffer();
  private List<Entity> loadedEntities = List.of();

  public ColonnadeScene(int entityCount) {
    for (int i = 0; i < entityCount; i++) {
      source.spawn(
          new Position(Inputs.getX(i), Inputs.getY(i)),
          new Velocity(Inputs.getDx(i), Inputs.getDy(i)),
          new Health(Inputs.getHp(i)));
    }
    target.register(
        ColonnadeScene_PositionType.INSTANCE,
        ColonnadeScene_VelocityType.INSTANCE,
        ColonnadeScene_HealthType.INSTANCE);
  }

  private void saveScene() {
    buffer.reset();
    Scenes.save(source, buffer);
  }

  private void loadScene() {
    loadedEntities = Scenes.replace(target, buffer.openInputStream());
  }

  @Override
  public void runOperation() {
    saveScene();
    loadScene();
  }

  @Override
  public List<Runnable> getSteps() {
    return List.of(this::saveScene, this::loadScene);
  }

  @Override
  public long computeChecksum() {
    long sum = buffer.hashTokens();
    for (Entity entity : loadedEntities) {
      Position position = entity.get(Position.class);
      Velocity velocity = entity.get(Velocity.class);
      int hp = entity.get(Health.class).hp();
      sum += Digest.hashFields(hp, position.x(), position.y(), velocity.dx(), velocity.dy());
    }
    return sum;
  }

  @Override
  public void close() {
    source.close();
    target.close();
  }
}
