package dev.colonnade.ecs.processor.write;

import com.palantir.javapoet.ClassName;
import com.palantir.javapoet.CodeBlock;
import com.palantir.javapoet.MethodSpec;
import com.palantir.javapoet.ParameterizedTypeName;
import com.palantir.javapoet.TypeName;
import com.palantir.javapoet.TypeSpec;
import dev.colonnade.ecs.processor.model.ApiTypes;
import dev.colonnade.ecs.processor.model.BundleModel;
import dev.colonnade.ecs.processor.model.GeneratedType;
import java.util.List;
import java.util.Objects;
import javax.lang.model.element.Modifier;

/** Writes a bundle's class, which unpacks its values and spawns many entities at once. */
public final class BundleWriter {
  private final BundleModel bundle;
  private final ClassName record;

  /** Prepares to write. */
  public BundleWriter(BundleModel bundle) {
    this.bundle = bundle;
    this.record = ClassName.get(bundle.element());
  }

  /** The generated class. */
  public TypeSpec write() {
    ClassName batch = getBatchName(record);
    TypeSpec.Builder type =
        SpecBuilders.createTopLevelClass(
                GeneratedType.BUNDLE,
                bundle.element(),
                "Spawns entities with the components of {@link $T}.")
            .superclass(ParameterizedTypeName.get(SpiTypes.BUNDLE_DEFINITION, record))
            .addField(
                SpecBuilders.createInstanceConstant(GeneratedType.BUNDLE.getClassName(record)))
            .addMethod(
                SpecBuilders.createConstructor(Modifier.PRIVATE)
                    .addStatement("super($T.class)", record)
                    .build())
            .addField(
                SpecBuilders.createPrivateFinalField(SpiTypes.COMPONENT_LIST, "components")
                    .toBuilder()
                    .initializer(
                        "$T.of($L)",
                        List.class,
                        CodeBlocks.referenceInstances(bundle.getComponents()))
                    .build())
            .addMethod(
                SpecBuilders.createOverride("getComponents", SpiTypes.COMPONENT_LIST)
                    .addStatement("return components")
                    .build())
            .addMethod(writeUnpackMethod());
    if (bundle.hasSpawnMany()) {
      type.addMethod(writeSpawnMany(batch)).addType(writeBatch(batch));
    }
    return type.build();
  }

  private static ClassName getBatchName(ClassName record) {
    ClassName outer = GeneratedType.BUNDLE.getClassName(record);
    return record.topLevelClassName().simpleName().equals("Batch")
        ? SpecBuilders.getNestedName(outer, "Batch")
        : outer.nestedClass("Batch");
  }

  private static MethodSpec writeSpawnMany(ClassName batch) {
    return SpecBuilders.createPublicStaticMethod("spawnMany", TypeName.VOID)
        .addJavadoc(
            "Spawns entities with default values, and passes their columns to {@code fill}.\n")
        .addParameter(ApiTypes.WORLD, "world")
        .addParameter(TypeName.INT, "count")
        .addParameter(CodeBlocks.getConsumerType(batch), "fill")
        .addStatement("$T.requireNonNull(fill, $S)", Objects.class, "fill")
        .beginControlFlow("$T.of(world).spawnMany(INSTANCE, count, rows ->", SpiTypes.BACKEND)
        .addStatement("$1T batch = new $1T(rows, 0)", batch)
        .beginControlFlow("try")
        .addStatement("fill.accept(batch)")
        .nextControlFlow("finally")
        .addStatement("batch.rows = null")
        .endControlFlow()
        .addCode("$<});\n")
        .build();
  }

  private MethodSpec writeUnpackMethod() {
    MethodSpec.Builder method =
        SpecBuilders.createOverride("unpack", TypeName.VOID)
            .addParameter(Record.class, "value")
            .addParameter(Record[].class, "values")
            .addParameter(TypeName.INT, "offset");
    method.addStatement("$1T bundle = ($1T) value", record);
    int offset = 0;
    for (BundleModel.Entry entry : bundle.entries()) {
      String name = entry.member().getName();
      String message =
          record.simpleName() + "." + name + " is null. Give every field of a bundle a value.";
      CodeBlock field =
          CodeBlock.of(
              "$T.requireNonNull(bundle.$N(),$W$L)",
              Objects.class,
              name,
              CodeBlocks.createStringLiteral(message));
      if (entry.isNested()) {
        method.addStatement(
            "$T.INSTANCE.unpack($L, values, offset + $L)",
            GeneratedType.BUNDLE.getClassName(entry.type()),
            field,
            offset);
      } else {
        method.addStatement("values[offset + $L] = $L", offset, field);
      }
      offset += entry.components().size();
    }
    return method.build();
  }

  private TypeSpec writeBatch(ClassName name) {
    TypeSpec.Builder batch =
        SpecBuilders.createNestedClass(name, Modifier.PUBLIC)
            .addJavadoc("The new rows, numbered from zero. Valid during {@code spawnMany}.\n")
            .addField(SpiTypes.NEW_ROWS, "rows", Modifier.PRIVATE)
            .addField(SpecBuilders.createPrivateFinalField(TypeName.INT, "first"))
            .addMethod(
                SpecBuilders.createConstructor(Modifier.PUBLIC)
                    .addJavadoc(
                        "For generated code. The bundle's components start at {@code first}.\n")
                    .addParameter(SpiTypes.NEW_ROWS, "rows")
                    .addParameter(TypeName.INT, "first")
                    .addStatement("this.rows = rows")
                    .addStatement("this.first = first")
                    .build())
            .addMethod(BatchWriter.writeSizeMethod(CodeBlock.of("rows$$().size()")))
            .addMethod(BatchWriter.writeEntityMethod(CodeBlock.of("rows$$()")));
    int offset = 0;
    for (BundleModel.Entry entry : bundle.entries()) {
      ClassName type =
          entry.isNested()
              ? getBatchName(ClassName.get(entry.type()))
              : GeneratedType.COLUMNS.getClassName(entry.type());
      batch.addMethod(
          SpecBuilders.createPublicMethod(entry.member().getName(), type)
              .addJavadoc("The arrays to fill.\n")
              .addStatement(
                  entry.isNested()
                      ? "return new $T(rows$$(), first + $L)"
                      : "return ($T) rows$$().getColumns(first + $L)",
                  type,
                  offset)
              .build());
      offset += entry.components().size();
    }
    return batch
        .addMethod(BatchWriter.writeRowsGetter(SpiTypes.NEW_ROWS, bundle.element()))
        .build();
  }
}
