package dev.colonnade.ecs.inspector;

import dev.colonnade.ecs.Entity;
import dev.colonnade.ecs.annotation.Component;
import dev.colonnade.ecs.annotation.Indexed;
import dev.colonnade.ecs.annotation.Relation;
import dev.colonnade.ecs.annotation.ShowInEditor;
import dev.colonnade.ecs.annotation.State;
import java.util.List;

/** The components of the tests. */
final class TestComponents {
  private TestComponents() {}

  enum Mood {
    CALM,
    ANGRY
  }

  @Component(showInEditor = true)
  record Name(String text) {}

  @Component(showInEditor = true)
  record Position(float x, float y) {}

  @Component(showInEditor = true, tracked = true)
  record Health(int points) {
    Health {
      if (points < 0) {
        throw new IllegalArgumentException("Health cannot be negative.");
      }
    }
  }

  @Component(showInEditor = true)
  record AllFieldTypes(
      boolean flag,
      byte byteValue,
      short shortValue,
      int count,
      long longValue,
      float floatValue,
      double doubleValue,
      char letter,
      String text,
      Mood mood,
      Entity target,
      List<Object> items) {}

  @Component(showInEditor = true)
  record Payload(Object value) {}

  @Relation(showInEditor = true, acyclic = true)
  record Follows(Entity leader) {}

  @Component(showInEditor = true)
  record Frozen() {}

  @Component
  record Owner(Entity entity) {}

  @Component
  record Secret(String name, long code) {}

  @Component(showInEditor = true, sparse = true, tracked = true)
  record Burning(float seconds, String cause) {}

  @ShowInEditor
  @Component
  record Badge(@Indexed(unique = true) int number) {}

  @Relation(showInEditor = true, multiple = true)
  record Holds(Entity item, int count, String note) {
    Holds {
      if (count < 1) {
        throw new IllegalArgumentException("count must be positive.");
      }
    }
  }

  @Relation(multiple = true)
  record Spies(Entity victim, String code) {}

  @Component(sparse = true)
  record Poisoned(String recipe) {}

  @ShowInEditor
  record Gravity(float strength, Mood mood) {
    Gravity {
      if (strength < 0) {
        throw new IllegalArgumentException("Gravity cannot be negative.");
      }
    }
  }

  @ShowInEditor
  static final class Score {
    final String player = "one";
    long points = 7;
  }

  record Credentials(String password) {}

  @ShowInEditor
  @State
  sealed interface Screen {}

  record Menu() implements Screen {}

  sealed interface InGame extends Screen {}

  record Playing(int level) implements InGame {}

  record Paused(int level, String reason) implements InGame {}

  @State
  sealed interface Session {}

  record SignedIn(String token) implements Session {}
}
