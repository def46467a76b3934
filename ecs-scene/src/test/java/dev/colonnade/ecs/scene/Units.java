package dev.colonnade.ecs.scene;

import dev.colonnade.ecs.Codec;
import dev.colonnade.ecs.Entity;
import dev.colonnade.ecs.Prefab;
import dev.colonnade.ecs.World;
import dev.colonnade.ecs.annotation.Alias;
import dev.colonnade.ecs.annotation.Component;
import dev.colonnade.ecs.annotation.Relation;
import dev.colonnade.ecs.annotation.Saved;
import dev.colonnade.ecs.annotation.SavedWith;
import dev.colonnade.ecs.annotation.State;
import java.math.BigDecimal;
import java.math.BigInteger;
import java.time.Duration;
import java.time.Instant;
import java.util.Deque;
import java.util.EnumMap;
import java.util.EnumSet;
import java.util.List;
import java.util.NavigableMap;
import java.util.Optional;
import java.util.SequencedSet;
import java.util.Set;
import java.util.SortedSet;
import java.util.UUID;

/** The types of the version 2 tests. */
final class Units {
  enum Element {
    @Alias("FLAME")
    FIRE,
    ICE
  }

  sealed interface Behavior {}

  record Idle() implements Behavior {}

  sealed interface Moving extends Behavior {}

  @Alias("Hunting")
  record Chasing(Entity prey, int speed) implements Moving {}

  @Saved("flee")
  record Fleeing(Behavior afterwards) implements Moving {}

  @Saved
  @State
  sealed interface Screen {}

  record Menu() implements Screen {}

  record Playing(int level) implements Screen {}

  @Saved
  @Component
  record Life(int points, @Alias("limit") int max) {
    Life {
      if (points < 0) {
        throw new IllegalArgumentException("points is negative");
      }
    }

    Life() {
      this(1, 2);
    }
  }

  @Saved
  @Component
  record Weapon(int damage, Entity owner) {}

  @Saved
  @Component
  record Loot(List<String> items, Fixtures.Vec offset) {}

  @Saved
  @Component
  record Brain(Behavior behavior) {}

  @Saved
  @Component
  record Splits(Prefab<String> into) {}

  @Saved
  @Relation(multiple = true)
  record Wields(Entity item) {}

  @Saved
  @Component
  record Note(@SavedWith(BuilderCodec.class) StringBuilder text) {}

  @Saved
  @Component
  record Assorted(
      Set<String> tags,
      Set<Entity> allies,
      EnumSet<Element> immunities,
      EnumMap<Element, Integer> resistances,
      Deque<Behavior> plan,
      SortedSet<Integer> ranks,
      NavigableMap<String, Integer> scores,
      SequencedSet<String> visited,
      Optional<Entity> leader,
      Optional<String> title,
      UUID account,
      Duration cooldown,
      Instant created,
      BigInteger gold,
      BigDecimal price) {}

  static final class BuilderCodec implements Codec<StringBuilder> {
    @Override
    public Object encode(StringBuilder value) {
      return value.toString();
    }

    @Override
    public StringBuilder decode(Object data) {
      return new StringBuilder((String) data);
    }
  }

  private Units() {}

  static World createWorld() {
    World world = Fixtures.createWorld();
    world.register(
        Units_LifeType.INSTANCE,
        Units_WeaponType.INSTANCE,
        Units_LootType.INSTANCE,
        Units_BrainType.INSTANCE,
        Units_SplitsType.INSTANCE,
        Units_WieldsType.INSTANCE,
        Units_NoteType.INSTANCE,
        Units_AssortedType.INSTANCE,
        Units_ScreenType.INSTANCE);
    return world;
  }
}
