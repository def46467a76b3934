package dev.colonnade.benchmarks.peer.artemis;

import static com.artemis.Aspect.all;

import com.artemis.Archetype;
import com.artemis.ComponentMapper;
import com.artemis.utils.IntBag;
import dev.colonnade.benchmarks.peer.Components.Offset;
import dev.colonnade.benchmarks.peer.artemis.GameComponents.Link;
import dev.colonnade.benchmarks.workload.Digest;
import dev.colonnade.benchmarks.workload.Inputs;
import dev.colonnade.benchmarks.workload.ReversibleScenario;
import java.util.List;

/** Builds ships of a hull and three guns from archetypes, then deletes every part. */
public final class ArtemisPrefabs extends ArtemisScenario implements ReversibleScenario {
  private static final int GUNS_PER_SHIP = 3;

  private final ComponentMapper<Offset> offsets;
  private final ComponentMapper<Link> parents;
  private final Archetype hull;
  private final Archetype gun;
  private final IntBag parts = new IntBag();
  private final int shipCount;

  public ArtemisPrefabs(int shipCount) {
    this.shipCount = shipCount;
    createWorld();
    getSubscription(all(Offset.class, Link.class));
    offsets = world.getMapper(Offset.class);
    parents = world.getMapper(Link.class);
    hull = createBodyArchetype();
    gun = createArchetype(List.of(Offset.class, Link.class));
  }

  @Override
  public void applyChange() {
    for (int i = 0; i < shipCount; i++) {
      int ship = spawnBody(hull, 0, Inputs.MAX_HP);
      positions.get(ship).initializeFields(i);
      parts.add(ship);
      for (int gunIndex = 0; gunIndex < GUNS_PER_SHIP; gunIndex++) {
        int child = world.create(gun);
        offsets.get(child).initializeFields(gunIndex);
        parents.get(child).entity = ship;
        parts.add(child);
      }
    }
    world.process();
  }

  @Override
  public void revertChange() {
    for (int i = 0; i < parts.size(); i++) {
      world.delete(parts.get(i));
    }
    parts.setSize(0);
    world.process();
  }

  @Override
  public void runOperation() {
    ReversibleScenario.super.runOperation();
  }

  @Override
  public long computeChecksum() {
    return hashBodies()
        + streamMatches(all(Offset.class, Link.class))
            .mapToLong(entity ->
                Digest.hashFields(
                    offsets.get(entity).x, positions.get(parents.get(entity).entity).x))
            .sum();
  }
}
