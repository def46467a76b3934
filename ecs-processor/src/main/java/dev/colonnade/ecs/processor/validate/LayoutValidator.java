package dev.colonnade.ecs.processor.validate;

import com.palantir.javapoet.ClassName;
import dev.colonnade.ecs.processor.diagnostic.Diagnostics;
import dev.colonnade.ecs.processor.diagnostic.ErrorCode;
import dev.colonnade.ecs.processor.model.ColumnField;
import dev.colonnade.ecs.processor.model.ComponentLayout;
import dev.colonnade.ecs.processor.model.FieldKind;
import dev.colonnade.ecs.processor.model.Mirrors;
import dev.colonnade.ecs.processor.model.SlotModel;
import dev.colonnade.ecs.processor.read.RoundContext;
import java.util.HashMap;
import java.util.Map;
import java.util.Optional;
import javax.lang.model.type.TypeMirror;

/** Validates a component's fields. */
public final class LayoutValidator {
  /** Field names whose accessor would have the signature of another method, and that method. */
  private static final Map<String, String> RESERVED =
      Map.ofEntries(
          Map.entry("get", "the view's get()"),
          Map.entry("has", "the lookup's has(id)"),
          Map.entry("remove", "the lookup's remove(id)"),
          Map.entry("getClass", "Object.getClass()"),
          Map.entry("hashCode", "Object.hashCode()"),
          Map.entry("notifyAll", "Object.notifyAll()"),
          Map.entry("toString", "Object.toString()"));

  private LayoutValidator() {}

  /** Records every error in {@code layout}. */
  public static void validate(
      ComponentLayout layout, RoundContext context, Diagnostics diagnostics) {
    AccessValidator access = new AccessValidator(context, diagnostics);
    access.checkRecordLayout(layout.recordLayout());
    Map<String, ColumnField> fieldsByName = new HashMap<>();
    for (ColumnField field : layout.fields()) {

      findConflictingMethod(layout, field)
          .ifPresent(method ->
              diagnostics.addError(
                  ErrorCode.RESERVED_NAME,
                  field.getErrorElement(),
                  "The accessor of the field %s would conflict with %s. Rename the field.",
                  field.name(),
                  method));
      ColumnField earlier = fieldsByName.putIfAbsent(field.name(), field);
      if (earlier != null) {
        diagnostics.addError(
            ErrorCode.DUPLICATE_FIELD,
            field.getErrorElement(),
            "Both %s and %s become the field %s. Rename one, or use @Embedded(prefix = \"...\").",
            earlier.getDottedPath(),
            field.getDottedPath(),
            field.name());
      }
    }
    IndexValidator.validate(layout, diagnostics);
    if (layout.isRelation() && layout.findTargetField().isEmpty()) {
      diagnostics.addError(
          ErrorCode.RELATION_WITHOUT_TARGET,
          layout.element(),
          "A relation points at its first Entity field, and %s has none. Add one, or mark it"
              + " @Component.",
          layout.element());
    }
    for (SlotModel slot : layout.providedSlots()) {
      access.checkVisible(slot.element(), layout.element());
      SlotValidator.validateProvider(slot, layout, context, diagnostics);
    }
  }

  private static Optional<String> findConflictingMethod(ComponentLayout layout, ColumnField field) {
    TypeMirror type = field.getMember().type();
    String name = field.name();
    if (name.equals("set") && Mirrors.isClass(type, layout.getClassName())) {
      return Optional.of("the ref's set(value)");
    } else if (name.equals("of") && field.kind() == FieldKind.ENTITY && layout.isWritable(field)) {
      return Optional.of("the ref's of(entity)");
    } else if (name.equals("equals") && Mirrors.isClass(type, ClassName.OBJECT)) {
      return Optional.of("Object.equals(other)");
    }
    return name.endsWith("$")
        ? Optional.of("generated members, whose names end in $")
        : Optional.ofNullable(RESERVED.get(name));
  }
}
