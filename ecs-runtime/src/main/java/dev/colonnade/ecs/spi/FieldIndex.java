package dev.colonnade.ecs.spi;

import dev.colonnade.ecs.Entity;
import java.util.List;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/** Finds entities by the value of one indexed field, in the order in which they got that value. */
public interface FieldIndex {
  /** Returns the head of the entities with an integral key, for the methods below. */
  int findHead(long key);

  /** Returns the head of the entities with a reference key, for the methods below. */
  int findHead(Object key);

  @Nullable Entity getFirst(int head);

  List<Entity> getAll(int head);

  /** Runs {@code action} in a scope, for each entity that has the key when the call begins. */
  void forEach(int head, Consumer<? super Entity> action);
}
