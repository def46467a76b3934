package dev.colonnade.ecs.module;

/** A system or observer. It runs while both it and its module are enabled, until it is closed. */
abstract class ModuleMember {
  private final ImportedModule<?> module;
  private final MemberTable<?> table;
  private final String name;
  private boolean enabled = true;
  private boolean closed;

  ModuleMember(ImportedModule<?> module, MemberTable<?> table, String name) {
    this.module = module;
    this.table = table;
    this.name = name;
  }

  /** Passes the enabled flags to the scheduler or the dispatcher. */
  abstract void applyEnabledFlags(boolean memberEnabled, boolean moduleEnabled);

  /** Called once all members that are switched together have their flags. It may run callbacks. */
  void commitEnabledFlags() {}

  /** Removes it from the scheduler or the dispatcher. Called at most once. */
  abstract void unregister();

  public final String name() {
    return name;
  }

  public final void enable() {
    setEnabled(true);
  }

  public final void disable() {
    setEnabled(false);
  }

  public final boolean isEnabled() {
    return enabled;
  }

  public final void setEnabled(boolean enabled) {
    module.requireNotParallel("enable or disable a system or observer");
    if (enabled) {
      requireOpen("enable");
    }
    if (!closed) {
      this.enabled = enabled;
      refreshEnabledFlags();
      commitEnabledFlags();
    }
  }

  public final void close() {
    module.requireNotParallel("close a system or observer");
    if (!closed) {
      closed = true;
      enabled = false;
      table.removeMember(name);
      unregister();
    }
  }

  final void requireOpen(String operation) {
    if (closed) {
      throw new IllegalStateException(
          "Cannot "
              + operation
              + " the "
              + table.memberKind
              + " "
              + this
              + ": it is closed. Register it again, or call disable() instead of close().");
    }
  }

  final void refreshEnabledFlags() {
    applyEnabledFlags(enabled, module.isEnabled());
  }

  @Override
  public final String toString() {
    return module.qualifyName(name);
  }
}
