package dev.colonnade.benchmarks.peer.artemis.feature;

import com.artemis.ComponentMapper;
import dev.colonnade.benchmarks.peer.Components.PeerComponent;
import dev.colonnade.benchmarks.peer.artemis.ArtemisScenario;
import dev.colonnade.benchmarks.workload.IndexKeys;
import java.util.HashMap;
import java.util.Map;
import java.util.Objects;

/** Changes keys, then finds each entity in a {@link HashMap} beside the world and reads its hp. */
@SuppressWarnings("NullAway.Init") // createWorld() injects the mappers.
public final class ArtemisIndex extends ArtemisScenario {
  public static final class NetId extends PeerComponent {
    int value = -1;
  }

  public static final class Name extends PeerComponent {
    String value = "";
  }

  ComponentMapper<NetId> netIds;
  ComponentMapper<Name> names;

  private final Map<Integer, Integer> entitiesByNetId = new HashMap<>();
  private final Map<String, Integer> entitiesByName = new HashMap<>();
  private final IndexKeys.KeyType keyType;
  private final IndexKeys keys;
  private final int[] entities;
  private int total;

  public ArtemisIndex(int entityCount, IndexKeys.KeyType keyType) {
    this.keyType = keyType;
    createWorld();
    keys = new IndexKeys(entityCount);
    entities = spawnBodies(entityCount);
    for (int i = 0; i < entityCount; i++) {
      writeKey(i);
    }
    world.process();
  }

  @Override
  public void runOperation() {
    for (int i = 0; i < keys.getChangeCount(); i++) {
      writeKey(keys.changeNextKey());
    }
    int hash = total;
    for (int i = 0; i < entities.length; i++) {
      hash = 31 * hash + healths.get(findByKey(keys.getLookupTarget(i))).hp;
    }
    total = hash;
  }

  private void writeKey(int index) {
    int entity = entities[index];
    if (keyType == IndexKeys.KeyType.INT) {
      NetId netId = netIds.create(entity);
      entitiesByNetId.remove(netId.value);
      netId.value = keys.getKey(index);
      entitiesByNetId.put(netId.value, entity);
    } else {
      Name name = names.create(entity);
      entitiesByName.remove(name.value);
      name.value = keys.getStringKey(index);
      entitiesByName.put(name.value, entity);
    }
  }

  private int findByKey(int index) {
    return Objects.requireNonNull(
        keyType == IndexKeys.KeyType.INT
            ? entitiesByNetId.get(keys.getKey(index))
            : entitiesByName.get(keys.getStringKey(index)));
  }

  @Override
  public long computeChecksum() {
    return total;
  }
}
