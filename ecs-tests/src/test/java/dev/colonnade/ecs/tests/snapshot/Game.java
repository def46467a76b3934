package dev.colonnade.ecs.tests.snapshot;

import dev.colonnade.ecs.Entity;
import dev.colonnade.ecs.annotation.Added;
import dev.colonnade.ecs.annotation.Changed;
import dev.colonnade.ecs.annotation.Component;
import dev.colonnade.ecs.annotation.Embedded;
import dev.colonnade.ecs.annotation.Module;
import dev.colonnade.ecs.annotation.OnEvent;
import dev.colonnade.ecs.annotation.OnRemove;
import dev.colonnade.ecs.annotation.OnRestore;
import dev.colonnade.ecs.annotation.Query;
import dev.colonnade.ecs.annotation.Relation;
import dev.colonnade.ecs.annotation.Res;
import dev.colonnade.ecs.annotation.Run;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/** The components, resources and modules that the snapshot tests roll back. */
@SuppressWarnings("ArrayRecordComponent") // Snapshots must copy array fields.
final class Game {
  private Game() {}

  @Component(tracked = true)
  record Position(float x, float y) {}

  @Component
  record Health(int points) {}

  @Component
  record Frozen() {}

  @Component
  record Aim(Entity target) {}

  enum Team {
    RED,
    BLUE
  }

  record Extent(double width, long depth) {}

  @Component
  record Sheet(
      boolean flag,
      byte tiny,
      short small,
      char letter,
      String name,
      Team team,
      @Embedded Extent extent) {}

  @Relation
  record Targets(Entity target, int since) {}

  @Component
  record Grid(int[][] cells) {}

  record Item(String name, int[] charges) {}

  @Component
  record Inventory(List<Item> items, Map<String, List<Integer>> notes) {}

  /** Holds a value whose type is known only at run time. */
  @Component
  record Holder(Object value) {}

  sealed interface Action {}

  record Idle() implements Action {}

  record Walk(int speed) implements Action {}

  record Swim(int speed) implements Action {}

  record Sequence(Optional<Action> next) implements Action {}

  @Component
  record Behaviour(Action action) {}

  record Pair<A, B>(A first, B second) {}

  @Component
  record Nested(Pair<Pair<List<String>, Integer>, Integer> pairs) {}

  record Level(int number) {}

  /** Its parameters give the resources a generated description. */
  @Module
  static final class Director {
    @OnEvent
    void handleCue(Idle cue, @Res Action action, @Res Level level) {}
  }

  /** Its remove hook releases an external handle. */
  @Component
  record Body(int handle) {
    @OnRemove
    static void release(Game_BodyView body, @Res Space space) {
      space.freed.add(body.handle());
    }
  }

  static final class Space {
    final List<Integer> freed = new ArrayList<>();
  }

  static class Score {
    int points;

    Score(int points) {
      this.points = points;
    }

    Score copy() {
      return new Score(points);
    }

    void copyTo(Score other) {
      other.points = points;
    }
  }

  @Query
  interface Positioned {
    Entity entity();

    Game_PositionRef position();
  }

  @Query
  interface ChangedPosition {
    Entity entity();

    @Changed
    Game_PositionView position();
  }

  @Query
  interface AddedPosition {
    Entity entity();

    @Added
    Game_PositionView position();
  }

  @Module
  static final class Counter {
    int frames;

    @Run
    void count() {
      frames++;
    }

    Counter copy() {
      Counter copy = new Counter();
      copy.frames = frames;
      return copy;
    }
  }

  /** Logs restores and changed rows to a list outside the world. */
  @Module
  static final class ChangeLogger {
    private final List<String> log;

    ChangeLogger(List<String> log) {
      this.log = log;
    }

    @OnRestore
    void restored(Game_PositionedQuery positioned) {
      log.add("restored " + positioned.count());
    }

    @Run
    void moved(@Changed Game_PositionView position) {
      log.add("moved " + position.x());
    }
  }
}
