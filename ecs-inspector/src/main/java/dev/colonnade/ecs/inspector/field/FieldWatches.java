package dev.colonnade.ecs.inspector.field;

import dev.colonnade.ecs.ComponentField;
import dev.colonnade.ecs.World;
import dev.colonnade.ecs.inspector.access.StoredValue;
import dev.colonnade.ecs.spi.SystemListener;
import dev.colonnade.ecs.spi.SystemView;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.SequencedMap;
import org.jspecify.annotations.Nullable;

/**
 * Samples the numeric fields of watched components once per frame, and compares all their fields
 * around each system to find what changed them. World's thread only.
 */
public final class FieldWatches implements SystemListener {
  private static final int MAX_WATCHES = 16;
  private static final int MAX_SAMPLES = 600;

  /** What changed a field last, and in which tick. */
  public record LastWrite(String writer, String tick) {}

  /** {@code samples} has each numeric field's values, oldest first. */
  public record WatchReport(Map<String, List<Number>> samples, @Nullable LastWrite lastWrite) {}

  private record Series(String fieldName, int fieldIndex, Deque<Number> samples) {}

  private static final class Watch {
    final List<Series> allSeries = new ArrayList<>();
    final @Nullable Object[] cells;
    boolean wasPresent = true;
    @Nullable LastWrite lastWrite;

    Watch(StoredValue value) {
      List<ComponentField> fields = ShownFields.listFields(value.component());
      for (int index = 0; index < fields.size(); index++) {
        if (FieldEditor.selectEditor(fields.get(index).type(), null) == FieldEditor.NUMBER) {
          allSeries.add(new Series(fields.get(index).name(), index, new ArrayDeque<>()));
        }
      }
      cells = new Object[fields.size()];
      value.refreshCells(cells);
    }
  }

  private final World world;
  private final SequencedMap<StoredValue, Watch> watches = new LinkedHashMap<>();
  private long comparisonNanos;

  public FieldWatches(World world) {
    this.world = world;
  }

  /** Starts or stops a watch. Starting one beyond {@link #MAX_WATCHES} stops the oldest. */
  public void setWatched(StoredValue value, boolean watched) {
    ShownFields.requireFieldAccess(value);
    if (!watched) {
      watches.remove(value);
      return;
    }
    watches.computeIfAbsent(value, Watch::new);
    if (watches.size() > MAX_WATCHES) {
      watches.pollFirstEntry();
    }
  }

  @Override
  public void beginSystem() {
    attributeWritesToGame();
  }

  @Override
  public void endSystem(SystemView system, int rowCount) {
    attributeWrites(system.getQualifiedName());
  }

  /** Attributes the changes since the previous comparison to code that ran outside any system. */
  public void attributeWritesToGame() {
    attributeWrites("code outside any system");
  }

  /** Attributes the changes since the previous comparison to {@code writer}. */
  public void attributeWrites(String writer) {
    if (watches.isEmpty()) {
      return;
    }
    long startNanos = System.nanoTime();
    for (Map.Entry<StoredValue, Watch> entry : watches.entrySet()) {
      Watch watch = entry.getValue();
      boolean isPresent = entry.getKey().isPresent();
      if (isPresent && (entry.getKey().refreshCells(watch.cells) || !watch.wasPresent)) {
        watch.lastWrite = new LastWrite(writer, Long.toString(world.time().tick()));
      }
      watch.wasPresent = isPresent;
    }
    comparisonNanos += System.nanoTime() - startNanos;
  }

  /** Returns the time spent in comparisons since the previous call. */
  public long takeComparisonNanos() {
    long nanos = comparisonNanos;
    comparisonNanos = 0;
    return nanos;
  }

  /** A watch whose entity lacks the component takes no sample, and resumes if it is added again. */
  public void recordSamples() {
    watches.forEach((value, watch) -> {
      if (value.isPresent()) {
        for (Series series : watch.allSeries) {
          if (series.samples().size() == MAX_SAMPLES) {
            series.samples().removeFirst();
          }
          series
              .samples()
              .add((Number) Objects.requireNonNull(value.readField(series.fieldIndex())));
        }
      }
    });
  }

  /** Returns null if {@code value} is not watched. */
  public @Nullable WatchReport findReport(StoredValue value) {
    Watch watch = watches.get(value);
    if (watch == null) {
      return null;
    }
    Map<String, List<Number>> samples = new HashMap<>();
    watch.allSeries.forEach(
        series -> samples.put(series.fieldName(), List.copyOf(series.samples())));
    return new WatchReport(samples, watch.lastWrite);
  }
}
