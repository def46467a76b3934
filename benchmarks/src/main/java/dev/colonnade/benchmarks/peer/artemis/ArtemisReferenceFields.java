package dev.colonnade.benchmarks.peer.artemis;

import static com.artemis.Aspect.all;

import com.artemis.Component;
import com.artemis.ComponentMapper;
import dev.colonnade.benchmarks.peer.Components.Health;
import dev.colonnade.benchmarks.workload.Inputs;

/** Reads a string field of each entity. */
public final class ArtemisReferenceFields extends ArtemisScenario {
  public static final class Label extends Component {
    String text = "";
  }

  private final ComponentMapper<Label> labels;

  public ArtemisReferenceFields(int entityCount) {
    addForEachSystem(all(Health.class, Label.class), this::addLabelLength);
    createWorld();
    labels = world.getMapper(Label.class);
    int[] entities = spawnBodies(entityCount);
    for (int i = 0; i < entityCount; i++) {
      labels.create(entities[i]).text = Inputs.getLabel(i);
    }
  }

  private void addLabelLength(int entity) {
    healths.get(entity).hp += labels.get(entity).text.length();
  }

  @Override
  public long computeChecksum() {
    return hashBodies();
  }
}
