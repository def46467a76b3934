package dev.colonnade.ecs.module;

import static java.util.Objects.requireNonNull;

import dev.colonnade.ecs.AddCause;
import dev.colonnade.ecs.Entity;
import dev.colonnade.ecs.ObserverBuilder;
import dev.colonnade.ecs.ObserverHandle;
import dev.colonnade.ecs.RemoveCause;
import dev.colonnade.ecs.observer.MatchActivator;
import dev.colonnade.ecs.observer.Observer;
import dev.colonnade.ecs.observer.ObserverRegistry;
import dev.colonnade.ecs.spi.CallbackBody;
import dev.colonnade.ecs.spi.ComponentDefinition;
import dev.colonnade.ecs.spi.Signal;
import dev.colonnade.ecs.spi.TermType;
import dev.colonnade.ecs.spi.Terms;
import dev.colonnade.ecs.storage.ComponentRegistry;
import dev.colonnade.ecs.storage.Storage;
import java.util.Arrays;
import java.util.function.BiConsumer;
import java.util.function.Consumer;

/** Collects an observer's filters, and registers it with the module that is being imported. */
public final class DefaultObserverBuilder implements ObserverBuilder {
  private final ModuleRegistry modules;
  private final Storage storage;
  private final ObserverRegistry registry;
  private final MatchActivator matchActivator;
  private final String name;
  private final Terms.Builder filters = new Terms.Builder();

  public DefaultObserverBuilder(
      ModuleRegistry modules,
      Storage storage,
      ObserverRegistry registry,
      MatchActivator matchActivator,
      String name) {
    this.matchActivator = matchActivator;
    this.modules = modules;
    this.storage = storage;
    this.registry = registry;
    this.name = requireNonNull(name, "name");
  }

  @Override
  public ObserverBuilder with(Class<?>... components) {
    filters.addWith(getDefinitions(components));
    return this;
  }

  @Override
  public ObserverBuilder without(Class<?>... components) {
    filters.addWithout(getDefinitions(components));
    return this;
  }

  @Override
  public ObserverBuilder anyOf(Class<?>... components) {
    filters.addAnyOf(getDefinitions(components));
    return this;
  }

  private static TermType[] getDefinitions(Class<?>[] components) {
    TermType[] types = new TermType[requireNonNull(components, "components").length];
    Arrays.setAll(types, index -> getDefinition(components[index], "components[" + index + "]"));
    return types;
  }

  private static ComponentDefinition<?, ?> getDefinition(Class<?> component, String parameterName) {
    return ComponentRegistry.getDefinition(requireNonNull(component, parameterName));
  }

  @Override
  public ObserverHandle onAdd(Class<? extends Record> component, Consumer<Entity> body) {
    requireNonNull(body, "body");
    return onAddWithCause(component, (entity, _) -> body.accept(entity));
  }

  @Override
  public ObserverHandle onAddWithCause(
      Class<? extends Record> component, BiConsumer<Entity, AddCause> body) {
    requireNonNull(body, "body");
    return registerEntityObserver(
        Signal.forComponent(Signal.Kind.ADD, getDefinition(component, "component")),
        (context, _) -> body.accept(context.getEntity(), context.getAddCause()));
  }

  @Override
  public ObserverHandle onSet(Class<? extends Record> component, Consumer<Entity> body) {
    requireNonNull(body, "body");
    return registerEntityObserver(
        Signal.forComponent(Signal.Kind.SET, getDefinition(component, "component")),
        (context, _) -> body.accept(context.getEntity()));
  }

  @Override
  public <T extends Record> ObserverHandle onReplace(
      Class<T> component, BiConsumer<Entity, ? super T> body) {
    requireNonNull(body, "body");
    return registerEntityObserver(
        Signal.forComponent(Signal.Kind.REPLACE, getDefinition(component, "component")),
        (context, payload) -> body.accept(context.getEntity(), component.cast(payload)));
  }

  @Override
  public ObserverHandle onRemove(
      Class<? extends Record> component, BiConsumer<Entity, RemoveCause> body) {
    requireNonNull(body, "body");
    return registerEntityObserver(
        Signal.forComponent(Signal.Kind.REMOVE, getDefinition(component, "component")),
        (context, _) -> body.accept(context.getEntity(), context.getRemoveCause()));
  }

