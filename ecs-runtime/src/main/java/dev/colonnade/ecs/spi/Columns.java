package dev.colonnade.ecs.spi;

import dev.colonnade.ecs.Entity;
import org.jspecify.annotations.Nullable;

/**
 * The arrays of one component in one table. The operations are static so that they cannot clash
 * with the field accessors of a generated subclass.
 */
@SuppressWarnings("NullAway.Init") // A table attaches its columns when it creates them.
public abstract class Columns {
  private EntityIds ids;
  private ComponentDefinition<?, ?> definition;
  private Object[] arrays;
  private int firstArray;
  private @Nullable ChangeRecorder recorder;

  protected Columns() {}

  /** Stores the component's arrays, which start at {@code firstArray}, in typed fields. */
  protected abstract void bind$(Object[] arrays, int firstArray);

  /** Called whenever the table's arrays are replaced. */
  public static void attach(
      Columns columns,
      ComponentDefinition<?, ?> definition,
      EntityIds ids,
      Object[] arrays,
      int firstArray,
      @Nullable ChangeRecorder recorder) {
    columns.definition = definition;
    columns.ids = ids;
    columns.arrays = arrays;
    columns.firstArray = firstArray;
    columns.recorder = recorder;
    columns.bind$(arrays, firstArray);
  }

  public static ComponentDefinition<?, ?> getDefinition(Columns columns) {
    return columns.definition;
  }

  public static Object getArray(Columns columns, int field) {
    return columns.arrays[columns.firstArray + field];
  }

  /** Returns null if the component is not tracked, or the table holds queued values. */
  public static @Nullable ChangeRecorder getRecorder(Columns columns) {
    return columns.recorder;
  }

  /** Records a write for change detection. Does nothing if there is no recorder. */
  public static void recordWrite(Columns columns, int row, @Nullable Object writer) {
    ChangeRecorder recorder = columns.recorder;
    if (recorder != null) {
      recorder.recordWrite(row, writer);
    }
  }

  public static @Nullable Entity findEntity(Columns columns, long id) {
    return columns.ids.findEntity(id);
  }

  /** Returns {@code id}, or zero if {@link #findEntity} returns null for it. */
  public static long toVisibleId(Columns columns, long id) {
    return columns.ids.isVisible(id) ? id : 0;
  }

  public static long toId(Columns columns, @Nullable Entity entity) {
    return columns.ids.toId(entity);
  }
}
