package dev.colonnade.ecs.processor.validate;

import dev.colonnade.ecs.processor.diagnostic.Diagnostics;
import dev.colonnade.ecs.processor.diagnostic.ErrorCode;
import dev.colonnade.ecs.processor.model.AbstractMethod;
import dev.colonnade.ecs.processor.model.ColumnField;
import dev.colonnade.ecs.processor.model.ComponentLayout;
import dev.colonnade.ecs.processor.model.SlotModel;
import dev.colonnade.ecs.processor.read.RoundContext;
import javax.lang.model.type.TypeKind;
import javax.lang.model.type.TypeMirror;
import javax.lang.model.util.Types;

/** Validates a slot, and a component that provides it. */
public final class SlotValidator {
  private SlotValidator() {}

  /** Records every error in {@code slot}. */
  public static void validate(SlotModel slot, RoundContext context, Diagnostics diagnostics) {
    AccessValidator access = new AccessValidator(context, diagnostics);
    access.checkVisible(slot.element(), slot.element());
    for (AbstractMethod method : slot.methods()) {
      access.checkVisible(method.getFieldType(), method.element());
      if (!isAccessor(slot, method, context.getTypeUtils())) {
        diagnostics.addError(
            ErrorCode.BAD_SLOT,
            method.element(),
            "An abstract method of a slot is a getter, T %s(), or a setter, %s %s(T value)."
                + " Change it to one of these, or give it a default body.",
            method.getName(),
            slot.element(),
            method.getName());
      } else if (!context
          .getTypeUtils()
          .isSameType(method.getFieldType(), slot.getField(method).mirror())) {
        diagnostics.addError(
            ErrorCode.BAD_SLOT,
            method.element(),
            "The getter and the setter of %s access the same field. Give them the same type.",
            method.getName());
      }
    }
  }

  static void validateProvider(
      SlotModel slot, ComponentLayout layout, RoundContext context, Diagnostics diagnostics) {
    for (AbstractMethod method : slot.methods()) {
      if (!isAccessor(slot, method, context.getTypeUtils())) {
        validate(slot, context, diagnostics);
        continue;
      }
      TypeMirror expected = method.getFieldType();
      ColumnField field =
          layout.fields().stream()
              .filter(each -> each.name().equals(method.getName()))
              .findFirst()
              .orElse(null);
      if (field == null) {
        diagnostics.addError(
            ErrorCode.SLOT_MISMATCH,
            layout.annotation(),
            "The slot %s needs the field %s %s. Add it to %s.",
            slot.element(),
            expected,
            method.getName(),
            layout.element());
      } else if (!context.getTypeUtils().isSameType(expected, field.getMember().type())) {
        diagnostics.addError(
            ErrorCode.SLOT_MISMATCH,
            field.getErrorElement(),
            "The slot %s needs %s to be of type %s, not %s. Change the field's type.",
            slot.element(),
            field.name(),
            expected,
            field.getMember().type());
      } else if (method.isSetter() && !layout.isWritable(field)) {
        diagnostics.addError(
            ErrorCode.SLOT_MISMATCH,
            field.getErrorElement(),
            "The slot %s sets %s, but %s has no setter. Remove the slot's setter.",
            slot.element(),
            field.name(),
            field.isIndexed() ? "an indexed field" : "a relation's target");
      }
    }
  }

  private static boolean isAccessor(SlotModel slot, AbstractMethod method, Types types) {
    if (!method.element().getTypeParameters().isEmpty()
        || method.returnType().getKind() == TypeKind.VOID) {
      return false;
    }
    return method.parameterTypes().isEmpty()
        || (method.parameterTypes().size() == 1
            && types.isSubtype(slot.element().asType(), method.returnType()));
  }
}
