package dev.colonnade.ecs.inspector.browse;

import dev.colonnade.ecs.ComponentType;
import dev.colonnade.ecs.inspector.access.RuntimeAccess.TableKind;
import dev.colonnade.ecs.inspector.access.RuntimeAccess.TableStatistics;
import dev.colonnade.ecs.inspector.field.ShownFields;
import dev.colonnade.ecs.inspector.http.HttpException;
import java.util.Comparator;
import java.util.List;

/** One sorted page of tables, and the {@code bytes} of all of them. */
public record TableReport(long bytes, Page<TableRow> page) {
  /** {@code search} lists the entities that have a row in the table. */
  record TableRow(
      String id,
      TableKind kind,
      String search,
      List<String> components,
      int size,
      int capacity,
      long bytes) {}

  /** Does not access the world. An {@code offset} past the end selects the last page. */
  public static TableReport createReport(
      List<TableStatistics> tables, String sortColumn, boolean descending, long offset) {
    Comparator<TableRow> order =
        switch (sortColumn) {
          case "components" -> Comparator.comparing(row -> String.join(" ", row.components()));
          case "size" -> Comparator.comparingInt(TableRow::size);
          case "capacity" -> Comparator.comparingInt(TableRow::capacity);
          case "bytes" -> Comparator.comparingLong(TableRow::bytes);
          default ->
              throw HttpException.createBadRequest(
                  "\"sort\" must be components, size, capacity or bytes.");
        };
    long pageOffset = Page.alignOffset(offset, tables.size());
    List<TableRow> rows =
        tables.stream()
            .map(TableReport::createRow)
            .sorted(descending ? order.reversed() : order)
            .skip(pageOffset)
            .limit(Page.SIZE)
            .toList();
    return new TableReport(
        tables.stream().mapToLong(TableStatistics::bytes).sum(),
        new Page<>(rows, pageOffset, tables.size(), Page.SIZE));
  }

  private static TableRow createRow(TableStatistics table) {
    List<String> keys = table.components().stream().map(ComponentType::key).sorted().toList();
    String id = computeTableId(table.components());
    boolean holdsEntities = table.kind() == TableKind.ENTITIES;
    return new TableRow(
        holdsEntities ? id : id + "-" + table.kind(),
        table.kind(),
        holdsEntities ? "table:" + id : table.components().getFirst().type().getSimpleName(),
        keys,
        table.size(),
        table.capacity(),
        table.bytes());
  }

  /** Hashes the components' class names, so that an id survives compaction and restores. */
  static String computeTableId(List<ComponentType<?, ?>> components) {
    long hash = 0;
    for (ComponentType<?, ?> component : ShownFields.sortByName(components)) {
      String className = component.type().getName();
      for (int index = 0; index < className.length(); index++) {
        hash = (hash + className.charAt(index)) * 0x9E3779B97F4A7C15L;
      }
    }
    return Long.toUnsignedString(hash, Character.MAX_RADIX);
  }
}
