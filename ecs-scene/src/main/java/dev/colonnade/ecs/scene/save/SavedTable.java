package dev.colonnade.ecs.scene.save;

import dev.colonnade.ecs.ChildOf;
import dev.colonnade.ecs.Disabled;
import dev.colonnade.ecs.Entity;
import dev.colonnade.ecs.World;
import dev.colonnade.ecs.scene.json.SourceLocation;
import dev.colonnade.ecs.scene.value.SavedType;
import dev.colonnade.ecs.spi.Backend;
import dev.colonnade.ecs.spi.Columns;
import dev.colonnade.ecs.spi.ComponentDefinition;
import dev.colonnade.ecs.spi.TableView;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/**
 * The saved components of one table's entities. This is the only class that reads table storage.
 */
final class SavedTable {
  /**
   * A saved component. {@code columns} is null if the table does not store its values, as for a
   * sparse component or a multiple relation.
   */
  record SavedComponent(SavedType type, @Nullable Columns columns) {}

  private final World world;
  private final TableView view;

  /** Sorted by key. Includes every sparse type, which any row may have. */
  final SavedComponent[] components;

  final boolean disabled;
  private final boolean hasSavedTableComponent;
  private final long @Nullable [] parents;

  private SavedTable(World world, TableView view, Map<Class<?>, SavedType> types) {
    this.world = world;
    this.view = view;
    List<SavedComponent> saved = new ArrayList<>();
    long[] parentColumn = null;
    boolean hasDisabled = false;
    List<ComponentDefinition<?, ?>> definitions = view.getComponents();
    for (int index = 0; index < definitions.size(); index++) {
      ComponentDefinition<?, ?> definition = definitions.get(index);
      SavedType type = types.get(definition.type());
      if (type != null && !type.isSparse()) {
        saved.add(new SavedComponent(type, type.isMultiple() ? null : view.getColumns(index)));
      } else if (definition.type() == ChildOf.class) {
        parentColumn = (long[]) Columns.getArray(view.getColumns(index), 0);
      }
      hasDisabled |= definition.type() == Disabled.class;
    }
    hasSavedTableComponent = !saved.isEmpty();
    types.values().stream()
        .filter(SavedType::isSparse)
        .forEach(type -> saved.add(new SavedComponent(type, null)));
    saved.sort(Comparator.comparingInt(component -> component.type.index));
    components = saved.toArray(new SavedComponent[0]);
    parents = parentColumn;
    disabled = hasDisabled;
  }

  /** Returns the world's non-empty tables. */
  static List<SavedTable> listTables(World world, Map<Class<?>, SavedType> types) {
    return Backend.of(world).getTables().stream()
        .filter(view -> view.size() > 0)
        .map(view -> new SavedTable(world, view, types))
        .toList();
  }

  int getRowCount() {
    return view.size();
  }

  long getEntityId(int row) {
    return view.getId(row);
  }

  boolean hasSavedComponent(int row) {
    return hasSavedTableComponent
        || Arrays.stream(components)
            .anyMatch(component -> getEntity(row).has(component.type.definition.type()));
  }

  /** Returns the row's links of the relation {@code component}, in order. */
  List<? extends Record> readLinks(SavedComponent component, int row) {
    if (component.type.isMultiple()) {
      return getEntity(row).getAll(component.type.definition.type());
    }
    Record link = readValue(component, row);
    return link == null ? List.of() : List.of(link);
  }

  /** Returns null if {@code component} is sparse and the row lacks it. */
  @Nullable Record readValue(SavedComponent component, int row) {
    try {
      return component.columns == null
          ? getEntity(row).find(component.type.definition.type())
          : component.type.getComponent().read(component.columns, row);
    } catch (RuntimeException failure) {
      throw new SourceLocation(0, component.type.key).createError("Reading the value", failure);
    }
  }

  private Entity getEntity(int row) {
    return Objects.requireNonNull(world.entity(view.getId(row)));
  }

  /** Returns the entity id of the row's parent, or zero. */
  long getParentId(int row) {
    return parents == null ? 0 : parents[row];
  }
}
