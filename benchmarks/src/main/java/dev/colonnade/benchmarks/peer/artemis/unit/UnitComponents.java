package dev.colonnade.benchmarks.peer.artemis.unit;

import dev.colonnade.benchmarks.peer.Components.PeerComponent;
import dev.colonnade.benchmarks.workload.Inputs;
import dev.colonnade.benchmarks.workload.Stance;
import dev.colonnade.benchmarks.workload.UnitInputs;

/** The pooled components that a unit has besides position, velocity and health. */
public final class UnitComponents {
  private UnitComponents() {}

  public static final class Stamina extends PeerComponent {
    float level;
    float recoveryRate;

    void initializeFields(int spawnIndex) {
      level = UnitInputs.getStaminaLevel(spawnIndex);
      recoveryRate = UnitInputs.getRecoveryRate(spawnIndex);
    }
  }

  public static final class Attack extends PeerComponent {
    int cooldown;
    short damage;
    float range;

    void initializeFields(int spawnIndex) {
      cooldown = UnitInputs.getCooldown(spawnIndex);
      damage = UnitInputs.getDamage(spawnIndex);
      range = UnitInputs.getRange(spawnIndex);
    }
  }

  public static final class Behavior extends PeerComponent {
    Stance stance = Stance.IDLE;
    float timer;
    boolean alert;

    void initializeFields(int spawnIndex) {
      stance = UnitInputs.getStance(spawnIndex);
      timer = UnitInputs.getTimer(spawnIndex);
      alert = UnitInputs.isAlert(spawnIndex);
    }
  }

  public static final class Progress extends PeerComponent {
    long experience;
    double pathLength;
    byte rank;

    void initializeFields(int spawnIndex) {
      experience = UnitInputs.getExperience(spawnIndex);
      pathLength = 0;
      rank = UnitInputs.getRank(spawnIndex);
    }
  }

  public static final class Profile extends PeerComponent {
    int index;
    String name = "";
    byte team;
    int maxHp;

    void initializeFields(int spawnIndex) {
      index = spawnIndex;
      name = Inputs.getLabel(spawnIndex);
      team = UnitInputs.getTeam(spawnIndex);
      maxHp = UnitInputs.getMaxHp(spawnIndex);
    }
  }
}
