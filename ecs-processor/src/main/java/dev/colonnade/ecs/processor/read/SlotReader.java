package dev.colonnade.ecs.processor.read;

import com.palantir.javapoet.TypeName;
import dev.colonnade.ecs.processor.diagnostic.Diagnostics;
import dev.colonnade.ecs.processor.model.AbstractMethod;
import dev.colonnade.ecs.processor.model.EcsAnnotation;
import dev.colonnade.ecs.processor.model.FieldKind;
import dev.colonnade.ecs.processor.model.SlotModel;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import javax.lang.model.element.TypeElement;
import javax.lang.model.type.TypeMirror;

/** Reads a {@code @Slot} interface. */
public final class SlotReader {
  private final RoundContext context;
  private final Diagnostics diagnostics;

  /** Creates a reader that records errors in {@code diagnostics}. */
  public SlotReader(RoundContext context, Diagnostics diagnostics) {
    this.context = context;
    this.diagnostics = diagnostics;
  }

  /** The slot's model, or empty if {@code element} is not a valid kind of declaration. */
  public Optional<SlotModel> read(TypeElement element) {
    if (!DeclarationChecks.checkInterface(element, EcsAnnotation.SLOT, diagnostics)) {
      return Optional.empty();
    }
    TypeReader typeReader = new TypeReader(context, diagnostics);
    element.getInterfaces().forEach(parent -> typeReader.checkResolved(parent, element));
    List<AbstractMethod> methods = context.getAbstractMethods(element);
    Map<String, SlotModel.RequiredField> fields = new LinkedHashMap<>();
    for (AbstractMethod method : methods) {
      TypeMirror type = method.getFieldType();
      TypeName name = typeReader.readTypeName(type, method.element());
      fields.putIfAbsent(
          method.getName(),
          new SlotModel.RequiredField(method.getName(), type, name, FieldKind.of(type)));
    }
    return Optional.of(new SlotModel(element, methods, List.copyOf(fields.values())));
  }
}
