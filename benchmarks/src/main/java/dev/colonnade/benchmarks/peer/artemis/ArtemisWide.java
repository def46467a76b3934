package dev.colonnade.benchmarks.peer.artemis;

import static com.artemis.Aspect.all;
import static dev.colonnade.benchmarks.workload.Inputs.DT;

import com.artemis.Component;
import com.artemis.ComponentMapper;
import dev.colonnade.benchmarks.workload.Digest;
import dev.colonnade.benchmarks.workload.Inputs;

/** Updates six of a component's twelve fields from the other six. */
public final class ArtemisWide extends ArtemisScenario {
  public static final class Wide extends Component {
    float speed;
    float distance;
    double power;
    double energy;
    int income;
    int gold;
    long experience;
    short level;
    byte team;
    char glyph;
    boolean active;
    boolean wasActive;
  }

  private final ComponentMapper<Wide> wides;

  public ArtemisWide(int entityCount) {
    addForEachSystem(all(Wide.class), this::updateEntity);
    createWorld();
    wides = world.getMapper(Wide.class);
    for (int i = 0; i < entityCount; i++) {
      Wide wide = wides.create(world.create());
      wide.speed = Inputs.getDx(i);
      wide.power = Inputs.getDy(i);
      wide.income = Inputs.getHp(i);
      wide.level = (short) i;
      wide.team = (byte) (i % 4);
      wide.active = i % 2 == 0;
    }
  }

  private void updateEntity(int entity) {
    Wide wide = wides.get(entity);
    wide.distance += wide.speed * DT;
    wide.energy += wide.power * DT;
    wide.gold += wide.income;
    wide.experience += wide.level;
    wide.glyph = (char) ('a' + wide.team);
    wide.wasActive = wide.active;
  }

  @Override
  public long computeChecksum() {
    return streamMatches(all(Wide.class))
        .mapToObj(wides::get)
        .mapToLong(wide ->
            Digest.hashFields(
                wide.distance,
                wide.energy,
                wide.gold,
                (double) wide.experience,
                wide.glyph,
                wide.wasActive ? 1 : 0))
        .sum();
  }
}
