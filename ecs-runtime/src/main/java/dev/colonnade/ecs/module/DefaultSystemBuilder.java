package dev.colonnade.ecs.module;

import static java.util.Objects.requireNonNull;

import dev.colonnade.ecs.EntityQuery;
import dev.colonnade.ecs.EventReader;
import dev.colonnade.ecs.SystemBuilder;
import dev.colonnade.ecs.SystemHandle;
import dev.colonnade.ecs.Time;
import dev.colonnade.ecs.annotation.Phase;
import dev.colonnade.ecs.event.EventBus;
import dev.colonnade.ecs.event.EventCursor;
import dev.colonnade.ecs.schedule.Clock;
import dev.colonnade.ecs.schedule.LoopKind;
import dev.colonnade.ecs.schedule.OrderConstraint;
import dev.colonnade.ecs.schedule.ScheduledSystem;
import dev.colonnade.ecs.schedule.Scheduler;
import dev.colonnade.ecs.schedule.StateCondition;
import dev.colonnade.ecs.schedule.SystemBody;
import dev.colonnade.ecs.schedule.SystemBodyFactory;
import dev.colonnade.ecs.schedule.SystemId;
import dev.colonnade.ecs.schedule.SystemRegistry;
import dev.colonnade.ecs.schedule.SystemSpec;
import dev.colonnade.ecs.spi.GeneratedQuery;
import dev.colonnade.ecs.spi.Loop;
import dev.colonnade.ecs.spi.LoopBody;
import dev.colonnade.ecs.spi.Terms;
import java.util.ArrayList;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import java.util.function.BooleanSupplier;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/** Collects a system's options, and registers it with the module that is being imported. */
public final class DefaultSystemBuilder implements SystemBuilder {
  private final ModuleRegistry modules;
  private final SystemRegistry registry;
  private final Scheduler scheduler;
  private final SystemBodyFactory bodyFactory;
  private final EventBus events;
  private final Time time;
  private final String name;
  private final List<OrderConstraint> constraints = new ArrayList<>();
  private final List<BooleanSupplier> conditions = new ArrayList<>();
  private final List<StateCondition> stateConditions = new ArrayList<>();
  private final Set<EventCursor<?>> eventReaders = new LinkedHashSet<>();
  private String phase = Phase.UPDATE;
  private float intervalSeconds;

  private boolean parallel;

  public DefaultSystemBuilder(
      ModuleRegistry modules,
      SystemRegistry registry,
      Scheduler scheduler,
      SystemBodyFactory bodyFactory,
      EventBus events,
      Time time,
      String name) {
    this.events = events;
    this.modules = modules;
    this.registry = registry;
    this.scheduler = scheduler;
    this.bodyFactory = bodyFactory;
    this.time = time;
    this.name = requireNonNull(name, "name");
  }

  @Override
  public SystemBuilder phase(String phase) {
    this.phase = requireNonNull(phase, "phase");
    return this;
  }

  @Override
  public SystemBuilder after(String system) {
    return addConstraint(true, requireNonNull(system, "system"), null);
  }

  @Override
  public SystemBuilder after(String system, Class<?> module) {
    return addConstraint(true, requireNonNull(system, "system"), requireNonNull(module, "module"));
  }

  @Override
  public SystemBuilder after(Class<?> module) {
    return addConstraint(true, null, requireNonNull(module, "module"));
  }

  @Override
  public SystemBuilder before(String system) {
    return addConstraint(false, requireNonNull(system, "system"), null);
  }

  @Override
  public SystemBuilder before(String system, Class<?> module) {
    return addConstraint(false, requireNonNull(system, "system"), requireNonNull(module, "module"));
  }

  @Override
  public SystemBuilder before(Class<?> module) {
    return addConstraint(false, null, requireNonNull(module, "module"));
  }

  private SystemBuilder addConstraint(
      boolean isAfter, @Nullable String systemName, @Nullable Class<?> module) {
    constraints.add(new OrderConstraint(isAfter, systemName, module));
    return this;
  }

