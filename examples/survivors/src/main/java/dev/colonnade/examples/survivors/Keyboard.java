package dev.colonnade.examples.survivors;

import com.badlogic.gdx.Input.Keys;
import com.badlogic.gdx.InputAdapter;
import dev.colonnade.examples.survivors.hero.Upgrade;
import dev.colonnade.examples.survivors.input.InputSource;
import dev.colonnade.examples.survivors.input.InputState;
import java.util.HashSet;
import java.util.Set;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/**
 * Converts key events into the {@link InputState} of each step, and forwards presses to {@code
 * onPress}.
 */
final class Keyboard extends InputAdapter implements InputSource {
  private final Set<Integer> pressedKeys = new HashSet<>();
  private final Consumer<Integer> onPress;

  /** Buffered until the next fixed step, because a frame may run none. */
  private @Nullable Upgrade pendingUpgrade;

  Keyboard(Consumer<Integer> onPress) {
    this.onPress = onPress;
  }

  @Override
  public boolean keyDown(int key) {
    pressedKeys.add(key);
    switch (key) {
      case Keys.NUM_1, Keys.NUMPAD_1 -> pendingUpgrade = Upgrade.MISSILES;
      case Keys.NUM_2, Keys.NUMPAD_2 -> pendingUpgrade = Upgrade.BLADES;
      case Keys.NUM_3, Keys.NUMPAD_3 -> pendingUpgrade = Upgrade.PULSE;
      default -> onPress.accept(key);
    }
    return true;
  }

  @Override
  public boolean keyUp(int key) {
    pressedKeys.remove(key);
    return true;
  }

  boolean isPressed(int key) {
    return pressedKeys.contains(key);
  }

  @Override
  public InputState poll(int step) {
    float x = readAxis(Keys.D, Keys.RIGHT) - readAxis(Keys.A, Keys.LEFT);
    float y = readAxis(Keys.W, Keys.UP) - readAxis(Keys.S, Keys.DOWN);
    InputState inputState = new InputState(x, y, pendingUpgrade);
    pendingUpgrade = null;
    return inputState;
  }

  private float readAxis(int key, int alternativeKey) {
    return isPressed(key) || isPressed(alternativeKey) ? 1 : 0;
  }
}
