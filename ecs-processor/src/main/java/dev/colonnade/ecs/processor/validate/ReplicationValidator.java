package dev.colonnade.ecs.processor.validate;

import com.palantir.javapoet.ClassName;
import dev.colonnade.ecs.processor.diagnostic.Diagnostics;
import dev.colonnade.ecs.processor.diagnostic.ErrorCode;
import dev.colonnade.ecs.processor.model.ApiTypes;
import dev.colonnade.ecs.processor.model.Mirrors;
import dev.colonnade.ecs.processor.model.RecordDescriptor;
import dev.colonnade.ecs.processor.model.RecordSchema;
import dev.colonnade.ecs.processor.model.ValueSchema;
import java.util.HashSet;
import java.util.Set;
import javax.lang.model.element.Element;
import javax.lang.model.type.TypeKind;

/** Validates the field types of a {@code @Replicated} record. */
final class ReplicationValidator {
  private final RecordDescriptor descriptor;
  private final Diagnostics diagnostics;
  private final Set<Integer> checkedRecords = new HashSet<>(Set.of(0));

  ReplicationValidator(RecordDescriptor descriptor, Diagnostics diagnostics) {
    this.descriptor = descriptor;
    this.diagnostics = diagnostics;
  }

  void validate() {
    for (RecordSchema.Entry entry : descriptor.records().getFirst().entries()) {
      checkEntry(entry, entry.member().getName(), entry.member().errorElement());
    }
  }

  private void checkEntry(RecordSchema.Entry entry, String path, Element element) {
    if (!entry.isTransient()) {
      checkValue(entry.schema(), path, element);
    }
  }

  private void checkValue(ValueSchema value, String path, Element element) {
    if (!SerializationValidator.hasSceneFormat(value) || isPrefab(value)) {
      if (value.mirror().getKind() != TypeKind.ERROR || diagnostics.canGenerate()) {
        diagnostics.addError(
            ErrorCode.UNREPLICABLE_FIELD,
            element,
            "%s is @Replicated, but %s holds %s. A packet holds primitives, strings, enums, entities, UUID, Duration, Instant, BigInteger and BigDecimal, and records, sealed interfaces of records, JDK collections, Optional and arrays of those. Use one of these, or mark the field @Transient.",
            descriptor.element(),
            path,
            value.mirror());
      }
    } else if (value.kind() != ValueSchema.Kind.RECORD) {
      (value.kind() == ValueSchema.Kind.SEALED ? value.permittedTypes() : value.arguments())
          .forEach(part -> checkValue(part, path, element));
    } else if (checkedRecords.add(value.recordIndex())) {
      for (RecordSchema.Entry entry : descriptor.records().get(value.recordIndex()).entries()) {
        checkEntry(entry, path + "." + entry.member().getName(), element);
      }
    }
  }

  private static boolean isPrefab(ValueSchema value) {
    return Mirrors.findTypeElement(value.mirror())
        .map(ClassName::get)
        .filter(ApiTypes.PREFAB::equals)
        .isPresent();
  }
}
