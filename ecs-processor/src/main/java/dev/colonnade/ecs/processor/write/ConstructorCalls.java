package dev.colonnade.ecs.processor.write;

import com.palantir.javapoet.CodeBlock;
import com.palantir.javapoet.ParameterizedTypeName;
import com.palantir.javapoet.TypeName;
import dev.colonnade.ecs.processor.model.ApiTypes;
import dev.colonnade.ecs.processor.model.ColumnField;
import dev.colonnade.ecs.processor.model.FieldKind;
import dev.colonnade.ecs.processor.model.LayoutNode;
import dev.colonnade.ecs.processor.model.Mirrors;
import dev.colonnade.ecs.processor.model.RecordLayout;
import java.util.function.Function;
import java.util.stream.Stream;
import javax.lang.model.element.ElementKind;

/** Expressions that build a record. */
final class ConstructorCalls {
  private ConstructorCalls() {}

  /** Builds the record, and those embedded in it, from a value for each field. */
  static CodeBlock generateFromFields(
      RecordLayout recordLayout, Function<ColumnField, CodeBlock> values) {
    return generateConstructorCall(
        recordLayout,
        recordLayout.children().stream()
            .map(node ->
                node instanceof ColumnField field
                    ? values.apply(field)
                    : generateFromFields((RecordLayout) node, values)));
  }

  /** Builds the default value, with resources from the variable {@code world}. */
  static CodeBlock generateDefaults(RecordLayout recordLayout) {
    return generateConstructorCall(
        recordLayout,
        recordLayout
            .defaultsConstructor()
            .map(constructor ->
                constructor.parameterTypes().stream().map(ConstructorCalls::generateResourceAccess))
            .orElseGet(() ->
                recordLayout.children().stream().map(ConstructorCalls::generateDefaultValue)));
  }

  /** Whether a zeroed row holds the defaults, and no code of the user's is skipped by using one. */
  static boolean hasZeroDefaults(RecordLayout root) {
    return root.streamRecordLayouts()
            .allMatch(recordLayout ->
                recordLayout.implicitConstructor()
                    && (recordLayout.defaultsConstructor().isEmpty()
                        || recordLayout.children().isEmpty()))
        && root.getFields().stream()
            .noneMatch(field -> field.kind() == FieldKind.STRING || field.kind() == FieldKind.ENUM);
  }

  /** The resource of a type, or the world or its clock. */
  static CodeBlock generateResourceAccess(TypeName type) {
    TypeName erased = CodeBlocks.eraseType(type);
    if (erased.equals(ApiTypes.WORLD)) {
      return CodeBlock.of("world");
    } else if (erased.equals(ApiTypes.TIME)) {
      return CodeBlock.of("world.time()");
    }
    CodeBlock resource = CodeBlock.of("world.resource($T.class)", erased);
    return type instanceof ParameterizedTypeName
        ? CodeBlock.of("($T) $L", type, resource)
        : resource;
  }

  private static CodeBlock generateConstructorCall(
      RecordLayout recordLayout, Stream<CodeBlock> arguments) {
    return CodeBlock.of("new $T($L)", recordLayout.type(), CodeBlocks.joinWithCommas(arguments));
  }

  /** Each default has its field's exact type, so that it picks the canonical constructor. */
  private static CodeBlock generateDefaultValue(LayoutNode node) {
    if (!(node instanceof ColumnField field)) {
      return generateDefaults((RecordLayout) node);
    }
    TypeName type = field.type().withoutAnnotations();
    return switch (field.kind()) {
      case BOOLEAN -> CodeBlock.of("false");
      case BYTE, SHORT, CHAR -> CodeBlock.of("($T) 0", type);
      case INT -> CodeBlock.of("0");
      case LONG -> CodeBlock.of("0L");
      case FLOAT -> CodeBlock.of("0f");
      case DOUBLE -> CodeBlock.of("0d");
      case STRING -> CodeBlocks.createStringLiteral("");
      case ENUM -> CodeBlock.of(hasConstants(field) ? "$T.values()[0]" : "($T) null", type);
      case ENTITY, PREFAB, REFERENCE -> CodeBlock.of("($T) null", type);
    };
  }

  private static boolean hasConstants(ColumnField field) {
    return Mirrors.findTypeElement(field.getMember().type())
        .orElseThrow()
        .getEnclosedElements()
        .stream()
        .anyMatch(member -> member.getKind() == ElementKind.ENUM_CONSTANT);
  }
}
