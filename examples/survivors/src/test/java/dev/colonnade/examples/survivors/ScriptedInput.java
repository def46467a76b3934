package dev.colonnade.examples.survivors;

import com.badlogic.gdx.math.MathUtils;
import dev.colonnade.examples.survivors.hero.Upgrade;
import dev.colonnade.examples.survivors.input.InputSource;
import dev.colonnade.examples.survivors.input.InputState;
import java.util.List;

/** Steers in a circle and cycles through the upgrades. */
final class ScriptedInput implements InputSource {
  private static final List<Upgrade> UPGRADES = List.of(Upgrade.values());

  @Override
  public InputState poll(int step) {
    float angle = step / 90f;
    Upgrade upgrade = UPGRADES.get(step % UPGRADES.size());
    return new InputState(MathUtils.cos(angle), MathUtils.sin(angle), upgrade);
  }
}
