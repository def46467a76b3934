package dev.colonnade.ecs.command;

import dev.colonnade.ecs.AddCause;
import dev.colonnade.ecs.collection.IntList;
import dev.colonnade.ecs.query.QueryLoop;
import dev.colonnade.ecs.query.QueryState;
import dev.colonnade.ecs.scope.Scope;
import dev.colonnade.ecs.storage.ComponentRegistry;
import dev.colonnade.ecs.storage.ComponentStorage;
import dev.colonnade.ecs.storage.EntityIndex;
import dev.colonnade.ecs.storage.EntityRecord;
import dev.colonnade.ecs.storage.Storage;
import dev.colonnade.ecs.storage.Table;
import dev.colonnade.ecs.storage.ValueIndex;
import dev.colonnade.ecs.value.PrototypeCopier;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.LongConsumer;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** The calls that change every row of a query: by whole tables where that gives the same result. */
public final class QueryCommands {
  private final EntityIndex entities;
  private final ComponentRegistry components;
  private final Scope scope;
  private final Signatures signatures;
  private final TransitionCache transitions;
  private final ValuePreparer preparer;
  private final TransitionExecutor executor;
  private final EntityCommands commands;
  private final Despawner despawner;
  private final PrototypeCopier copier;

  /** The tables of the current call. No user code runs while they are in use. */
  private final List<Table> tables = new ArrayList<>();

  /** A stack of the entities that the current calls have yet to change. */
  private final IntList targets = new IntList();

  QueryCommands(
      Storage storage,
      Scope scope,
      Signatures signatures,
      TransitionCache transitions,
      ValuePreparer preparer,
      TransitionExecutor executor,
      EntityCommands commands,
      Despawner despawner,
      PrototypeCopier copier) {
    this.entities = storage.entities;
    this.components = storage.components;
    this.scope = scope;
    this.signatures = signatures;
    this.transitions = transitions;
    this.preparer = preparer;
    this.executor = executor;
    this.commands = commands;
    this.despawner = despawner;
    this.copier = copier;
  }

  public void setAll(QueryState query, Record[] arguments) {
    scope.requireMutable("set components");
    Signature signature = signatures.ofValues(Signature.Mode.SET, arguments);
    Record[] values = signatures.flatten(signature, arguments);
    boolean needsCopies = false;
    boolean isIndexed = false;
    for (Record value : values) {
      ComponentStorage component = components.get(value.getClass());
      preparer.checkStorable(component, value);
      needsCopies |= copier.needsCopy(component.definition);
      isIndexed |= component.isIndexed();
    }
    if (isIndexed) {
      validateRows(query, signature, values);
    }
    if (needsCopies) {
      setRows(query, signature, () -> copyValues(values));
    } else if (!tryChangeTables(query, signature, values)) {
      setRows(query, signature, () -> values);
    }
  }

  /** Creates the defaults of every row first, so that a constructor that throws changes no row. */
  private void setRows(QueryState query, Signature signature, Supplier<Record[]> values) {
    Map<Long, PreparedRow> preparedRows = new HashMap<>();
    Map<List<Object>, Long> holdersByKey = new HashMap<>();
    int start = pushTargets(query);
    scope.run(() -> {
      try {
        for (int index = start; index < targets.size(); index++) {
          long id = entities.getId(targets.get(index));
          Transition transition = commands.resolve(id, Signature.Mode.SET, signature);
          if (transition.inputs.defaulted.length != 0) {
            PreparedRow row =
                new PreparedRow(
                    transition, preparer.prepare(id, transition.inputs, null, values.get()));
            rejectDuplicateDefaults(id, row, holdersByKey);
            preparedRows.put(id, row);
          }
        }
        changeTargets(
            start,
            id -> {
              PreparedRow row = preparedRows.isEmpty() ? null : preparedRows.get(id);
              if (row != null
                  && row.transition == commands.resolve(id, Signature.Mode.SET, signature)) {
                // The callbacks of earlier rows may have despawned a target or taken a key.
                preparer.validate(id, row.transition.inputs, null, row.values, false);
                executor.execute(
                    row.transition, EntityRecord.toIndex(id), null, row.values, AddCause.ADDED);
              } else {
                commands.change(id, Signature.Mode.SET, signature, null, values.get());
              }
            });
      } finally {
        targets.resize(start);
      }
    });
  }

