package dev.colonnade.ecs.processor.model;

import java.util.List;

/** A node of a component's layout tree: one column, or an embedded record. */
public sealed interface LayoutNode permits ColumnField, RecordLayout {
  /** The stored fields, in order. */
  List<ColumnField> getFields();
}
