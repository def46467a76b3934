package dev.colonnade.ecs.value;

import dev.colonnade.ecs.value.ValueAdapter.Kind;
import java.util.ArrayList;
import java.util.IdentityHashMap;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Writes a {@link GraphSnapshot} back into its objects: all of it or, on an exception, none. */
@SuppressWarnings("ReferenceEquality") // State belongs to an object's identity.
public final class GraphRestorer {
  private final TypeCatalog catalog;

  /** The state that the current restore overwrites, for undoing it. */
  private final GraphSnapshot backup = new GraphSnapshot();

  private final IdentityHashMap<Object, Object> replacements = new IdentityHashMap<>();
  private final List<@Nullable Object> restoredElements = new ArrayList<>();

  /** How many of the backup's objects may have been modified. */
  private int overwrittenCount;

  public GraphRestorer(TypeCatalog catalog) {
    this.catalog = catalog;
  }

  /** Restores the objects, and appends each root or its replacement to {@code restoredRoots}. */
  public void restoreGraph(GraphSnapshot snapshot, List<@Nullable Object> restoredRoots) {
    overwrittenCount = 0;
    try {
      restoreObjects(snapshot.objects);
      ContainerStates containers = snapshot.containers;
      for (int index = 0; index < containers.getContainerCount(); index++) {
        restoreContainer(containers, index);
      }
      for (int index = 0; index < containers.getContainerCount(); index++) {
        verifyView(containers, index);
      }
      appendReplacements(snapshot.roots, 0, snapshot.roots.size(), restoredRoots);
    } catch (Throwable failure) {
      undoChanges(failure);
      throw failure;
    } finally {
      backup.clearState();
      restoredElements.clear();
      if (!replacements.isEmpty()) {
        replacements.clear();
      }
    }
  }

  /** Makes every copy before it overwrites any object. */
  private void restoreObjects(ObjectStates objects) {
    for (int index = 0; index < objects.getEntryCount(); index++) {
      ObjectStates.Entry entry = objects.getEntry(index);
      if (entry.isReplaced()) {
        replacements.put(entry.original(), entry.copier().copy().apply(entry.copy()));
      } else if (entry.isOverwritten()) {
        backup.objects.addEntry(entry.original(), entry.copier());
      }
    }
    for (int index = 0; index < objects.getEntryCount(); index++) {
      ObjectStates.Entry entry = objects.getEntry(index);
      if (entry.isOverwritten()) {
        overwrittenCount++;
        entry.overwriteOriginal();
      }
    }
  }

  private void restoreContainer(ContainerStates containers, int index) {
    Object container = containers.getContainer(index);
    ValueAdapter adapter = catalog.getAdapter(container);
    if (adapter.kind() == Kind.VIEW) {
      return;
    }
    loadElements(containers, index);
    if (adapter.kind() == Kind.IMMUTABLE) {
      replacements.put(container, adapter.factory().create(container, restoredElements));
      return;
    }
    int start = backup.containers.elements.size();
    adapter.appendElements(container, backup.containers.elements);
    backup.containers.addContainer(container, start, backup.containers.elements.size());
    // Equal elements do not make a write redundant: a mutable key may have had another hash.
    ValueAdapter.setElements(container, restoredElements, 0, restoredElements.size());
  }

  /** A view cannot be written. It is restored only through its backing collection. */
  private void verifyView(ContainerStates containers, int index) {
    Object view = containers.getContainer(index);
    ValueAdapter adapter = catalog.getAdapter(view);
    if (adapter.kind() != Kind.VIEW) {
      return;
    }
    restoredElements.clear();
    adapter.appendElements(view, restoredElements);
    int start = containers.getStart(index);
    boolean isRestored = restoredElements.size() == containers.getEnd(index) - start;
    for (int offset = 0; isRestored && offset < restoredElements.size(); offset++) {
      isRestored =
          isSameValue(restoredElements.get(offset), containers.elements.get(start + offset));
    }
    if (!isRestored) {
      throw new IllegalStateException(
          "Cannot restore a snapshot: the collection behind an unmodifiable view ("
              + view.getClass().getName()
              + ") has changed, and is not part of the snapshot. Store that collection in a"
              + " component or resource, or replace the view with List.copyOf, Set.copyOf or"
              + " Map.copyOf.");
    }
  }

  private boolean isSameValue(@Nullable Object actual, @Nullable Object expected) {
    return actual == expected
        || (actual != null
            && catalog.getAdapter(actual).kind() == Kind.SCALAR
            && actual.equals(expected));
  }

  private void loadElements(ContainerStates containers, int index) {
    restoredElements.clear();
    appendReplacements(
        containers.elements,
        containers.getStart(index),
        containers.getEnd(index),
        restoredElements);
  }

  private void appendReplacements(
      List<@Nullable Object> values, int start, int end, List<@Nullable Object> output) {
    for (int index = start; index < end; index++) {
      Object value = values.get(index);
      Object replacement = replacements.isEmpty() ? null : replacements.get(value);
      output.add(replacement == null ? value : replacement);
    }
  }

  private void undoChanges(Throwable failure) {
    for (int index = 0; index < overwrittenCount; index++) {
      try {
        backup.objects.getEntry(index).overwriteOriginal();
      } catch (Throwable undoFailure) {
        if (undoFailure != failure) {
          failure.addSuppressed(undoFailure);
        }
      }
    }
    ContainerStates containers = backup.containers;
    for (int index = 0; index < containers.getContainerCount(); index++) {
      ValueAdapter.setElements(
          containers.getContainer(index),
          containers.elements,
          containers.getStart(index),
          containers.getEnd(index));
    }
  }
}
