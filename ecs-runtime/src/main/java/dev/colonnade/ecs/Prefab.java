package dev.colonnade.ecs;

import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.function.Consumer;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/**
 * An immutable template for an entity and its children, usable in any world. Each {@code with} call
 * returns a new prefab in constant time, and a later entry for a component replaces an earlier one.
 *
 * @param <K> the type of its children's names
 */
public final class Prefab<K> {
  /** The entries and children of a prefab. An entry is a record, class, supplier or edit. */
  record Contents<K>(List<Object> entries, Map<K, Integer> positions, List<Prefab<?>> children) {}

  // A prefab is its base plus some entries, or plus one child.
  private final @Nullable Prefab<K> base;
  private final List<?> addedEntries;
  private final @Nullable K childName;
  private final @Nullable Prefab<?> child;

  /** Computed on first use. It is never modified, so threads may race here. */
  private @Nullable Contents<K> contents;

  private Prefab(
      @Nullable Prefab<K> base,
      List<?> addedEntries,
      @Nullable K childName,
      @Nullable Prefab<?> child) {
    this.base = base;
    this.addedEntries = addedEntries;
    this.childName = childName;
    this.child = child;
  }

  /** A prefab with these components, whose children are named by strings. */
  public static Prefab<String> of(Record... values) {
    return new Prefab<String>(null, List.of(), null, null).with(values);
  }

  /**
   * An empty prefab whose children are named by the enum, so that a wrong name does not compile.
   */
  public static <K extends Enum<K>> Prefab<K> keyedBy(Class<K> names) {
    Objects.requireNonNull(names, "names");
    return new Prefab<>(null, List.of(), null, null);
  }

  /**
   * Adds components or bundles. Each entity gets its own copy of the arrays, JDK collections and
   * objects with a copier in their fields, unless the type is shared. Other objects are references.
   */
  public Prefab<K> with(Record... values) {
    return addEntries(values, "values");
  }

  /** Adds components whose defaults are created for each entity. */
  public Prefab<K> with(Class<?>... components) {
    return addEntries(components, "components");
  }

  /** Adds a component that the supplier creates for each entity. */
  public Prefab<K> with(Supplier<? extends Record> supplier) {
    return addEntries(new Object[] {supplier}, "supplier");
  }

  /**
   * Overrides some fields of a component. For each entity, {@code edit} gets a ref to the value
   * from the earlier entries or, if there is none, to the defaults.
   */
  public <R> Prefab<K> with(ComponentType<?, R> type, Consumer<? super R> edit) {
    Objects.requireNonNull(type, "type");
    Objects.requireNonNull(edit, "edit");
    return addEntries(new Object[] {new PrefabInstance.Edit<R>(type, edit)}, "edit");
  }

  private Prefab<K> addEntries(Object[] entries, String parameterName) {
    for (Object entry : Objects.requireNonNull(entries, parameterName)) {
      Objects.requireNonNull(entry, parameterName);
    }
    return new Prefab<>(this, List.of(entries), null, null);
  }

  /** Adds a child after the others, or replaces the child of that name at its position. */
  public Prefab<K> withChild(K name, Prefab<?> child) {
    return new Prefab<>(
        this,
        List.of(),
        Objects.requireNonNull(name, "name"),
        Objects.requireNonNull(child, "child"));
  }

  Contents<K> getContents() {
    Contents<K> known = contents;
    if (known == null) {
      known = collectContents();
      contents = known;
    }
    return known;
  }

  private Contents<K> collectContents() {
    Deque<Prefab<K>> layers = new ArrayDeque<>();
    for (Prefab<K> layer = this; layer != null; layer = layer.base) {
      layers.push(layer);
    }
    List<Object> entries = new ArrayList<>();
    Map<K, Integer> positions = new LinkedHashMap<>();
    List<Prefab<?>> children = new ArrayList<>();
    for (Prefab<K> layer : layers) {
      entries.addAll(layer.addedEntries);
      if (layer.child != null) {
        Integer position = positions.putIfAbsent(layer.childName, children.size());
        if (position == null) {
          children.add(layer.child);
        } else {
          children.set(position, layer.child);
        }
      }
    }
    return new Contents<>(entries, positions, children);
  }

  @Override
  public String toString() {
    return "Prefab" + getContents().entries() + describeChildren();
  }

  String describeChildren() {
    Set<K> names = getContents().positions().keySet();
    return names.isEmpty() ? "" : " with children " + names;
  }
}
