package dev.colonnade.benchmarks.arrays;

import static dev.colonnade.benchmarks.workload.Inputs.DT;

import dev.colonnade.benchmarks.workload.GameRules;
import dev.colonnade.benchmarks.workload.Inputs;
import dev.colonnade.benchmarks.workload.LogicSize;
import dev.colonnade.benchmarks.workload.Population;
import dev.colonnade.benchmarks.workload.Stance;
import dev.colonnade.benchmarks.workload.UnitInputs;

/** The logic bodies as loops over arrays. */
public final class ArraysLogic extends ArraysUnitScenario {
  private final LogicSize size;

  public ArraysLogic(Population population, LogicSize size) {
    super(population);
    this.size = size;
  }

  @Override
  public void runOperation() {
    switch (size) {
      case SHORT -> runShortLogic(DT);
      case MEDIUM -> runMediumLogic(DT);
      case LONG -> runLongLogic(DT);
    }
  }

  private void runShortLogic(float delta) {
    for (int i = 0; i < unitCount; i++) {
      float speed = staminaLevel[i] > 20 && hp[i] > 25 ? (alert[i] ? 1.5f : 1) : 0.5f;
      x[i] += dx[i] * speed * delta;
      y[i] += dy[i] * speed * delta;
      if (dx[i] < 0 ? x[i] < 0 : x[i] > UnitInputs.WORLD_SIZE) {
        dx[i] = -dx[i];
      }
      if (dy[i] < 0 ? y[i] < 0 : y[i] > UnitInputs.WORLD_SIZE) {
        dy[i] = -dy[i];
      }
      staminaLevel[i] =
          Math.max(
              0,
              Math.min(
                  UnitInputs.MAX_STAMINA,
                  staminaLevel[i] + (alert[i] ? -15 : recoveryRate[i]) * delta));
      cooldown[i] -= 1;
      if (cooldown[i] <= 0) {
        cooldown[i] = UnitInputs.COOLDOWN_FRAMES;
        hp[i] = hp[i] > damage[i] ? hp[i] - damage[i] : Inputs.MAX_HP;
        alert[i] = hp[i] < 50 || x[i] < range[i];
      }
    }
  }

  private void runMediumLogic(float delta) {
    for (int i = 0; i < unitCount; i++) {
      float offsetX = UnitInputs.WORLD_SIZE / 2 - x[i];
      float offsetY = UnitInputs.WORLD_SIZE / 2 - y[i];
      float distance = (float) Math.sqrt(offsetX * offsetX + offsetY * offsetY) + 1;
      timer[i] -= delta;
      if (timer[i] <= 0) {
        stance[i] = hp[i] < 30 ? Stance.FLEE : staminaLevel[i] < 40 ? Stance.IDLE : Stance.CHARGE;
        timer[i] = 1 + damage[i] / 8f;
      }
      float thrust = stance[i] == Stance.CHARGE ? 40 : stance[i] == Stance.FLEE ? -20 : 5;
      dx[i] = dx[i] * 0.98f + offsetX / distance * thrust * delta + UnitInputs.WIND;
      dy[i] = dy[i] * 0.98f + offsetY / distance * thrust * delta + UnitInputs.WIND;
      x[i] = GameRules.wrapCoordinate(x[i] + dx[i] * delta);
      y[i] = GameRules.wrapCoordinate(y[i] + dy[i] * delta);
      pathLength[i] += (Math.abs(dx[i]) + Math.abs(dy[i])) * delta;
      if (stance[i] == Stance.IDLE) {
        staminaLevel[i] = UnitInputs.recoverStamina(staminaLevel[i], recoveryRate[i] * delta);
      } else {
        staminaLevel[i] = Math.max(0, staminaLevel[i] - 8 * delta);
      }
      if (cooldown[i] > 0) {
        cooldown[i] -= 1;
      } else if (stance[i] == Stance.FLEE) {
        cooldown[i] = 20;
        hp[i] = Math.min(Inputs.MAX_HP, hp[i] + 10);
      } else if (distance < range[i] * 3) {
        cooldown[i] = UnitInputs.COOLDOWN_FRAMES;
        hp[i] = Math.max(1, hp[i] - damage[i]);
        experience[i] += damage[i];
      }
    }
  }

  private void runLongLogic(float delta) {
    for (int i = 0; i < unitCount; i++) {
      float offsetX = (team[i] == 0 ? 250 : 750) - x[i];
      float offsetY = 200 - y[i];
      float distance = (float) Math.sqrt(offsetX * offsetX + offsetY * offsetY) + 1;
      boolean inRange = distance < range[i];
      boolean wounded = hp[i] * 3 < maxHp[i];
      float thrust = 0;
      timer[i] -= delta;
      switch (stance[i]) {
        case IDLE -> {
          staminaLevel[i] = UnitInputs.recoverStamina(staminaLevel[i], 4 * recoveryRate[i] * delta);
          if (timer[i] <= 0 && staminaLevel[i] > 60) {
            stance[i] = Stance.CHARGE;
            timer[i] = 3;
            alert[i] = true;
          }
        }
        case CHARGE -> {
          thrust = 40 + rank[i];
          staminaLevel[i] = Math.max(0, staminaLevel[i] - 12 * delta);
          if (wounded) {
            stance[i] = Stance.FLEE;
            timer[i] = 2;
          } else if (staminaLevel[i] < 10 || (timer[i] <= 0 && !inRange)) {
            stance[i] = Stance.IDLE;
            timer[i] = 1;
            alert[i] = false;
          }
        }
        case FLEE -> {
          thrust = -25;
          if (timer[i] <= 0) {
            hp[i] = maxHp[i];
            stance[i] = Stance.IDLE;
            timer[i] = 0.5f;
            alert[i] = false;
          }
        }
      }
      dx[i] = dx[i] * 0.98f + offsetX / distance * thrust * delta + UnitInputs.WIND;
      dy[i] = dy[i] * 0.98f + offsetY / distance * thrust * delta + UnitInputs.WIND;
      float speed = (float) Math.sqrt(dx[i] * dx[i] + dy[i] * dy[i]);
      float maxSpeed = wounded ? 10 : 20 + rank[i];
      if (speed > maxSpeed) {
        dx[i] = dx[i] * maxSpeed / speed;
        dy[i] = dy[i] * maxSpeed / speed;
        speed = maxSpeed;
      }
      x[i] += dx[i] * delta;
      y[i] += dy[i] * delta;
      if (x[i] < 0 || x[i] > UnitInputs.WORLD_SIZE) {
        x[i] = x[i] < 0 ? 0 : UnitInputs.WORLD_SIZE;
        dx[i] = -dx[i];
      }
      if (y[i] < 0 || y[i] > UnitInputs.WORLD_SIZE) {
        y[i] = y[i] < 0 ? 0 : UnitInputs.WORLD_SIZE;
        dy[i] = -dy[i];
      }
      pathLength[i] += speed * delta;
      if (cooldown[i] > 0) {
        cooldown[i] -= 1;
      } else if (alert[i]) {
        int dealtDamage = inRange ? damage[i] * 2 : damage[i];
        if (staminaLevel[i] < 30) {
          dealtDamage /= 2;
        }
        cooldown[i] = UnitInputs.COOLDOWN_FRAMES - rank[i];
        hp[i] = Math.max(1, hp[i] - dealtDamage);
        experience[i] += dealtDamage + name[i].length();
      }
      if (experience[i] >= 100L * (rank[i] + 1)) {
        experience[i] = 0;
        rank[i] = (byte) ((rank[i] + 1) % 10);
        damage[i] = (short) (5 + rank[i]);
      }
    }
  }
}
