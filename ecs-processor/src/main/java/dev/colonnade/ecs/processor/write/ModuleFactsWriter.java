package dev.colonnade.ecs.processor.write;

import com.palantir.javapoet.ClassName;
import com.palantir.javapoet.CodeBlock;
import com.palantir.javapoet.MethodSpec;
import com.palantir.javapoet.TypeSpec;
import dev.colonnade.ecs.processor.model.EcsAnnotation;
import dev.colonnade.ecs.processor.model.Mirrors;
import dev.colonnade.ecs.processor.model.ModuleModel;
import dev.colonnade.ecs.processor.model.ModuleStateModel;
import java.util.List;

/** Writes the method that describes a module's state to snapshots and checksums. */
final class ModuleFactsWriter {
  static final String METHOD_NAME = "describeModule";

  private static final ClassName FIELD = SpiTypes.MODULE_FACTS.nestedClass("Field");

  private ModuleFactsWriter() {}

  static void addMembers(ModuleModel module, TypeSpec.Builder type) {
    ModuleStateModel state = module.state();
    SchemaWriter schema = SchemaWriter.createForModule(state.records());
    long callbackCount =
        module.systems().size()
            + module.condition().stream().count()
            + module.callbacks().stream()
                .filter(callback -> callback.getKind() != EcsAnnotation.ON_IMPORT)
                .count();
    MethodSpec method =
        SpecBuilders.createPrivateStaticMethod(METHOD_NAME, SpiTypes.MODULE_FACTS)
            .addStatement(
                "return new $1T($2L, $3L,\n$4T.<$5T>of($6L),\n$4T.<$7T>of($8L))",
                SpiTypes.MODULE_FACTS,
                state.hasNonFinalFields(),
                callbackCount,
                List.class,
                FIELD,
                CodeBlocks.joinWithCommas(
                    state.fields().stream().map(field -> generateField(module, field, schema))),
                SpiTypes.VALUE_TYPE,
                schema.generateValueSchemas(state.resourceTypes()))
            .build();
    schema.addRecordAccess(type.addMethod(method));
  }

  private static CodeBlock generateField(
      ModuleModel module, ModuleStateModel.Field field, SchemaWriter schema) {
    String name = Mirrors.getSimpleName(field.element());
    ClassName owner = ClassName.get(Mirrors.getOwnerType(field.element()));
    return CodeBlock.of(
        "new $T($L,$W$L, $L, $L,$W$L)",
        FIELD,
        CodeBlocks.createStringLiteral(Mirrors.getSimpleName(module.element()) + "." + name),
        schema.generateValueSchema(field.schema()),
        field.isFinal(),
        field.isResource(),
        field.isAccessible()
            ? CodeBlock.of("value -> (($T) value).$N", owner, name)
            : CodeBlock.of("null"));
  }
}
