package dev.colonnade.ecs.replication.schema;

import dev.colonnade.ecs.Entity;
import dev.colonnade.ecs.spi.Columns;
import dev.colonnade.ecs.spi.ComponentDefinition;
import dev.colonnade.ecs.spi.ComponentSpec;
import dev.colonnade.ecs.spi.Member;
import dev.colonnade.ecs.spi.RecordDefinition;
import dev.colonnade.ecs.spi.ValueType;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** One component, resource or message type, with its number on the wire. */
public final class ReplicatedType {
  /**
   * One step in encoding a row.
   *
   * @param column the column of a field, or {@link #EMBEDDED} for the presence byte of an embedded
   *     record
   */
  public record Field(ValueType type, int column) {
    public static final int EMBEDDED = -1;
  }

  public final int number;
  public final RecordDefinition<?> definition;
  public final ValueType valueType;

  /** Null for a resource or message. */
  public final @Nullable ComponentDefinition<?, ?> component;

  public final boolean isRelation;
  public final boolean isMultiple;
  public final boolean holdsEntities;

  /** The fields of a component that are sent, in order. */
  public final List<Field> fields;

  ReplicatedType(int number, RecordDefinition<?> definition) {
    this.number = number;
    this.definition = definition;
    this.valueType = definition.createValueType();
    this.component = definition instanceof ComponentDefinition<?, ?> found ? found : null;
    ComponentSpec.Relation relation = component == null ? null : component.getRelation();
    this.isRelation = relation != null;
    this.isMultiple = relation != null && relation.multiple();
    this.holdsEntities = ValueTypes.contains(valueType, kind -> kind == ValueType.Kind.ENTITY);
    List<Field> sent = new ArrayList<>();
    if (component != null) {
      collectFields(valueType, component.getColumns(), 0, sent);
    }
    this.fields = List.copyOf(sent);
  }

  /** Adds the fields of a record that starts at {@code column}, and returns the column after it. */
  private static int collectFields(
      ValueType type, List<ComponentSpec.Column> columns, int column, List<Field> sent) {
    for (Member member : type.members()) {
      List<Field> target = member.isTransient() ? new ArrayList<>() : sent;
      if (member.type().kind() == ValueType.Kind.RECORD
          && (column == columns.size() || columns.get(column).type() != member.type().type())) {
        target.add(new Field(member.type(), Field.EMBEDDED));
        column = collectFields(member.type(), columns, column, target);
      } else {
        target.add(new Field(member.type(), column++));
      }
    }
    return column;
  }

  /** Whether it is sent for an entity that is replicated, but does not make one so. */
  public boolean isBuiltIn() {
    return !definition.isReplicated();
  }

  public Class<? extends Record> getRecordClass() {
    return definition.type();
  }

  /** Writes a row of a component as {@link ValueWriter#writeFields} would, without a record. */
  public void writeRow(ValueWriter writer, Columns columns, int row) {
    for (int index = 0; index < fields.size(); index++) {
      Field field = fields.get(index);
      if (field.column == Field.EMBEDDED) {
        writer.writeBoolean(true);
      } else {
        writer.writeCell(field.type, columns, field.column, row);
      }
    }
  }

  /** Returns the target in a value of this relation. */
  public @Nullable Entity getTarget(Record link) {
    ComponentDefinition<?, ?> relation = Objects.requireNonNull(component);
    return (Entity) relation.getKey(link, Objects.requireNonNull(relation.getRelation()).column());
  }

  @Override
  public String toString() {
    return definition.toString();
  }
}
