package dev.colonnade.ecs.processor.read;

import dev.colonnade.ecs.processor.diagnostic.Diagnostics;
import dev.colonnade.ecs.processor.diagnostic.ErrorCode;
import dev.colonnade.ecs.processor.model.EcsAnnotation;
import dev.colonnade.ecs.processor.model.StateModel;
import dev.colonnade.ecs.processor.model.ValueSchema;
import java.util.Optional;
import javax.lang.model.element.ElementKind;
import javax.lang.model.element.Modifier;
import javax.lang.model.element.TypeElement;

/** Reads a {@code @State} interface. */
public final class StateReader {
  private StateReader() {}

  /** The state's model, or empty if {@code element} is not a valid kind of declaration. */
  public static Optional<StateModel> read(
      TypeElement element, RoundContext context, Diagnostics diagnostics) {
    if (element.getKind() != ElementKind.INTERFACE
        || !element.getModifiers().contains(Modifier.SEALED)) {
      diagnostics.addError(
          ErrorCode.BAD_STATE,
          element,
          "@State applies only to a sealed interface of records. Declare it as: sealed interface %s {}",
          element);
      return Optional.empty();
    } else if (!DeclarationChecks.checkSingleKindAndNonGeneric(
        element, EcsAnnotation.STATE, diagnostics)) {
      return Optional.empty();
    }
    SchemaReader schemaReader = new SchemaReader(context, diagnostics, element);
    ValueSchema schema = schemaReader.readSchemaIfVisible(element.asType(), element);
    return Optional.of(new StateModel(element, schema, schemaReader.getRecords()));
  }
}
