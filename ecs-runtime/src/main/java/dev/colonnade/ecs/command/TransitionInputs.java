package dev.colonnade.ecs.command;

import dev.colonnade.ecs.World;
import dev.colonnade.ecs.collection.IntList;
import dev.colonnade.ecs.spi.ComponentDefinition;
import dev.colonnade.ecs.spi.ComponentSpec;
import dev.colonnade.ecs.storage.ComponentStorage;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashSet;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/**
 * What a transition does with the values of a call. An input is a position in the call's values:
 * first the signature's components, then the required ones that it adds. Links follow the inputs.
 */
final class TransitionInputs {
  /** For a transition that no call's values are passed to. */
  static final TransitionInputs NONE = new TransitionInputs();

  /**
   * Stores the value of one component: an input, or a default that is always the same. It is the
   * node of a linked list, for the reason that {@link SparseList} gives.
   */
  record Write(
      ComponentStorage component, int input, @Nullable Record constant, @Nullable Write next) {}

  /** By input. */
  final ComponentStorage[] components;

  /** The number of inputs that the signature names. */
  final int namedCount;

  /** The values of added components. */
  final @Nullable Write writes;

  /** The values that replace present ones. */
  final @Nullable Write overwrites;

  /** The inputs whose default must be constructed for each entity. */
  final int[] defaulted;

  /** The written inputs that a relation index or a value index depends on. */
  final int[] indexed;

  /** The written inputs that can hold a value that cannot be stored. */
  final int[] fallible;

  /** The removed components that have an index. */
  final ComponentStorage[] removedIndexed;

  final boolean hasLinks;

  /** Whether the call's arguments must be flattened to give its values. */
  final boolean hasBundles;

  /** Whether the values must be checked first, because a late failure would leave a change. */
  final boolean needsValidation;

  /** Whether the call does anything besides adding or removing components with no index. */
  final boolean hasSideEffects;

  private TransitionInputs() {
    components = new ComponentStorage[0];
    removedIndexed = components;
    namedCount = 0;
    writes = null;
    overwrites = null;
    defaulted = new int[0];
    indexed = defaulted;
    fallible = defaulted;
    hasBundles = false;
    hasLinks = false;
    needsValidation = false;
    hasSideEffects = false;
  }

  TransitionInputs(Signature signature, ComponentChange change, World world) {
    Set<ComponentStorage> all = new LinkedHashSet<>(Arrays.asList(signature.components));
    all.addAll(change.getStaged());
    components = all.toArray(new ComponentStorage[0]);
    namedCount = signature.components.length;
    hasLinks = signature.linkRelations.length != 0;
    hasBundles = signature.hasBundles;
    List<Write> writeList = new ArrayList<>();
    List<Write> overwriteList = new ArrayList<>();
    IntList defaultedList = new IntList();
    IntList indexedList = new IntList();
    IntList fallibleList = new IntList();
    Set<ComponentStorage> added = new HashSet<>(change.added());
    for (int input = 0; input < components.length; input++) {
      ComponentStorage component = components[input];
      ComponentDefinition<?, ?> definition = component.definition;
      Signature.Mode mode = input < namedCount ? signature.modes[input] : Signature.Mode.DEFAULT;
      boolean isAdded = added.contains(component);
      if (!isAdded && !mode.suppliesValue()) {
        continue;
      }
      boolean isConstant =
          mode == Signature.Mode.DEFAULT
              && definition.hasOption(ComponentSpec.Option.ZERO_DEFAULTS)
              && !component.isIndexed();
      if (!isAdded) {
        overwriteList.add(new Write(component, input, null, null));
      } else if (!definition.getColumns().isEmpty()) {
        writeList.add(
            new Write(component, input, isConstant ? definition.defaults(world) : null, null));
      }
      if (mode == Signature.Mode.DEFAULT && !isConstant) {
        defaultedList.add(input);
      }
      if (component.isIndexed()) {
        indexedList.add(input);
      }
      if (!isConstant && definition.hasOption(ComponentSpec.Option.WRITE_MAY_FAIL)) {
        fallibleList.add(input);
      }
    }
    writes = linkWrites(writeList);
    overwrites = linkWrites(overwriteList);
    defaulted = defaultedList.toArray();
    indexed = indexedList.toArray();
    fallible = fallibleList.toArray();
    List<ComponentStorage> removedIndexedList = new ArrayList<>();
    for (ComponentStorage component : change.removed()) {
      if (component.isIndexed()) {
        removedIndexedList.add(component);
      }
    }
    removedIndexed = removedIndexedList.toArray(new ComponentStorage[0]);
    hasSideEffects = hasLinks || overwrites != null || indexed.length + removedIndexed.length != 0;
    boolean writesInSteps = overwrites != null && components.length > 1;
    needsValidation =
        hasLinks
            || indexed.length != 0
            || (fallible.length != 0 && (writesInSteps || defaulted.length != 0));
  }

  private static @Nullable Write linkWrites(List<Write> writes) {
    Write first = null;
    for (int index = writes.size() - 1; index >= 0; index--) {
      Write write = writes.get(index);
      first = new Write(write.component, write.input, write.constant, first);
    }
    return first;
  }

  /**
   * Returns a value of a call. A call with one value passes it as {@code single}, so that it needs
   * no array; any other call passes {@code values}.
   */
  @SuppressWarnings("NullAway") // A transition asks only for inputs that have a value.
  static Record getValue(@Nullable Record single, @Nullable Record @Nullable [] values, int input) {
    return values == null ? single : values[input];
  }
}
