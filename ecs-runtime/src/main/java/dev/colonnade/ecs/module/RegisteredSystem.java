package dev.colonnade.ecs.module;

import dev.colonnade.ecs.SystemHandle;
import dev.colonnade.ecs.schedule.ScheduledSystem;
import dev.colonnade.ecs.schedule.Scheduler;
import dev.colonnade.ecs.schedule.StateCondition;
import dev.colonnade.ecs.schedule.SystemRegistry;
import dev.colonnade.ecs.spi.LoopBody;
import dev.colonnade.ecs.spi.SystemView;
import java.util.function.BooleanSupplier;
import org.jspecify.annotations.Nullable;

/** The handle of a system. */
public final class RegisteredSystem extends ModuleMember implements SystemHandle {
  private final SystemRegistry registry;
  private final Scheduler scheduler;
  private final ScheduledSystem system;

  /** Null for a system without a query. */
  private final @Nullable LoopBody loopBody;

  RegisteredSystem(
      ImportedModule<?> module,
      SystemRegistry registry,
      Scheduler scheduler,
      ScheduledSystem system,
      @Nullable LoopBody loopBody) {
    super(module, module.systems, system.getSpec().id().name());
    this.registry = registry;
    this.scheduler = scheduler;
    this.system = system;
    this.loopBody = loopBody;
  }

  public SystemView getView() {
    return system;
  }

  void addCondition(int index, BooleanSupplier condition) {
    registry.addCondition(system, index, condition);
  }

  void addStateCondition(StateCondition condition) {
    registry.addStateCondition(system, condition);
  }

  /** Makes a generated loop cache the module's current instance. */
  void bindModuleInstance() {
    if (loopBody != null) {
      loopBody.reloadModule();
    }
  }

  @Override
  void applyEnabledFlags(boolean memberEnabled, boolean moduleEnabled) {
    registry.setEnabled(system, memberEnabled, moduleEnabled);
  }

  @Override
  void unregister() {
    registry.removeSystem(system);
  }

  @Override
  public String phase() {
    return system.getSpec().phase();
  }

  @Override
  public void run(float seconds) {
    requireOpen("run");
    scheduler.runSystem(system, seconds);
  }

  @Override
  public long totalNanos() {
    return system.getTotalNanos();
  }
}
