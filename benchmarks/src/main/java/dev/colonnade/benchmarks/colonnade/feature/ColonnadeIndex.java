package dev.colonnade.benchmarks.colonnade.feature;

import dev.colonnade.benchmarks.colonnade.ColonnadeScenario;
import dev.colonnade.benchmarks.colonnade.component.HealthLookup;
import dev.colonnade.benchmarks.workload.IndexKeys;
import dev.colonnade.ecs.Entity;
import dev.colonnade.ecs.annotation.Component;
import dev.colonnade.ecs.annotation.Indexed;
import java.util.Objects;

/** Changes keys, then finds each entity through a unique indexed field and reads its hp. */
public final class ColonnadeIndex extends ColonnadeScenario {
  @Component
  record NetId(@Indexed(unique = true) int value) {}

  @Component
  record Name(@Indexed(unique = true) String value) {}

  private final ColonnadeIndex_NetIdLookup netIds = ColonnadeIndex_NetIdLookup.of(world);
  private final ColonnadeIndex_NameLookup names = ColonnadeIndex_NameLookup.of(world);
  private final HealthLookup healths = HealthLookup.of(world);
  private final IndexKeys.KeyType keyType;
  private final IndexKeys keys;
  private final Entity[] entities;
  private int total;

  public ColonnadeIndex(int entityCount, IndexKeys.KeyType keyType) {
    this.keyType = keyType;
    keys = new IndexKeys(entityCount);
    entities = spawnBodies(entityCount);
    for (int i = 0; i < entityCount; i++) {
      writeKey(i);
    }
  }

  @Override
  public void runOperation() {
    for (int i = 0; i < keys.getChangeCount(); i++) {
      writeKey(keys.changeNextKey());
    }
    int hash = total;
    for (int i = 0; i < entities.length; i++) {
      hash = 31 * hash + healths.hp(findByKey(keys.getLookupTarget(i)));
    }
    total = hash;
  }

  private void writeKey(int index) {
    if (keyType == IndexKeys.KeyType.INT) {
      entities[index].set(new NetId(keys.getKey(index)));
    } else {
      entities[index].set(new Name(keys.getStringKey(index)));
    }
  }

  private Entity findByKey(int index) {
    return Objects.requireNonNull(
        keyType == IndexKeys.KeyType.INT
            ? netIds.findByValue(keys.getKey(index))
            : names.findByValue(keys.getStringKey(index)));
  }

  @Override
  public long computeChecksum() {
    return total;
  }
}
