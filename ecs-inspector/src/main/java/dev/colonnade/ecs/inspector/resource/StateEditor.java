package dev.colonnade.ecs.inspector.resource;

import dev.colonnade.ecs.World;
import dev.colonnade.ecs.inspector.field.FieldValue;
import dev.colonnade.ecs.inspector.field.RecordForm;
import dev.colonnade.ecs.inspector.http.HttpException;
import dev.colonnade.ecs.spi.Backend;
import dev.colonnade.ecs.spi.StateDefinition;
import dev.colonnade.ecs.spi.ValueType;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Lists, edits and changes a world's states. World's thread only. */
public final class StateEditor {
  private final World world;

  public StateEditor(World world) {
    this.world = world;
  }

  public List<ResourceDetail> listStates() {
    return Backend.of(world).getStateDefinitions().stream().map(this::readDetail).toList();
  }

  private ResourceDetail readDetail(StateDefinition<?> state) {
    Stream<ValueType> records =
        ShownObjects.isShown(state.getType(), null)
            ? streamRecords(state.getValueType())
            : Stream.empty();
    return ResourceDetail.readDetail(
        "state",
        state.getType(),
        world.state(state.getType()),
        records
            .map(record ->
                new ResourceDetail.StateType(
                    record.type().getName(), record.type().getSimpleName()))
            .distinct()
            .toList());
  }

  private static Stream<ValueType> streamRecords(ValueType type) {
    return type.kind() == ValueType.Kind.RECORD
        ? Stream.of(type)
        : type.permittedTypes().stream().flatMap(StateEditor::streamRecords);
  }

  /** A field starts with the current state's value of the same name and type, if it has one. */
  public RecordForm createForm(String stateName, String recordName) {
    StateDefinition<?> state = requireState(stateName);
    ShownObjects.requireShown(state.getType(), null);
    ValueType record =
        streamRecords(state.getValueType())
            .filter(candidate -> candidate.type().getName().equals(recordName))
            .findFirst()
            .orElseThrow(() ->
                new HttpException(
                    HttpException.NOT_FOUND, state + " has no record " + recordName + "."));
    Object currentValue = world.state(state.getType());
    return new RecordForm(
        record, currentValue == null ? Map.of() : ObjectFields.readValues(currentValue));
  }

  public void enterState(String stateName, String recordName, Map<String, @Nullable String> texts) {
    world.setState(createForm(stateName, recordName).constructRecord(texts, world));
  }

  public FieldValue setField(String stateName, FieldEdit edit) {
    return editState(requireState(stateName).getType(), edit);
  }

  private <S> FieldValue editState(Class<S> type, FieldEdit edit) {
    return edit.applyTo(type, world.state(type), world, edited -> world.setState((Record) edited));
  }

  private StateDefinition<?> requireState(String className) {
    return Backend.of(world).getStateDefinitions().stream()
        .filter(state -> state.getType().getName().equals(className))
        .findFirst()
        .orElseThrow(() ->
            new HttpException(
                HttpException.NOT_FOUND, "The world has no state " + className + "."));
  }
}
