package dev.colonnade.ecs.command;

import dev.colonnade.ecs.collection.ClassMap;
import dev.colonnade.ecs.storage.ComponentStorage;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;

/** The components that one call names, in argument order. Signatures form a trie keyed by class. */
@SuppressWarnings("EnumOrdinal") // An ordinal only indexes the children.
final class Signature {
  /** What a call does with one component. */
  enum Mode {
    /** Writes the given value, which replaces a present one and fires set callbacks. */
    SET,
    /** As {@link #SET}, without adding the component's requirements. */
    COPY,
    /** Adds the given value if the component is absent, and fires no set callback. */
    INSERT,
    /** Adds the default value if the component is absent. */
    DEFAULT,
    REMOVE;

    boolean suppliesValue() {
      return this == SET || this == COPY;
    }
  }

  /** With bundles unpacked, and without the relations in {@link #linkRelations}. */
  final ComponentStorage[] components;

  /** By position in {@link #components}. */
  final Mode[] modes;

  /** The multiple relations of which the call gives links. */
  final ComponentStorage[] linkRelations;

  final boolean hasBundles;

  /** Whether the arguments correspond one to one to {@link #components}. */
  final boolean isFlat;

  /** Whether its values are those of another entity, so that it adds no requirement. */
  private final boolean isCopy;

  /** The signatures with one more argument, by the ordinal of its mode and by its class. */
  private final List<@Nullable ClassMap<Signature>> children =
      new ArrayList<>(Collections.nCopies(Mode.values().length, null));

  // The first child that was added. Most signatures have no other, so it spares a hash probe.
  private @Nullable Signature firstChild;
  private @Nullable Class<?> firstChildType;
  private @Nullable Mode firstChildMode;

  Signature(
      ComponentStorage[] components,
      Mode[] modes,
      ComponentStorage[] linkRelations,
      boolean hasBundles,
      boolean isCopy) {
    this.isCopy = isCopy;
    this.components = components;
    this.modes = modes;
    this.linkRelations = linkRelations;
    this.hasBundles = hasBundles;
    this.isFlat = !hasBundles && linkRelations.length == 0;
  }

  /** Returns the signature that has one more argument, or null if it is not created yet. */
  @Nullable Signature findChild(Mode mode, Class<?> type) {
    if (type == firstChildType && mode == firstChildMode) {
      return firstChild;
    }
    ClassMap<Signature> byClass = children.get(mode.ordinal());
    return byClass == null ? null : byClass.get(type);
  }

  void putChild(Mode mode, Class<?> type, Signature child) {
    if (firstChild == null) {
      firstChild = child;
      firstChildType = type;
      firstChildMode = mode;
      return;
    }
    ClassMap<Signature> byClass = children.get(mode.ordinal());
    if (byClass == null) {
      byClass = new ClassMap<>();
      children.set(mode.ordinal(), byClass);
    }
    byClass.put(type, child);
  }

  void clearChildren() {
    firstChild = null;
    firstChildType = null;
    Collections.fill(children, null);
  }

  /** Returns the sparse components that the call may add or remove, required ones included. */
  List<ComponentStorage> collectSparseComponents() {
    Set<ComponentStorage> reached = new LinkedHashSet<>(Arrays.asList(components));
    reached.addAll(collectAddable(_ -> false));
    reached.removeIf(component -> !component.isSparse());
    return new ArrayList<>(reached);
  }

  /** Returns the mode of its first component. Only a spawn mixes modes. */
  Mode getMode() {
    return modes.length == 0 ? Mode.SET : modes[0];
  }

  /** Returns the position of {@code component} in {@link #components}, or -1. */
  int indexOf(ComponentStorage component) {
    int position = components.length - 1;
    while (position >= 0 && components[position] != component) {
      position--;
    }
    return position;
  }

  /** Returns the components that a call adds if none is present, and their requirements. */
  List<ComponentStorage> collectAddable(Predicate<ComponentStorage> isPresent) {
    Set<ComponentStorage> reached = new LinkedHashSet<>();
    List<ComponentStorage> triggers = new ArrayList<>();
    for (int position = 0; position < components.length; position++) {
      if (modes[position] != Mode.REMOVE && !isPresent.test(components[position])) {
        reached.add(components[position]);
        if (!isCopy) {
          triggers.add(components[position]);
        }
      }
    }

    for (ComponentStorage relation : linkRelations) {
      if (!isPresent.test(relation)) {
        reached.add(relation);
        if (!isCopy) {
          triggers.add(relation);
        }
      }
    }
    for (int index = 0; index < triggers.size(); index++) {
      for (ComponentStorage required : triggers.get(index).requirements) {
        if (reached.add(required)) {
          triggers.add(required);
        }
      }
    }
    List<ComponentStorage> addable = new ArrayList<>(reached);
    addable.removeIf(isPresent);
    return addable;
  }

  @Override
  public String toString() {
    List<String> names = new ArrayList<>();
    for (ComponentStorage[] group : List.of(components, linkRelations)) {
      for (ComponentStorage component : group) {
        names.add(component.toString());
      }
    }
    return String.join(", ", names);
  }
}
