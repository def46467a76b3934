package dev.colonnade.ecs.module;

import dev.colonnade.ecs.ComponentType;
import dev.colonnade.ecs.ModuleHandle;
import dev.colonnade.ecs.ObserverHandle;
import dev.colonnade.ecs.SystemHandle;
import dev.colonnade.ecs.schedule.StateCondition;
import dev.colonnade.ecs.scope.Scope;
import dev.colonnade.ecs.spi.ModuleFacts;
import dev.colonnade.ecs.state.StateRegistry;
import java.util.ArrayList;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Objects;
import java.util.Set;
import java.util.function.BooleanSupplier;
import org.jspecify.annotations.Nullable;

/** A module and its registrations. The root module has no key, and owns those outside an import. */
public final class ImportedModule<M> implements ModuleHandle<M> {
  final @Nullable Object key;
  final Set<ComponentType<?, ?>> components = new LinkedHashSet<>();
  final MemberTable<RegisteredSystem> systems;
  final MemberTable<RegisteredObserver> observers;

  /** The number of its restore callbacks and module conditions. */
  int otherCallbackCount;

  final List<BooleanSupplier> conditions = new ArrayList<>();
  final List<StateCondition> stateConditions = new ArrayList<>();
  private final StateRegistry states;

  private final Scope scope;
  private final String name;
  private final ModuleFacts facts;
  private @Nullable M instance;
  private boolean enabled;

  ImportedModule(
      Scope scope, StateRegistry states, @Nullable Object key, boolean enabled, ModuleFacts facts) {
    this.scope = scope;
    this.states = states;
    this.key = key;
    this.name =
        key == null
            ? "The world"
            : key instanceof Class<?> type ? type.getSimpleName() : key.toString();
    this.systems = new MemberTable<>(scope, name, "system");
    this.observers = new MemberTable<>(scope, name, "observer");
    this.enabled = enabled;
    this.facts = facts;
  }

  public ModuleFacts getFacts() {
    return facts;
  }

  /** False for a module that was imported through {@code world.importModule}. */
  @SuppressWarnings("ReferenceEquality") // An empty module's facts equal NONE.
  public boolean hasModuleClass() {
    return facts != ModuleFacts.NONE;
  }

  /**
   * Whether it registered a callback through the builder API. Such a callback may have captured the
   * instance, and would keep using it after {@link #setInstance}.
   */
  public boolean isCaptured() {
    return systems.getRegistrationCount() + observers.getRegistrationCount() + otherCallbackCount
        > facts.callbackCount();
  }

  @SuppressWarnings("unchecked")
  public void setInstance(Object replacement) {
    instance = (M) replacement;
    systems.forEachMember((_, system) -> system.bindModuleInstance());
  }

  String qualifyName(String memberName) {
    return key == null ? memberName : name + "." + memberName;
  }

  /** Unlike {@code Scope.requireMutable}, accepts a closed world. */
  void requireNotParallel(String operation) {
    if (scope.isParallel()) {
      scope.requireMutable(operation);
    }
  }

  @Override
  public String name() {
    return name;
  }

  @Override
  public M instance() {
    if (instance == null) {
      throw new IllegalStateException(
          "The module " + name + " is still being constructed. Use it from its @OnImport method.");
    }
    return instance;
  }

  @Override
  public void enable() {
    setEnabled(true);
  }

  @Override
  public void disable() {
    setEnabled(false);
  }

  @Override
  public void setEnabled(boolean enabled) {
    requireNotParallel("enable or disable a module");
    this.enabled = enabled;
    systems.forEachMember((_, member) -> member.refreshEnabledFlags());
    observers.forEachMember((_, member) -> member.refreshEnabledFlags());
    List.copyOf(observers.getMembers()).forEach(ModuleMember::commitEnabledFlags);
  }

  @Override
  public boolean isEnabled() {
    return enabled;
  }

  @Override
  public ModuleHandle<M> runIf(BooleanSupplier condition) {
    Objects.requireNonNull(condition, "condition");
    scope.requireMutable("add a condition to a module");
    systems.forEachMember((_, system) -> system.addCondition(conditions.size(), condition));
    conditions.add(condition);
    otherCallbackCount++;
    return this;
  }

  @Override
  public ModuleHandle<M> inState(Class<?>... stateTypes) {
    scope.requireMutable("add a condition to a module");
    StateCondition condition = createStateCondition(stateTypes);
    systems.forEachMember((_, system) -> system.addStateCondition(condition));
    stateConditions.add(condition);
    return this;
  }

  StateCondition createStateCondition(Class<?>[] stateTypes) {
    List<Class<?>> types = new ArrayList<>();
    for (Class<?> type : Objects.requireNonNull(stateTypes, "stateTypes")) {
      types.add(Objects.requireNonNull(type, "stateTypes[" + types.size() + "]"));
    }
    return new StateCondition(types, states.createCondition(types));
  }

  @Override
  public List<SystemHandle> systems() {
    return List.copyOf(systems.getMembers());
  }

  @Override
  public List<ObserverHandle> observers() {
    return List.copyOf(observers.getMembers());
  }

  @Override
  public List<ComponentType<?, ?>> components() {
    return List.copyOf(components);
  }

  @Override
  public SystemHandle system(String name) {
    return systems.getMember(name);
  }

  @Override
  public ObserverHandle observer(String name) {
    return observers.getMember(name);
  }

  @Override
  public String toString() {
    return "Module " + name + (enabled ? "" : " (disabled)");
  }
}
