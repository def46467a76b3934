package dev.colonnade.ecs.command;

import dev.colonnade.ecs.World;
import dev.colonnade.ecs.spi.Columns;
import dev.colonnade.ecs.spi.ComponentDefinition;
import dev.colonnade.ecs.spi.ComponentSpec;
import dev.colonnade.ecs.storage.ComponentRegistry;
import dev.colonnade.ecs.storage.ComponentStorage;
import dev.colonnade.ecs.storage.Table;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashSet;
import java.util.List;
import java.util.Objects;
import java.util.Set;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/** Validates the values of a call and creates its defaults, before anything is stored. */
final class ValuePreparer {
  private final World world;
  private final ComponentRegistry components;
  private final CommandBuffer buffer;
  private final IndexUpdater indexes;

  /** By component id, the staging area whose scratch rows try its values. */
  private final List<@Nullable StagingArea> scratchAreas = new ArrayList<>();

  ValuePreparer(
      World world, ComponentRegistry components, CommandBuffer buffer, IndexUpdater indexes) {
    this.world = world;
    this.components = components;
    this.buffer = buffer;
    this.indexes = indexes;
  }

  /**
   * Returns the values by input, followed by the links: {@code given} itself if it is complete.
   * Defaults are created after the checks, because they may acquire things that a failure would
   * leak.
   *
   * @param id the entity, or zero for a spawn
   */
  @Nullable Record @Nullable [] prepare(
      long id,
      TransitionInputs inputs,
      @Nullable Record single,
      @Nullable Record @Nullable [] given) {
    if (inputs.defaulted.length == 0 && !inputs.hasLinks) {
      if (inputs.needsValidation) {
        validate(id, inputs, single, given, false);
      }
      return given;
    }
    return complete(id, inputs, single, given, false);
  }

  /** As {@link #prepare} for a member of a group, which is validated even if it is one value. */
  @Nullable Record[] prepareInGroup(TransitionInputs inputs, @Nullable Record[] given) {
    if (inputs.defaulted.length == 0 && !inputs.hasLinks) {
      validate(0, inputs, null, given, true);
      return given;
    }
    return complete(0, inputs, null, given, true);
  }

  private @Nullable Record[] complete(
      long id,
      TransitionInputs inputs,
      @Nullable Record single,
      @Nullable Record @Nullable [] given,
      boolean isInGroup) {
    @Nullable Record[] values = toInputOrder(inputs, single, given);
    validate(id, inputs, null, values, isInGroup);
    for (int input : inputs.defaulted) {
      values[input] = inputs.components[input].definition.defaults(world);
    }
    if (inputs.defaulted.length != 0) {
      // A constructor may have despawned a target, or returned a value that cannot be stored.
      validate(id, inputs, null, values, isInGroup);
    }
    return values;
  }

  /** Returns a new array with an element for each input, followed by the given links. */
  static @Nullable Record[] toInputOrder(
      TransitionInputs inputs, @Nullable Record single, @Nullable Record @Nullable [] given) {
    int linkCount = !inputs.hasLinks ? 0 : given == null ? 1 : given.length - inputs.namedCount;
    @Nullable Record[] values = new Record[inputs.components.length + linkCount];
    if (given != null) {
      System.arraycopy(given, 0, values, 0, inputs.namedCount);
      System.arraycopy(given, inputs.namedCount, values, inputs.components.length, linkCount);
    } else if (single != null) {
      values[inputs.hasLinks ? inputs.components.length : 0] = single;
    }
    return values;
  }

  /** Throws if a value cannot be stored. A null value is a default that is not created yet. */
  void validate(
      long id,
      TransitionInputs inputs,
      @Nullable Record single,
      @Nullable Record @Nullable [] values,
      boolean isInGroup) {
    for (int input : inputs.indexed) {
      indexes.validate(
          id, inputs.components[input], values == null ? single : values[input], isInGroup);
    }
    for (int input : inputs.fallible) {
      Record value = values == null ? single : values[input];
      if (value != null) {
        checkStorable(inputs.components[input], value);
      }
    }
    if (inputs.hasLinks && values != null) {
      validateLinks(id, values, inputs.components.length, isInGroup);
    }
  }

  private void validateLinks(long id, @Nullable Record[] values, int first, boolean isInGroup) {
    Set<List<Object>> seen = values.length - first > 1 ? new HashSet<>() : null;
    for (int position = first; position < values.length; position++) {
      Record link = Objects.requireNonNull(values[position]);
      ComponentStorage relation = components.get(link.getClass());
      validateValue(id, relation, link, isInGroup);
      if (seen != null && !seen.add(Arrays.asList(relation, relation.getTarget(link)))) {
        throw new IllegalArgumentException(
            relation
                + " is given twice for the target "
                + relation.getTarget(link)
                + " in one call. An entity has one link to each target: pass it once.");
      }
    }
  }

  /** Throws if one value breaks the rule of an index, or cannot be stored. */
  void validateValue(long id, ComponentStorage component, Record value, boolean isInGroup) {
    indexes.validate(id, component, value, isInGroup);
    checkStorable(component, value);
  }

  /** Throws if {@code value} holds an entity of another world or a null embedded record. */
  void checkStorable(ComponentStorage component, Record value) {
    if (component.definition.hasOption(ComponentSpec.Option.WRITE_MAY_FAIL)) {
      StagingArea area = getScratchArea(component);
      Table scratch = area.acquireScratchTable(1);
      try {
        scratch.writeRows(component, value, 0, 1);
      } finally {
        area.releaseScratchTable(scratch, 1);
      }
    }
  }

  /**
   * Returns {@code base}, or the defaults if it is null, as {@code edit} changes it through a ref.
   */
  <T extends Record, R> T createEditedValue(
      ComponentStorage component,
      ComponentDefinition<T, R> definition,
      @Nullable Record base,
      Consumer<? super R> edit) {
    Record initial = base != null ? base : definition.defaults(world);
    StagingArea area = getScratchArea(component);
    Table scratch = area.acquireScratchTable(1);
    try {
      Columns columns = component.getColumns(scratch.id);
      definition.write(columns, 0, initial);
      definition.edit(columns, 0, edit);
      return definition.read(columns, 0);
    } finally {
      area.releaseScratchTable(scratch, 1);
    }
  }

  private StagingArea getScratchArea(ComponentStorage component) {
    while (scratchAreas.size() <= component.id) {
      scratchAreas.add(null);
    }
    StagingArea area = scratchAreas.get(component.id);
    if (area == null) {
      area = buffer.getStagingArea(List.of(component));
      scratchAreas.set(component.id, area);
    }
    return area;
  }

  void compact() {
    scratchAreas.clear();
  }
}
