package dev.colonnade.ecs.processor.write;

import com.palantir.javapoet.ClassName;
import com.palantir.javapoet.CodeBlock;
import com.palantir.javapoet.ParameterizedTypeName;
import com.palantir.javapoet.TypeSpec;
import dev.colonnade.ecs.processor.model.GeneratedType;
import dev.colonnade.ecs.processor.model.RecordDescriptor;
import dev.colonnade.ecs.processor.model.StateModel;
import java.util.stream.Stream;
import javax.lang.model.element.Modifier;
import javax.lang.model.element.TypeElement;

/** Writes the definition of a {@code @State} interface. */
public final class StateWriter {
  private StateWriter() {}

  /** The generated class. */
  public static TypeSpec write(StateModel state) {
    TypeElement source = state.element();
    CodeBlock serialKeys =
        state
            .getSerialKey()
            .map(key ->
                CodeBlocks.createStringLiterals(
                    Stream.concat(Stream.of(key), RecordDescriptor.getAliases(source).stream())))
            .orElse(CodeBlock.of("null"));
    SchemaWriter schema = SchemaWriter.createForState(state.records());
    TypeSpec.Builder type =
        SpecBuilders.createTopLevelClass(
                GeneratedType.TYPE, source, "Describes {@link $T} to a world.")
            .superclass(ParameterizedTypeName.get(SpiTypes.STATE_DEFINITION, ClassName.get(source)))
            .addField(SpecBuilders.createInstanceConstant(GeneratedType.TYPE.getClassName(source)))
            .addMethod(
                SpecBuilders.createConstructor(Modifier.PRIVATE)
                    .addStatement("super($T.class, $L)", ClassName.get(source), serialKeys)
                    .build())
            .addMethod(
                SpecBuilders.createOverride("getValueType", SpiTypes.VALUE_TYPE)
                    .addStatement("return $L", schema.generateValueSchema(state.schema()))
                    .build());
    schema.addRecordAccess(type);
    return type.build();
  }
}