  @Override
  public <E> ObserverHandle onEvent(Class<E> event, BiConsumer<Entity, ? super E> body) {
    requireNonNull(body, "body");
    return registerEntityObserver(
        Signal.forEvent(requireNonNull(event, "event")),
        (context, payload) -> body.accept(context.getEntity(), event.cast(payload)));
  }

  @Override
  public <E> ObserverHandle onEvent(Class<E> event, Consumer<? super E> body) {
    requireNonNull(body, "body");
    return register(
        Signal.forEvent(requireNonNull(event, "event")),
        filters.build(),
        (_, payload) -> body.accept(event.cast(payload)));
  }

  @Override
  public ObserverHandle onMatch(Consumer<Entity> body) {
    requireNonNull(body, "body");
    return onMatchWithCause((entity, _) -> body.accept(entity));
  }

  @Override
  public ObserverHandle onMatchWithCause(BiConsumer<Entity, AddCause> body) {
    requireNonNull(body, "body");
    return registerMatchObserver(
        Signal.Kind.MATCH, (context, _) -> body.accept(context.getEntity(), context.getAddCause()));
  }

  @Override
  public ObserverHandle onUnmatch(Consumer<Entity> body) {
    requireNonNull(body, "body");
    return onUnmatchWithCause((entity, _) -> body.accept(entity));
  }

  @Override
  public ObserverHandle onUnmatchWithCause(BiConsumer<Entity, RemoveCause> body) {
    requireNonNull(body, "body");
    return registerMatchObserver(
        Signal.Kind.UNMATCH,
        (context, _) -> body.accept(context.getEntity(), context.getRemoveCause()));
  }

  @Override
  public <S> ObserverHandle onEnter(Class<S> stateType, Consumer<? super S> body) {
    return registerStateObserver(Signal.Kind.ENTER, stateType, body);
  }

  @Override
  public <S> ObserverHandle onExit(Class<S> stateType, Consumer<? super S> body) {
    return registerStateObserver(Signal.Kind.EXIT, stateType, body);
  }

  private <S> ObserverHandle registerStateObserver(
      Signal.Kind kind, Class<S> stateType, Consumer<? super S> body) {
    requireNonNull(body, "body");
    Terms terms = filters.build();
    if (terms.needsEntity()) {
      throw new IllegalArgumentException(
          "The observer "
              + name
              + " is a state callback, so it has no entity for the filters "
              + terms
              + ". Remove them.");
    }
    return register(
        Signal.forState(kind, requireNonNull(stateType, "stateType")),
        terms,
        (_, payload) -> body.accept(stateType.cast(payload)));
  }

  /** If an initial match throws, the caller gets no handle, so the observer is closed. */
  private ObserverHandle registerMatchObserver(Signal.Kind kind, CallbackBody body) {
    ObserverHandle handle = registerEntityObserver(Signal.forMatch(kind), body);
    try {
      matchActivator.commitRequests();
    } catch (Throwable failure) {
      handle.close();
      throw failure;
    }
    return handle;
  }

  private ObserverHandle registerEntityObserver(Signal signal, CallbackBody body) {
    return register(signal, filters.addEntity().build(), body);
  }

  /** Registers an observer with {@code terms} in place of the builder's filters. */
  public ObserverHandle register(Signal signal, Terms terms, CallbackBody body) {
    requireNonNull(signal, "signal");
    requireNonNull(terms, "terms");
    requireNonNull(body, "body");
    if (signal.kind() == Signal.Kind.ENTER || signal.kind() == Signal.Kind.EXIT) {
      modules.states.registerType(requireNonNull(signal.event()));
    }
    ImportedModule<?> module = modules.getCurrentModule();
    return module.observers.addMember(
        name,
        () -> {
          Observer observer =
              new Observer(storage, module.qualifyName(name), null, signal, terms, body);
          return new RegisteredObserver(module, name, registry, matchActivator, observer);
        });
  }
}
