package dev.colonnade.examples.survivors.hero;

/** An event that selects the weapon to upgrade. Ignored if {@link Progress#upgrades} is 0. */
public enum Upgrade {
  MISSILES,
  BLADES,
  PULSE
}
