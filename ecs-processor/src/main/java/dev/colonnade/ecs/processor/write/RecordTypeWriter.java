package dev.colonnade.ecs.processor.write;

import com.palantir.javapoet.ClassName;
import com.palantir.javapoet.CodeBlock;
import com.palantir.javapoet.FieldSpec;
import com.palantir.javapoet.ParameterizedTypeName;
import com.palantir.javapoet.TypeName;
import com.palantir.javapoet.TypeSpec;
import dev.colonnade.ecs.processor.model.ApiTypes;
import dev.colonnade.ecs.processor.model.EcsAnnotation;
import dev.colonnade.ecs.processor.model.GeneratedType;
import dev.colonnade.ecs.processor.model.RecordDescriptor;
import dev.colonnade.ecs.processor.model.RecordLayout;
import java.util.stream.Stream;
import javax.lang.model.element.Modifier;
import javax.lang.model.element.TypeElement;

/**
 * Writes what the types of components and saved resources share: defaults and the value's
 * description.
 */
public final class RecordTypeWriter {
  private RecordTypeWriter() {}

  /** The type of a saved or replicated record that is no component. */
  public static TypeSpec writeResourceType(RecordDescriptor descriptor) {
    ClassName record = ClassName.get(descriptor.element());
    return createTypeBuilder(
            descriptor,
            ParameterizedTypeName.get(SpiTypes.RECORD_DEFINITION, record),
            CodeBlock.of(
                "$T.class, $L, $L",
                record,
                CodeBlocks.createStringLiteral(descriptor.getKey()),
                descriptor.getSerialKey().isPresent() ? generateSerialKeys(descriptor) : "null"))
        .build();
  }

  static TypeSpec.Builder createTypeBuilder(
      RecordDescriptor descriptor, TypeName superclass, CodeBlock arguments) {
    TypeElement source = descriptor.element();
    TypeSpec.Builder type =
        SpecBuilders.createTopLevelClass(
                GeneratedType.TYPE, source, "Describes {@link $T} to a world.")
            .superclass(superclass)
            .addField(
                FieldSpec.builder(
                        TypeName.BOOLEAN,
                        RecordLayout.IMPLICIT_CONSTRUCTOR_CONSTANT,
                        Modifier.STATIC,
                        Modifier.FINAL)
                    .initializer("$L", descriptor.recordLayout().implicitConstructor())
                    .build())
            .addField(SpecBuilders.createInstanceConstant(GeneratedType.TYPE.getClassName(source)))
            .addMethod(
                SpecBuilders.createConstructor(Modifier.PRIVATE)
                    .addStatement("super($L)", arguments)
                    .build())
            .addMethod(
                SpecBuilders.createOverride("defaults", ClassName.get(source))
                    .addParameter(ApiTypes.WORLD, "world")
                    .addStatement(
                        "return $L", ConstructorCalls.generateDefaults(descriptor.recordLayout()))
                    .build());
    SchemaWriter.createForRecord(descriptor.records()).addRecordAccess(type);
    if (EcsAnnotation.REPLICATED.isPresentOn(source)) {
      type.addMethod(
          SpecBuilders.createOverride("isReplicated", TypeName.BOOLEAN)
              .addStatement("return true")
              .build());
    }
    return type;
  }

  /** The serial key, then its aliases. */
  static CodeBlock generateSerialKeys(RecordDescriptor descriptor) {
    return CodeBlocks.createStringLiterals(
        Stream.concat(
            descriptor.getSerialKey().stream(),
            RecordDescriptor.getAliases(descriptor.element()).stream()));
  }
}
