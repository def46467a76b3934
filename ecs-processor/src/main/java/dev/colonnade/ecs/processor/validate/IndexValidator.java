package dev.colonnade.ecs.processor.validate;

import com.palantir.javapoet.ClassName;
import dev.colonnade.ecs.processor.diagnostic.Diagnostics;
import dev.colonnade.ecs.processor.diagnostic.ErrorCode;
import dev.colonnade.ecs.processor.model.ApiTypes;
import dev.colonnade.ecs.processor.model.ColumnField;
import dev.colonnade.ecs.processor.model.ComponentLayout;
import dev.colonnade.ecs.processor.model.EcsAnnotation;
import dev.colonnade.ecs.processor.model.Finder;
import dev.colonnade.ecs.processor.model.Mirrors;
import dev.colonnade.ecs.processor.model.RecordLayout;
import dev.colonnade.ecs.processor.model.RecordMember;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.UUID;
import javax.lang.model.type.TypeKind;
import javax.lang.model.type.TypeMirror;

/** Validates a component's {@code @Indexed} fields, and the names of their finder methods. */
final class IndexValidator {
  private IndexValidator() {}

  static void validate(ComponentLayout layout, Diagnostics diagnostics) {
    layout
        .recordLayout()
        .streamRecordLayouts()
        .map(RecordLayout::path)
        .filter(
            path -> !path.isEmpty() && EcsAnnotation.INDEXED.isPresentOn(path.getLast().element()))
        .forEach(path -> reportUnsupportedType(path, diagnostics));
    for (ColumnField field : layout.getIndexedFields()) {
      if (!isIndexable(field)) {
        reportUnsupportedType(field.path(), diagnostics);
      } else if (layout.isMultiple()) {
        diagnostics.addError(
            ErrorCode.BAD_INDEX,
            field.getErrorElement(),
            "An index holds one value for each entity, but an entity may have several links of %s."
                + " Remove @Indexed from %s, or remove multiple = true.",
            layout.element(),
            field.name());
      }
    }
    checkFinderNames(layout, diagnostics);
  }

  private static boolean isIndexable(ColumnField field) {
    TypeMirror type = field.getMember().type();
    return switch (field.kind()) {
      case BYTE, SHORT, CHAR, INT, LONG, STRING, ENUM -> true;
      case BOOLEAN, FLOAT, DOUBLE, ENTITY, PREFAB -> false;
      // An unresolved type has its own error.
      case REFERENCE ->
          Mirrors.isClass(type, ClassName.get(UUID.class)) || type.getKind() == TypeKind.ERROR;
    };
  }

  private static void reportUnsupportedType(List<RecordMember> path, Diagnostics diagnostics) {
    RecordMember member = path.getLast();
    diagnostics.addError(
        ErrorCode.BAD_INDEX,
        path.getFirst().errorElement(),
        "An indexed field is an integral primitive, a String, an enum or a UUID, but %s is of type"
            + " %s. %s",
        member.getName(),
        member.type(),
        Mirrors.isClass(member.type(), ApiTypes.ENTITY)
            ? "To find entities by their target, declare a @Relation."
            : "Change its type, or remove @Indexed.");
  }

  private static void checkFinderNames(ComponentLayout layout, Diagnostics diagnostics) {
    Map<String, ColumnField> fieldsByMethodName = new HashMap<>();
    layout.fields().forEach(field -> fieldsByMethodName.put(field.name(), field));
    layout
        .getFieldsWithIdGetters()
        .forEach(field -> fieldsByMethodName.put(field.getIdGetterName(), field));
    for (ColumnField field : layout.getIndexedFields()) {
      for (Finder finder : field.getFinders()) {
        String methodName = finder.getMethodName(field);
        ColumnField other = fieldsByMethodName.putIfAbsent(methodName, field);
        if (other != null) {
          diagnostics.addError(
              ErrorCode.RESERVED_NAME,
              field.getErrorElement(),
              "The finder %s of the indexed field %s would conflict with a lookup method of the"
                  + " field %s. Rename one of the fields.",
              methodName,
              field.name(),
              other.name());
          break;
        }
      }
    }
  }
}
