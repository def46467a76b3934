package dev.colonnade.benchmarks.peer.artemis;

import dev.colonnade.benchmarks.peer.Components.PeerComponent;

/** Components that only the Artemis scenarios use. */
public final class GameComponents {
  private GameComponents() {}

  /** The id of a parent or a target. */
  public static final class Link extends PeerComponent {
    int entity;
  }

  public static final class Mana extends PeerComponent {
    float value;
  }

  public static final class Shield extends PeerComponent {
    float charge;
  }

  public static final class Weapon extends PeerComponent {
    int cooldown;
  }

  public static final class Spin extends PeerComponent {
    float angle;
    float rate;
  }

  public static final class Sprite extends PeerComponent {
    int frame;
  }

  public static final class Lifetime extends PeerComponent {
    int frames;
  }

  public static final class Bounds extends PeerComponent {
    float left;
    float right;
  }

  public static final class Frozen extends PeerComponent {}

  public static final class Visible extends PeerComponent {}
}
