package dev.colonnade.ecs.observer;

import dev.colonnade.ecs.ComponentType;
import dev.colonnade.ecs.query.Filter;
import dev.colonnade.ecs.spi.CallbackBody;
import dev.colonnade.ecs.spi.Signal;
import dev.colonnade.ecs.spi.Terms;
import dev.colonnade.ecs.storage.ComponentStorage;
import dev.colonnade.ecs.storage.EntityRecord;
import dev.colonnade.ecs.storage.Storage;
import org.jspecify.annotations.Nullable;

/** An observer or a hook: a callback with the signal and the terms that select its calls. */
public final class Observer {
  public final Signal.Kind kind;

  /** The signal's component, or null for an event or a match. */
  public final @Nullable ComponentStorage component;

  final String name;
  final Signal signal;
  final CallbackBody body;
  final boolean needsEntity;
  final boolean hasAnyOf;

  /** The qualified name of the component that declares the hook, or null for an observer. */
  final @Nullable String hookOwner;

  int registrationOrder;
  boolean isActive = true;

  /** True for the rest of a flush that it helped to make endless. */
  boolean isSuppressed;

  private final Storage storage;
  private final Terms terms;
  private @Nullable Filter filter;

  // The table that matched last, which is valid until table ids are reused.
  private int matchedTableId = EntityRecord.NONE;
  private int matchedResetCount;

  public Observer(
      Storage storage,
      String name,
      @Nullable String hookOwner,
      Signal signal,
      Terms terms,
      CallbackBody body) {
    ComponentType<?, ?> type = signal.component();
    this.storage = storage;
    this.name = name;
    this.hookOwner = hookOwner;
    this.signal = signal;
    this.kind = signal.kind();
    this.body = body;
    this.component = type == null ? null : storage.components.register(type);
    this.terms =
        component == null ? terms : terms.toBuilder().addWith(component.definition).build();
    this.needsEntity = this.terms.needsEntity();
    this.hasAnyOf = !terms.anyOf().isEmpty();
    Filter.registerComponents(storage.components, terms);
  }

  public boolean isMatchObserver() {
    return kind == Signal.Kind.MATCH || kind == Signal.Kind.UNMATCH;
  }

  /** Throws if a slot has no provider. */
  Filter getFilter() {
    if (filter == null) {
      // Adds and removes ignore Disabled, so that every add has its remove.
      boolean matchesDisabled =
          hookOwner != null || kind == Signal.Kind.ADD || kind == Signal.Kind.REMOVE;
      filter = new Filter(storage, name, terms, matchesDisabled);
    }
    return filter;
  }

  /** Whether {@link #getFilter} does not throw. */
  boolean isResolvable() {
    return filter != null || Filter.registerComponents(storage.components, terms);
  }

  /** True for every table while a slot has no provider, so that the call reports the slot. */
  boolean mayMatchTable(int tableId) {
    if (tableId == matchedTableId && matchedResetCount == storage.tables.getResetCount()) {
      return true;
    } else if (!isResolvable()) {
      return true;
    } else if (!getFilter().matchesTable(tableId)) {
      return false;
    }
    matchedTableId = tableId;
    matchedResetCount = storage.tables.getResetCount();
    return true;
  }

  /** Returns the kind and the name, for the note on an exception. */
  @Override
  public String toString() {
    return (hookOwner != null ? "the hook " : "the observer ") + name;
  }
}