  @Override
  public SystemBuilder every(float seconds) {
    intervalSeconds = Clock.requirePositive("every(seconds) of the system " + name, seconds);
    return this;
  }

  @Override
  public SystemBuilder runIf(BooleanSupplier condition) {
    conditions.add(requireNonNull(condition, "condition"));
    return this;
  }

  @Override
  public SystemBuilder inState(Class<?>... stateTypes) {
    stateConditions.add(modules.getCurrentModule().createStateCondition(stateTypes));
    return this;
  }

  @Override
  public SystemBuilder reads(EventReader<?> reader) {
    eventReaders.add(events.requireUnattached(requireNonNull(reader, "reader")));
    return this;
  }

  @Override
  public SystemBuilder parallel() {
    parallel = true;
    return this;
  }

  @Override
  public SystemHandle run(Runnable body) {
    requireNonNull(body, "body");
    if (parallel) {
      throw new IllegalArgumentException(
          "The system "
              + name
              + " has no query, so it cannot be parallel. Register it with forEach.");
    }
    return registerSystem(body::run, null);
  }

  @Override
  public SystemHandle run(Consumer<Time> body) {
    requireNonNull(body, "body");
    return run(() -> body.accept(time));
  }

  @Override
  public <R> SystemHandle forEach(EntityQuery<R> query, Consumer<? super R> body) {
    GeneratedQuery<R> generatedQuery = (GeneratedQuery<R>) requireNonNull(query, "query");
    requireNonNull(body, "body");
    return registerLoop(
        GeneratedQuery.getTerms(generatedQuery),
        LoopKind.QUERY_ROWS,
        new LoopBody() {
          @Override
          public void run(Loop loop) {
            GeneratedQuery.getLoops(generatedQuery).visitRows(loop, body);
          }
        });
  }

  /**
   * Registers a system whose {@code body} loops over the rows or tables that match {@code terms}.
   */
  public SystemHandle registerLoop(Terms terms, LoopKind kind, LoopBody body) {
    requireNonNull(terms, "terms");
    requireNonNull(body, "body");
    String qualifiedName = modules.getCurrentModule().qualifyName(name);
    return registerSystem(bodyFactory.createBody(qualifiedName, terms, kind, body, parallel), body);
  }

  private SystemHandle registerSystem(SystemBody body, @Nullable LoopBody loopBody) {
    if (intervalSeconds != 0 && phase.equals(Phase.START)) {
      throw new IllegalArgumentException(
          "The system "
              + name
              + " is in the phase "
              + phase
              + ", which runs once, so it cannot have an interval. Remove every(...), or change the phase.");
    }
    ImportedModule<?> module = modules.getCurrentModule();
    SystemSpec spec =
        new SystemSpec(
            new SystemId(module.key, name),
            module.qualifyName(name),
            phase,
            List.copyOf(constraints),
            intervalSeconds);
    eventReaders.forEach(events::requireUnattached);
    RegisteredSystem system =
        module.systems.addMember(
            name,
            () ->
                new RegisteredSystem(
                    module, registry, scheduler, addSystem(module, spec, body), loopBody));
    system.bindModuleInstance();
    return system;
  }

  private ScheduledSystem addSystem(ImportedModule<?> module, SystemSpec spec, SystemBody body) {
    ScheduledSystem system = registry.addSystem(spec, body);
    List<BooleanSupplier> allConditions = new ArrayList<>(module.conditions);
    allConditions.addAll(conditions);
    for (int index = 0; index < allConditions.size(); index++) {
      registry.addCondition(system, index, allConditions.get(index));
    }
    module.stateConditions.forEach(condition -> registry.addStateCondition(system, condition));
    stateConditions.forEach(condition -> registry.addStateCondition(system, condition));
    eventReaders.forEach(reader -> registry.addEventReader(system, reader));
    return system;
  }
}
