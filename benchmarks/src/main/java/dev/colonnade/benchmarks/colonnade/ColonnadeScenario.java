package dev.colonnade.benchmarks.colonnade;

import static dev.colonnade.benchmarks.workload.Inputs.DT;

import dev.colonnade.benchmarks.colonnade.component.BodyBundle;
import dev.colonnade.benchmarks.colonnade.component.BodyRowQuery;
import dev.colonnade.benchmarks.colonnade.component.Health;
import dev.colonnade.benchmarks.colonnade.component.Marker;
import dev.colonnade.benchmarks.colonnade.component.Position;
import dev.colonnade.benchmarks.colonnade.component.PositionedQuery;
import dev.colonnade.benchmarks.colonnade.component.Velocity;
import dev.colonnade.benchmarks.workload.ClassCopies;
import dev.colonnade.benchmarks.workload.Digest;
import dev.colonnade.benchmarks.workload.Inputs;
import dev.colonnade.benchmarks.workload.Scenario;
import dev.colonnade.ecs.Entity;
import dev.colonnade.ecs.World;
import java.util.function.ToLongFunction;
import java.util.stream.IntStream;

/** A Colonnade world, with methods that populate and hash it. */
public abstract class ColonnadeScenario implements Scenario {
  protected final World world;

  protected ColonnadeScenario() {
    this(World.create());
  }

  protected ColonnadeScenario(World world) {
    this.world = world;
  }

  protected static Position createPosition(int index) {
    return new Position(Inputs.getX(index), Inputs.getY(index));
  }

  protected static Velocity createVelocity(int index) {
    return new Velocity(Inputs.getDx(index), Inputs.getDy(index));
  }

  static Class<? extends Record> loadMarkerType(int copyIndex) {
    return ClassCopies.loadCopy(Marker.class, copyIndex, Record.class);
  }

  /**
   * Writes the positions and velocities of the spawn indexes from {@code firstIndex} into new rows.
   */
  static void fillPositionsAndVelocities(BodyBundle.Batch batch, int firstIndex) {
    float[] x = batch.position().x();
    float[] y = batch.position().y();
    float[] dx = batch.velocity().dx();
    float[] dy = batch.velocity().dy();
    for (int row = 0, size = batch.size(); row < size; row++) {
      x[row] = Inputs.getX(firstIndex + row);
      y[row] = Inputs.getY(firstIndex + row);
      dx[row] = Inputs.getDx(firstIndex + row);
      dy[row] = Inputs.getDy(firstIndex + row);
    }
  }

  static void addTableTags(Entity entity, int index, int tableCount) {
    for (int tag = 0; tag < Inputs.countTags(tableCount); tag++) {
      if (Inputs.hasTag(index, tableCount, tag)) {
        entity.add(loadMarkerType(tag));
      }
    }
  }

  protected static <R> long sumRowHashes(Iterable<R> rows, ToLongFunction<R> rowHash) {
    long sum = 0;
    for (R row : rows) {
      sum += rowHash.applyAsLong(row);
    }
    return sum;
  }

  final Entity spawnMover(int index) {
    return world.spawn(createPosition(index), createVelocity(index));
  }

  final Entity spawnBody(int index, int hp) {
    return world.spawn(createPosition(index), createVelocity(index), new Health(hp));
  }

  protected final Entity[] spawnBodies(int entityCount) {
    return IntStream.range(0, entityCount)
        .mapToObj(i -> spawnBody(i, Inputs.getHp(i)))
        .toArray(Entity[]::new);
  }

  protected final long hashPositions() {
    return sumRowHashes(
        PositionedQuery.of(world),
        row -> Digest.hashFields(row.position().x(), row.position().y()));
  }

  protected final long hashBodies() {
    return sumRowHashes(
        BodyRowQuery.of(world),
        row ->
            Digest.hashFields(
                row.position().x(),
                row.position().y(),
                row.velocity().dx(),
                row.velocity().dy(),
                row.health().hp()));
  }

  @Override
  public void runOperation() {
    world.update(DT);
  }

  @Override
  public final void close() {
    world.close();
  }
}