  /** Throws if a default has a unique key that {@code holdersByKey} has from an earlier row. */
  private static void rejectDuplicateDefaults(
      long id, PreparedRow row, Map<List<Object>, Long> holdersByKey) {
    for (int input : row.transition.inputs.defaulted) {
      Record value = TransitionInputs.getValue(null, row.values, input);
      for (ValueIndex index : row.transition.inputs.components[input].valueIndexes) {
        Object key = index.options.unique() ? index.getKey(value) : null;
        Long holderId = key == null ? null : holdersByKey.put(List.of(index, key), id);
        if (holderId != null) {
          throw IndexUpdater.createDuplicateException(id, index, value, holderId);
        }
      }
    }
  }

  private static final class PreparedRow {
    final Transition transition;
    final @Nullable Record @Nullable [] values;

    PreparedRow(Transition transition, @Nullable Record @Nullable [] values) {
      this.transition = transition;
      this.values = values;
    }
  }

  private Record[] copyValues(Record[] values) {
    Record[] copies = new Record[values.length];
    for (int position = 0; position < values.length; position++) {
      copies[position] =
          copier.copy(components.get(values[position].getClass()).definition, values[position]);
    }
    return copies;
  }

  /** A value that one row would reject must stop the call before any row is changed. */
  private void validateRows(QueryState query, Signature signature, Record[] values) {
    int start = pushTargets(query);
    try {
      for (int index = start; index < targets.size(); index++) {
        long id = entities.getId(targets.get(index));
        TransitionInputs inputs = commands.resolve(id, Signature.Mode.SET, signature).inputs;
        preparer.validate(
            id, inputs, null, ValuePreparer.toInputOrder(inputs, null, values), false);
        if (index > start) {
          rejectUniqueKeys(id, entities.getId(targets.get(start)), signature, values);
        }
      }
    } finally {
      targets.resize(start);
    }
  }

  private static void rejectUniqueKeys(
      long id, long firstId, Signature signature, Record[] values) {
    for (int position = 0; position < signature.components.length; position++) {
      for (ValueIndex index : signature.components[position].valueIndexes) {
        if (index.options.unique() && index.getKey(values[position]) != null) {
          throw IndexUpdater.createDuplicateException(id, index, values[position], firstId);
        }
      }
    }
  }

  public void removeAll(QueryState query, Class<?>[] types) {
    scope.requireMutable("remove components");
    Signature signature = signatures.ofClasses(Signature.Mode.REMOVE, types);
    if (!tryChangeTables(query, signature, null)) {
      changeRows(query, id -> commands.removeIfExists(id, signature));
    }
  }

  public void despawnAll(QueryState query) {
    scope.requireMutable("despawn");
    if (!scope.isIdle() || !tryCollectTables(query) || !despawner.tryDestroyTables(tables)) {
      changeRows(query, despawner::despawn);
    }
  }

  private boolean tryChangeTables(
      QueryState query, Signature signature, Record @Nullable [] values) {
    if (!tryCollectTables(query)) {
      return false;
    }
    for (Table table : tables) {
      if (!executor.canChangeTable(transitions.resolveTable(signature, table))) {
        return false;
      }
    }
    // Tables that keep their rows go first, so that rows which move into them are written once.
    for (int pass = 0; pass < 2; pass++) {
      for (Table table : tables) {
        Transition transition = transitions.resolveTable(signature, table);
        if (transition.isStructural == (pass == 1)) {
          executor.executeForTable(transition, values);
        }
      }
    }
    return true;
  }

  /** Collects the query's tables that have rows, unless it does not match whole tables. */
  private boolean tryCollectTables(QueryState query) {
    if (!query.coversWholeTables()) {
      return false;
    }
    tables.clear();
    QueryLoop loop = query.peekLoop();
    while (loop.advance()) {
      tables.add(loop.getRows());
    }
    loop.close();
    return true;
  }

  private void changeRows(QueryState query, LongConsumer change) {
    int start = pushTargets(query);
    scope.run(() -> changeTargets(start, change));
  }

  /** Changes and pops the entities from {@code start} on. An exception does not stop the others. */
  private void changeTargets(int start, LongConsumer change) {
    for (int index = start; index < targets.size(); index++) {
      try {
        change.accept(entities.getId(targets.get(index)));
      } catch (Throwable failure) {
        scope.fail(failure);
      }
    }
    targets.resize(start);
  }

  /** Pushes each entity of the query once, and returns the position of the first. */
  private int pushTargets(QueryState query) {
    int start = targets.size();
    QueryLoop loop = query.peekLoop();
    while (loop.advance()) {
      for (int position = loop.getStart(); position < loop.getEnd(); position++) {
        int entity = loop.getRows().getKey(loop.getRow(position));
        if (loop.isVisited(position) && (targets.size() == start || targets.getLast() != entity)) {
          targets.add(entity);
        }
      }
    }
    loop.close();
    return start;
  }

  void compact() {
    tables.clear();
    targets.releaseMemory();
  }
}
