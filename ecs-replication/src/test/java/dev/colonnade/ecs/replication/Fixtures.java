package dev.colonnade.ecs.replication;

import dev.colonnade.ecs.Entity;
import dev.colonnade.ecs.World;
import dev.colonnade.ecs.annotation.Component;
import dev.colonnade.ecs.annotation.Embedded;
import dev.colonnade.ecs.annotation.Indexed;
import dev.colonnade.ecs.annotation.Relation;
import dev.colonnade.ecs.annotation.Replicated;
import dev.colonnade.ecs.annotation.Saved;
import dev.colonnade.ecs.annotation.Transient;
import java.math.BigDecimal;
import java.math.BigInteger;
import java.time.Duration;
import java.time.Instant;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.EnumSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.TreeMap;
import java.util.UUID;

/** Replicated types of every kind. */
final class Fixtures {
  @Replicated
  @Saved
  @Component
  record Position(float x, float y) {}

  @Replicated
  @Saved
  @Component
  record Health(int points, @Transient int flashFrames) {
    Health {
      if (points < 0) {
        throw new IllegalArgumentException("points is negative");
      }
    }
  }

  @Replicated
  @Saved
  @Component
  record NetId(@Indexed(unique = true) int value) {}

  @Replicated
  @Saved
  @Component
  record Follows(Entity leader) {}

  @Replicated
  @Component
  record Escort(Entity leader) {
    Escort {
      Objects.requireNonNull(leader, "leader");
    }
  }

  @Replicated
  @Saved
  @Relation(cascade = true)
  record Owner(Entity owner) {}

  @Replicated
  @Saved
  @Relation(multiple = true)
  record Holds(Entity item, int count) {}

  @Replicated
  @Saved
  @Component(sparse = true)
  record Stunned(int framesLeft) {}

  @Replicated
  @Saved
  @Component
  record Bag(List<Entity> items, String label) {}

  @Replicated
  @Saved
  @Component(requires = Position.class)
  record Armed() {}

  @Replicated
  @Saved
  record Score(int points, Entity leader) {}

  @Replicated
  record Attack(Entity target, List<Node> plan) {}

  @Component
  record Local(int value) {}

  record Node(Node next) {}

  record Vec(double x, short y) {}

  record Ranged(@Embedded Vec center, @Transient int cache, char unit) {}

  @Replicated
  @Component
  record Bounds(
      @Embedded(prefix = "near") Ranged near,
      @Transient @Embedded(prefix = "old") Vec old,
      Vec far,
      boolean isOpen,
      byte layer,
      long mask) {}

  sealed interface Mood {}

  record Calm() implements Mood {}

  record Angry(Entity cause) implements Mood {}

  enum Color {
    RED,
    GREEN
  }

  @SuppressWarnings("ArrayRecordComponent")
  @Replicated
  @Component
  record Everything(
      Color color,
      Integer boxed,
      int[][] grid,
      Map<String, Mood> moods,
      Set<Color> colors,
      Deque<UUID> ids,
      Optional<Duration> delay,
      Instant start,
      BigDecimal price,
      BigInteger total) {}

  private Fixtures() {}

  static World createWorld() {
    World world = World.create();
    world.register(
        Fixtures_PositionType.INSTANCE,
        Fixtures_HealthType.INSTANCE,
        Fixtures_NetIdType.INSTANCE,
        Fixtures_FollowsType.INSTANCE,
        Fixtures_EscortType.INSTANCE,
        Fixtures_OwnerType.INSTANCE,
        Fixtures_HoldsType.INSTANCE,
        Fixtures_StunnedType.INSTANCE,
        Fixtures_BagType.INSTANCE,
        Fixtures_ArmedType.INSTANCE,
        Fixtures_ScoreType.INSTANCE,
        Fixtures_AttackType.INSTANCE,
        Fixtures_BoundsType.INSTANCE,
        Fixtures_EverythingType.INSTANCE);
    return world;
  }

  static Everything createEverything(Entity cause) {
    return new Everything(
        Color.GREEN,
        null,
        new int[][] {{1, -2}, null, {}},
        new TreeMap<>(Map.of("a\ud800", new Calm(), "\u4e16", new Angry(cause))),
        EnumSet.of(Color.RED),
        new ArrayDeque<>(List.of(new UUID(-1, 2))),
        Optional.of(Duration.ofMillis(-1500)),
        Instant.ofEpochSecond(9, 7),
        new BigDecimal("-12.50"),
        BigInteger.TEN.pow(40));
  }

  static Bounds createBounds() {
    return new Bounds(
        new Ranged(new Vec(0.5, (short) -3), 0, '\u20ac'),
        new Vec(0, (short) 0),
        null,
        true,
        (byte) -128,
        Long.MIN_VALUE);
  }
}
