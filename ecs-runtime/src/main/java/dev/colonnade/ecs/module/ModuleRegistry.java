package dev.colonnade.ecs.module;

import dev.colonnade.ecs.ComponentType;
import dev.colonnade.ecs.ModuleHandle;
import dev.colonnade.ecs.ObserverHandle;
import dev.colonnade.ecs.SystemHandle;
import dev.colonnade.ecs.scope.Scope;
import dev.colonnade.ecs.spi.ModuleFacts;
import dev.colonnade.ecs.state.StateRegistry;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** Imports a world's modules, and tracks which of them owns the current registration. */
public final class ModuleRegistry {
  private record RestoreCallback(ImportedModule<?> owner, Runnable task) {}

  private final Scope scope;
  final StateRegistry states;
  private final ImportedModule<?> rootModule;
  private final Map<Object, ImportedModule<?>> moduleByKey = new HashMap<>();

  /** In the order in which their imports began. Excludes the root module. */
  private final List<ImportedModule<?>> modules = new ArrayList<>();

  /** The imports in progress, outermost first. */
  private final List<ImportedModule<?>> importStack = new ArrayList<>();

  private final List<RestoreCallback> restoreCallbacks = new ArrayList<>();
  private final Runnable restoreTask = this::invokeRestoreCallbacks;

  public ModuleRegistry(Scope scope, StateRegistry states) {
    this.scope = scope;
    this.states = states;
    this.rootModule = new ImportedModule<>(scope, states, null, true, ModuleFacts.NONE);
  }

  /** Returns the module of the innermost import in progress, or else the root module. */
  ImportedModule<?> getCurrentModule() {
    return importStack.isEmpty() ? rootModule : importStack.get(importStack.size() - 1);
  }

  /** Returns the key of the innermost import in progress, or null. */
  public @Nullable Object getCurrentModuleKey() {
    return getCurrentModule().key;
  }

  public List<ImportedModule<?>> getModules() {
    return modules;
  }

  public boolean isImported(Object key) {
    return moduleByKey.containsKey(key);
  }

  /** Attributes a component to the import in progress, if there is one. */
  public void recordComponent(ComponentType<?, ?> component) {
    if (!importStack.isEmpty()) {
      getCurrentModule().components.add(component);
    }
  }

  @SuppressWarnings("unchecked")
  public <M> ModuleHandle<M> getModule(Class<M> type) {
    ImportedModule<?> module = moduleByKey.get(Objects.requireNonNull(type, "type"));
    if (module == null) {
      String name = type.getSimpleName();
      throw new IllegalStateException(
          "The module "
              + name
              + " is not imported. Call "
              + name
              + "Module.importInto(world, ...) first.");
    }
    return (ModuleHandle<M>) module;
  }

  /** Returns the existing handle if a module with an equal key is already imported. */
  @SuppressWarnings("unchecked")
  public <M> ModuleHandle<M> importModule(
      Object key,
      boolean enabled,
      ModuleFacts facts,
      Supplier<M> instanceFactory,
      Consumer<ModuleHandle<M>> registerMembers) {
    ImportedModule<?> existing = moduleByKey.get(Objects.requireNonNull(key, "key"));
    if (existing != null) {
      requireNoImportCycle(existing);
      return (ModuleHandle<M>) existing;
    }
    scope.requireMutable("import a module");
    ImportedModule<M> module = new ImportedModule<>(scope, states, key, enabled, facts);
    int moduleIndex = modules.size();
    moduleByKey.put(key, module);
    modules.add(module);
    importStack.add(module);
    try {
      module.setInstance(instanceFactory.get());
      registerMembers.accept(module);
    } catch (Throwable failure) {
      rollBackImports(moduleIndex);
      throw failure;
    } finally {
      importStack.remove(importStack.size() - 1);
    }
    return module;
  }

  private void requireNoImportCycle(ImportedModule<?> module) {
    int startIndex = importStack.indexOf(module);
    if (startIndex >= 0) {
      StringBuilder cycle = new StringBuilder();
      for (ImportedModule<?> importer : importStack.subList(startIndex, importStack.size())) {
        cycle.append(importer.name()).append(" -> ");
      }
      throw new IllegalStateException(
          "Modules import each other in a cycle: "
              + cycle
              + module.name()
              + ". Move their common dependencies into a separate module.");
    }
  }

  /** Removes the module at {@code startIndex} and the modules that its import imported. */
  private void rollBackImports(int startIndex) {
    while (modules.size() > startIndex) {
      ImportedModule<?> module = modules.remove(modules.size() - 1);
      module.systems.closeMembers();
      module.observers.closeMembers();
      moduleByKey.remove(module.key);
      restoreCallbacks.removeIf(callback -> callback.owner == module);
    }
  }

  public List<SystemHandle> getSystems() {
    return collectHandles(ModuleHandle::systems);
  }

  public List<ObserverHandle> getObservers() {
    return collectHandles(ModuleHandle::observers);
  }

  private <H> List<H> collectHandles(Function<ModuleHandle<?>, List<H>> getHandles) {
    List<H> handles = new ArrayList<>(getHandles.apply(rootModule));
    modules.forEach(module -> handles.addAll(getHandles.apply(module)));
    return List.copyOf(handles);
  }

  public void addRestoreCallback(Runnable work) {
    Objects.requireNonNull(work, "work");
    scope.requireMutable("register a restore callback");
    getCurrentModule().otherCallbackCount++;
    restoreCallbacks.add(new RestoreCallback(getCurrentModule(), work));
  }

  /**
   * Runs all callbacks in one scope, including those of disabled modules, whose state is stale too.
   */
  public void runRestoreCallbacks() {
    scope.run(restoreTask);
  }

  private void invokeRestoreCallbacks() {
    for (int index = 0; index < restoreCallbacks.size(); index++) {
      try {
        restoreCallbacks.get(index).task.run();
      } catch (Throwable failure) {
        scope.fail(failure);
      }
    }
  }
}
