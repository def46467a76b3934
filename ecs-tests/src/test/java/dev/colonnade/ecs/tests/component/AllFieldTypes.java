package dev.colonnade.ecs.tests.component;

import dev.colonnade.ecs.Entity;
import dev.colonnade.ecs.annotation.Component;
import java.util.List;

/** Has one field of each type that has a built-in default. */
@Component(key = "size", showInEditor = true)
record AllFieldTypes(
    boolean on,
    byte small,
    short medium,
    char letter,
    int count,
    long big,
    float ratio,
    double exact,
    String name,
    Mood mood,
    Entity friend,
    List<String> notes) {
  enum Mood {
    CALM,
    ANGRY {
      @Override
      public String toString() {
        return "grr";
      }
    }
  }
}
