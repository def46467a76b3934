package dev.colonnade.ecs.processor.write;

import com.palantir.javapoet.ClassName;
import com.palantir.javapoet.CodeBlock;
import com.palantir.javapoet.MethodSpec;
import com.palantir.javapoet.TypeName;
import com.palantir.javapoet.TypeSpec;
import dev.colonnade.ecs.processor.model.ApiTypes;
import dev.colonnade.ecs.processor.model.GeneratedType;
import dev.colonnade.ecs.processor.model.Mirrors;
import dev.colonnade.ecs.processor.model.QueryModel;
import dev.colonnade.ecs.processor.model.Term;
import java.util.List;
import javax.lang.model.element.Modifier;
import javax.lang.model.element.TypeElement;

/** Writes a query's batch: the columns of one table. */
final class BatchWriter {
  private BatchWriter() {}

  static TypeSpec write(QueryModel query) {
    TypeSpec.Builder type =
        SpecBuilders.createTopLevelClass(
                GeneratedType.BATCH,
                query.element(),
                "One table of {@link $T}, valid during its loop.")
            .addField(SpiTypes.BATCH_ROWS, "rows", Modifier.PRIVATE)
            .addMethod(
                SpecBuilders.createConstructor(Modifier.PUBLIC)
                    .addJavadoc("For generated loops.\n")
                    .addParameter(SpiTypes.BATCH_ROWS, "rows")
                    .addStatement("this.rows = rows")
                    .build())
            .addMethod(writeSizeMethod(CodeBlock.of("rows$$().size()")))
            .addMethod(writeEntityMethod(CodeBlock.of("rows$$()")))
            .addMethod(
                SpecBuilders.createPublicMethod("id", TypeName.LONG)
                    .addJavadoc("The id of a row's entity, without creating a handle.\n")
                    .addParameter(TypeName.INT, "row")
                    .addStatement("return rows$$().getId(row)")
                    .build())
            .addMethod(
                SpecBuilders.createPublicMethod("isAlive", TypeName.BOOLEAN)
                    .addJavadoc("False for a row whose entity is despawned and awaits the flush.\n")
                    .addParameter(TypeName.INT, "row")
                    .addStatement("return rows$$().isAlive(row)")
                    .build());
    List<Term> terms = query.signature().getTerms();
    for (int index = 0; index < terms.size(); index++) {
      type.addMethod(writeColumnsAccessor(terms.get(index), index));
    }
    return type.addMethod(
            SpecBuilders.createPublicMethod("close$", TypeName.VOID)
                .addJavadoc("For generated loops.\n")
                .addStatement("rows = null")
                .build())
        .addMethod(writeRowsGetter(SpiTypes.BATCH_ROWS, query.element()))
        .build();
  }

  /** Runs the code for each table of {@code loop}, with the variable {@code batch}. */
  static CodeBlock generateLoop(TypeName batch, CodeBlock perTable) {
    CodeBlock tables =
        CodeBlock.builder()
            .beginControlFlow("while (loop.advance())")
            .add(
                CodeBlocks.wrapWithFinally(
                    perTable, CodeBlock.of("loop.getBatch().validateWrites();\n")))
            .endControlFlow()
            .build();
    return CodeBlock.builder()
        .addStatement("$1T batch = new $1T(loop.getBatch())", batch)
        .add(CodeBlocks.wrapWithFinally(tables, CodeBlock.of("batch.close$$();\n")))
        .build();
  }

  /** Writes {@code rows$()}, which returns the field {@code rows} unless the batch is closed. */
  static MethodSpec writeRowsGetter(TypeName type, TypeElement source) {
    return SpecBuilders.createMethod("rows$", type, Modifier.PRIVATE)
        .beginControlFlow("if (rows == null)")
        .addStatement(CursorWriter.generateClosedError(source))
        .endControlFlow()
        .addStatement("return rows")
        .build();
  }

  static MethodSpec writeSizeMethod(CodeBlock size) {
    return SpecBuilders.createPublicMethod("size", TypeName.INT)
        .addJavadoc("The number of rows.\n")
        .addStatement("return $L", size)
        .build();
  }

  static MethodSpec writeEntityMethod(CodeBlock rows) {
    return SpecBuilders.createPublicMethod("entity", ApiTypes.ENTITY)
        .addJavadoc("The entity of a row.\n")
        .addParameter(TypeName.INT, "row")
        .addStatement("return $L.getEntity(row)", rows)
        .build();
  }

  private static MethodSpec writeColumnsAccessor(Term term, int index) {
    ClassName type = GeneratedType.COLUMNS.getClassName(term.component());
    CodeBlock columns =
        CodeBlock.of(
            "rows$$().$L($L)", term.isWritable() ? "getWritableColumns" : "getColumns", index);
    MethodSpec.Builder accessor =
        SpecBuilders.createPublicMethod(Mirrors.getSimpleName(term.element()), type)
            .addJavadoc(
                "The term's arrays, to $L$L.\n",
                term.isWritable() ? "read and write" : "read only",
                term.isOptional() ? ", or null if this table lacks them" : "");
    if (term.isSlot()) {
      accessor
          .addStatement("$T columns = $L", SpiTypes.COLUMNS, columns)
          .addStatement(
              "return columns == null ? null : new $T(columns, rows.getSlotFields($L))",
              type,
              index);
    } else {
      accessor.addStatement("return ($T) $L", type, columns);
    }
    return accessor.build();
  }
}
