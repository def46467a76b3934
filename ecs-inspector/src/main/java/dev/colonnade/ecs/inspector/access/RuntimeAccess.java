package dev.colonnade.ecs.inspector.access;

import dev.colonnade.ecs.ChildOf;
import dev.colonnade.ecs.ComponentType;
import dev.colonnade.ecs.Disabled;
import dev.colonnade.ecs.SystemHandle;
import dev.colonnade.ecs.World;
import dev.colonnade.ecs.spi.Backend;
import dev.colonnade.ecs.spi.Columns;
import dev.colonnade.ecs.spi.ComponentDefinition;
import dev.colonnade.ecs.spi.ComponentSpec;
import dev.colonnade.ecs.spi.DebugAccess;
import dev.colonnade.ecs.spi.ModificationCount;
import dev.colonnade.ecs.spi.Store;
import dev.colonnade.ecs.spi.SystemListener;
import dev.colonnade.ecs.spi.SystemView;
import dev.colonnade.ecs.spi.TableView;
import java.lang.reflect.Array;
import java.util.AbstractList;
import java.util.ArrayList;
import java.util.List;
import java.util.function.LongPredicate;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;

/**
 * Reads a world through the runtime's {@code spi} package. An entity id of zero means no entity.
 * Except for {@link #addCloseListener}, call it on the world's thread, outside any scope.
 */
public final class RuntimeAccess {
  /** What the rows of a table are. */
  public enum TableKind {
    ENTITIES,
    SPARSE,
    LINKS
  }

  /** A table's component types and size at one moment. */
  public record TableStatistics(
      TableKind kind, List<ComponentType<?, ?>> components, int size, int capacity, long bytes) {}

  private final World world;
  final DebugAccess debugAccess;

  public RuntimeAccess(World world) {
    this.world = world;
    debugAccess = Backend.of(world).getDebugAccess();
  }

  public World getWorld() {
    return world;
  }

  /** Runs {@code listener} once the world is closed. Returns a call that removes the listener. */
  public Runnable addCloseListener(Runnable listener) {
    return debugAccess.addCloseListener(listener);
  }

  public boolean isPaused() {
    return debugAccess.isPaused();
  }

  public void setPaused(boolean paused) {
    debugAccess.setPaused(paused);
  }

  /** Makes the next paused update run one whole frame of one fixed step. */
  public void requestStep() {
    debugAccess.requestFrame();
  }

  public boolean isTimingSystems() {
    return debugAccess.isTimingEnabled();
  }

  public SystemView getSystem(SystemHandle handle) {
    return debugAccess.getSystem(handle);
  }

  public void addSystemListener(SystemListener listener) {
    debugAccess.addSystemListener(listener);
  }

  public void removeSystemListener(SystemListener listener) {
    debugAccess.removeSystemListener(listener);
  }

  public ModificationCount getModificationCount() {
    return debugAccess.getModificationCount();
  }

  public long getMovedRowCount(ComponentType<?, ?> component) {
    return debugAccess.getMovedRowCount((ComponentDefinition<?, ?>) component);
  }

  /** Returns the exclusive upper bound of the entity indexes in use. */
  public int getIndexLimit() {
    return debugAccess.getIndexLimit();
  }

  public long getIdAt(int index) {
    return debugAccess.getIdAt(index);
  }

  public long getParent(long id) {
    return debugAccess.getParent(id);
  }

  public long getFirstChild(long id) {
    return debugAccess.getFirstChild(id);
  }

  public long getNextSibling(long id) {
    return debugAccess.getNextSibling(id);
  }

  /** Returns an object whose identity is shared by exactly the entities of one table. */
  public Object getTableIdentity(long id) {
    return debugAccess.getTable(id);
  }

  public List<ComponentType<?, ?>> getTableComponents(long id) {
    return List.copyOf(debugAccess.getTable(id).getComponents());
  }

  public List<ComponentType<?, ?>> getRegisteredComponents() {
    return List.copyOf(Backend.of(world).getComponents());
  }

  /**
   * Returns the tables of sparse components and links, and then the entities' tables, as a lazy
   * list. It is valid until the world next changes.
   */
  public List<TableStatistics> getTables() {
    List<TableStatistics> externalTables = new ArrayList<>();
    for (ComponentDefinition<?, ?> component : Backend.of(world).getComponents()) {
      if (isSparse(component)) {
        externalTables.add(readStatistics(TableKind.SPARSE, debugAccess.getSparseTable(component)));
      }
      if (isMultiple(component)) {
        externalTables.add(readStatistics(TableKind.LINKS, debugAccess.getLinkTable(component)));
      }
    }
    externalTables.removeIf(table -> table.capacity() == 0);
    List<TableView> tables = Backend.of(world).getTables();
    return new AbstractList<>() {
      @Override
      public TableStatistics get(int index) {
        return index < externalTables.size()
            ? externalTables.get(index)
            : readStatistics(TableKind.ENTITIES, tables.get(index - externalTables.size()));
      }

      @Override
      public int size() {
        return externalTables.size() + tables.size();
      }
    };
  }

  private static TableStatistics readStatistics(TableKind kind, TableView table) {
    return new TableStatistics(
        kind,
        List.copyOf(table.getComponents()),
        table.size(),
        table.getCapacity(),
        table.getByteCount());
  }

  public static boolean isSparse(ComponentType<?, ?> component) {
    return ((ComponentDefinition<?, ?>) component).hasOption(ComponentSpec.Option.SPARSE);
  }

  public static boolean isBuiltIn(ComponentType<?, ?> component) {
    return component.type() == Disabled.class || component.type() == ChildOf.class;
  }

  public static boolean isRelation(ComponentType<?, ?> component) {
    return getTargetFieldIndex(component) >= 0;
  }

  public static boolean isMultiple(ComponentType<?, ?> component) {
    ComponentSpec.Relation relation = ((ComponentDefinition<?, ?>) component).getRelation();
    return relation != null && relation.multiple();
  }

  /** Returns the index of a relation's target field, or -1 for any other component. */
  static int getTargetFieldIndex(ComponentType<?, ?> component) {
    ComponentSpec.Relation link = ((ComponentDefinition<?, ?>) component).getRelation();
    return link == null ? -1 : link.column();
  }

  /** Returns a predicate for the ids of the entities that have a registered component. */
  public LongPredicate createPresenceFilter(ComponentType<?, ?> component) {
    return getStore(component)::has;
  }

  /**
   * Returns a predicate for the id of an entity that has {@code component}, which is not a multiple
   * relation: whether the field's {@link #readCell cell} is non-null and accepted.
   */
  public LongPredicate createFieldFilter(
      ComponentType<?, ?> component, int fieldIndex, Predicate<Object> acceptsValue) {
    Store store = getStore(component);
    return id -> {
      long location = store.locate(id);
      Object value = readCell(store.getColumns(location), fieldIndex, Store.getRow(location));
      return value != null && acceptsValue.test(value);
    };
  }

  Store getStore(ComponentType<?, ?> component) {
    return Backend.of(world).getStore((ComponentDefinition<?, ?>) component);
  }

  /** Creates no entity handle: the cell of an {@code Entity} field is its {@code Long} id. */
  static @Nullable Object readCell(Columns columns, int fieldIndex, int row) {
    return switch (Columns.getArray(columns, fieldIndex)) {
      case Object[] cells -> cells[row];
      case long[] cells -> cells[row];
      case float[] cells -> cells[row];
      case int[] cells -> cells[row];
      case double[] cells -> cells[row];
      case Object cells -> Array.get(cells, row); // A native call, several times slower.
    };
  }
}
