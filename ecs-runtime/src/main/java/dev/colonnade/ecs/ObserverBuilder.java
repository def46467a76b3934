package dev.colonnade.ecs;

import java.util.function.BiConsumer;
import java.util.function.Consumer;

/** Describes an observer. An {@code on} call registers it, and throws if its name is taken. */
public interface ObserverBuilder {
  /** Only for entities with all of these components. */
  ObserverBuilder with(Class<?>... components);

  /** Only for entities with none of these components. */
  ObserverBuilder without(Class<?>... components);

  /** Only for entities with at least one of these components. */
  ObserverBuilder anyOf(Class<?>... components);

  /** After an entity gains the component. */
  ObserverHandle onAdd(Class<? extends Record> component, Consumer<Entity> body);

  /** As {@link #onAdd}, with the cause. */
  ObserverHandle onAddWithCause(
      Class<? extends Record> component, BiConsumer<Entity, AddCause> body);

  /** After {@code spawn} or {@code set} supplies a value. */
  ObserverHandle onSet(Class<? extends Record> component, Consumer<Entity> body);

  /** After {@code set} replaces a value, which it receives. */
  <T extends Record> ObserverHandle onReplace(
      Class<T> component, BiConsumer<Entity, ? super T> body);

  /** Before an entity loses the component. */
  ObserverHandle onRemove(Class<? extends Record> component, BiConsumer<Entity, RemoveCause> body);

  /** For an event of this class or a subclass that is emitted to an entity. */
  <E> ObserverHandle onEvent(Class<E> event, BiConsumer<Entity, ? super E> body);

  /** For an event of this class or a subclass that is emitted to an entity or to the world. */
  <E> ObserverHandle onEvent(Class<E> event, Consumer<? super E> body);

  /**
   * After an entity starts to match the filters, and for each entity that matches when this
   * observer is registered or enabled.
   */
  ObserverHandle onMatch(Consumer<Entity> body);

  /** As {@link #onMatch}, with the cause. */
  ObserverHandle onMatchWithCause(BiConsumer<Entity, AddCause> body);

  /**
   * Before an entity stops matching the filters, and for each entity that matches when this
   * observer is disabled.
   */
  ObserverHandle onUnmatch(Consumer<Entity> body);

  /** As {@link #onUnmatch}, with the cause. */
  ObserverHandle onUnmatchWithCause(BiConsumer<Entity, RemoveCause> body);

  /**
   * When a state enters {@code stateType}, with the new value. Throws if the builder has filters.
   */
  <S> ObserverHandle onEnter(Class<S> stateType, Consumer<? super S> body);

  /**
   * When a state exits {@code stateType}, with the old value. Throws if the builder has filters.
   */
  <S> ObserverHandle onExit(Class<S> stateType, Consumer<? super S> body);
}
