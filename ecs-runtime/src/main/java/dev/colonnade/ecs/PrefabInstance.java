package dev.colonnade.ecs;

import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.function.Consumer;

/**
 * The entities that one spawn of a prefab created.
 *
 * @param <K> the type of its children's names
 */
public abstract class PrefabInstance<K> {
  private final Prefab<K> prefab;

  /** For the runtime's implementation: a prefab entry that overrides some fields. */
  public record Edit<R>(ComponentType<?, R> type, Consumer<? super R> action) {}

  /** For the runtime's implementation. */
  protected PrefabInstance(Prefab<K> prefab) {
    this.prefab = prefab;
  }

  /** For the runtime's implementation: the records, classes and suppliers of a prefab. */
  protected static List<Object> getEntries(Prefab<?> prefab) {
    return Collections.unmodifiableList(prefab.getContents().entries());
  }

  /** For the runtime's implementation: the children of a prefab, in order. */
  protected static List<Prefab<?>> getChildren(Prefab<?> prefab) {
    return Collections.unmodifiableList(prefab.getContents().children());
  }

  /** For the runtime's implementation: the index of each child of a prefab, by name. */
  protected static Map<?, Integer> getChildIndexes(Prefab<?> prefab) {
    return Collections.unmodifiableMap(prefab.getContents().positions());
  }

  /** For the runtime's implementation: the instance of the child at {@code childIndex}. */
  protected abstract <C> PrefabInstance<C> getChildAt(int childIndex, Prefab<C> child);

  public abstract Entity root();

  /** The child of this name. Throws, listing the names, if there is none. */
  public final Entity get(K name) {
    return child(name).root();
  }

  /** The instance of the child of this name. Throws, listing the names, if there is none. */
  public final PrefabInstance<?> child(K name) {
    Prefab.Contents<K> contents = prefab.getContents();
    Integer position = contents.positions().get(Objects.requireNonNull(name, "name"));
    if (position == null) {
      throw new IllegalArgumentException(
          "The prefab has no child " + name + ". It has " + contents.positions().keySet() + ".");
    }
    return getChildAt(position, contents.children().get(position));
  }

  /** As {@link #child(Object)}, typed by the child's prefab so that its children can be named. */
  @SuppressWarnings("unchecked")
  public final <C> PrefabInstance<C> child(K name, Prefab<C> madeFrom) {
    PrefabInstance<?> child = child(name);
    if (child.prefab != madeFrom) {
      throw new IllegalArgumentException(
          "The child " + name + " was made from another prefab. Pass the one given to withChild.");
    }
    return (PrefabInstance<C>) child;
  }

  @Override
  public final String toString() {
    return root() + prefab.describeChildren();
  }
}
