package dev.colonnade.ecs.inspector.control;

import dev.colonnade.ecs.ModuleHandle;
import dev.colonnade.ecs.ObserverHandle;
import dev.colonnade.ecs.SystemHandle;
import dev.colonnade.ecs.World;
import dev.colonnade.ecs.inspector.access.RuntimeAccess;
import dev.colonnade.ecs.inspector.http.HttpException;
import dev.colonnade.ecs.spi.SystemView;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.IdentityHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** Assigns ids to modules, systems and observers, and switches them. World's thread only. */
public final class ScheduleRegistry {
  /**
   * {@code phase} is null for an observer, and {@code queryName} unless it is a system with a
   * query.
   */
  record MemberRow(
      int id, String name, boolean enabled, @Nullable String phase, @Nullable String queryName) {}

  /** A module or, if {@code id} is null, everything registered outside any module. */
  record ModuleRow(@Nullable Integer id, String name, boolean enabled, List<MemberRow> members) {}

  record TimedSystem(int id, SystemHandle handle) {}

  private final RuntimeAccess runtime;
  private final World world;

  /** An id is never reassigned, so a later registration cannot redirect a pending request. */
  private final IdentityHashMap<Object, Integer> idByHandle = new IdentityHashMap<>();

  private int nextId;

  private List<TimedSystem> listedSystems = List.of();
  private final Map<Long, Object> handleById = new HashMap<>();

  ScheduleRegistry(RuntimeAccess runtime) {
    this.runtime = runtime;
    world = runtime.getWorld();
  }

  List<ModuleRow> listModules() {
    handleById.clear();
    listedSystems =
        world.systems().stream().map(system -> new TimedSystem(assignId(system), system)).toList();
    Set<SystemHandle> ungroupedSystems = new LinkedHashSet<>(world.systems());
    Set<ObserverHandle> ungroupedObservers = new LinkedHashSet<>(world.observers());
    List<ModuleRow> modules = new ArrayList<>();
    for (ModuleHandle<?> module : world.modules()) {
      List<SystemHandle> systems = module.systems();
      List<ObserverHandle> observers = module.observers();
      systems.forEach(ungroupedSystems::remove);
      observers.forEach(ungroupedObservers::remove);
      modules.add(
          new ModuleRow(
              assignId(module),
              module.name(),
              module.isEnabled(),
              listMembers(systems, observers)));
    }
    if (!ungroupedSystems.isEmpty() || !ungroupedObservers.isEmpty()) {
      modules.add(
          new ModuleRow(
              null, "No module", true, listMembers(ungroupedSystems, ungroupedObservers)));
    }
    // Releases the handles that have been closed.
    idByHandle.values().removeIf(id -> !handleById.containsKey((long) id));
    return modules;
  }

  private List<MemberRow> listMembers(
      Iterable<SystemHandle> systems, Iterable<ObserverHandle> observers) {
    List<MemberRow> members = new ArrayList<>();
    for (SystemHandle system : systems) {
      SystemView view = runtime.getSystem(system);
      members.add(
          new MemberRow(
              assignId(system),
              system.name(),
              system.isEnabled(),
              system.phase(),
              view.hasQuery() ? view.getQualifiedName() : null));
    }
    for (ObserverHandle observer : observers) {
      members.add(
          new MemberRow(assignId(observer), observer.name(), observer.isEnabled(), null, null));
    }
    return members;
  }

  private int assignId(Object handle) {
    int id = idByHandle.computeIfAbsent(handle, _ -> nextId++);
    handleById.put((long) id, handle);
    return id;
  }

  /** Returns the systems of the latest {@link #listModules} call, as an immutable list. */
  List<TimedSystem> getListedSystems() {
    return listedSystems;
  }

  public void setEnabled(long id, boolean enabled) {
    switch (handleById.get(id)) {
      case SystemHandle system -> system.setEnabled(enabled);
      case ObserverHandle observer -> observer.setEnabled(enabled);
      case ModuleHandle<?> module -> module.setEnabled(enabled);
      case null, default ->
          throw new HttpException(
              HttpException.NOT_FOUND, "No module, system or observer has the id " + id + ".");
    }
  }
}
