package dev.colonnade.ecs.processor.write;

import com.palantir.javapoet.ClassName;
import com.palantir.javapoet.CodeBlock;
import com.palantir.javapoet.MethodSpec;
import com.palantir.javapoet.ParameterizedTypeName;
import com.palantir.javapoet.TypeName;
import com.palantir.javapoet.TypeSpec;
import dev.colonnade.ecs.processor.model.ApiTypes;
import dev.colonnade.ecs.processor.model.GeneratedType;
import dev.colonnade.ecs.processor.model.QueryModel;
import dev.colonnade.ecs.processor.model.QuerySignature;
import dev.colonnade.ecs.processor.model.Term;
import java.util.List;
import java.util.Objects;
import javax.lang.model.element.Modifier;

/** Writes a query's class, with each of its ways to loop. */
public final class QueryWriter {
  private final QueryModel query;
  private final QuerySignature signature;
  private final ClassName interfaceType;
  private final ClassName name;
  private final ClassName row;
  private final ClassName loops;

  /** Prepares to write. */
  public QueryWriter(QueryModel query) {
    this.query = query;
    this.signature = query.signature();
    this.interfaceType = ClassName.get(query.element());
    this.name = GeneratedType.QUERY.getClassName(interfaceType);
    this.row = SpecBuilders.getNestedName(name, "Row");
    this.loops = SpecBuilders.getNestedName(name, "Loops");
  }

  /** The query, and its batch if it has one. */
  public List<TypeSpec> write() {
    ClassName boundRow = SpecBuilders.getNestedName(name, "BoundRow");
    IteratorWriter selectionIterator = new IteratorWriter(query, row, true);
    TypeSpec.Builder type =
        SpecBuilders.createTopLevelClass(
                GeneratedType.QUERY, query.element(), "The entities that match {@link $T}.")
            .superclass(ParameterizedTypeName.get(SpiTypes.GENERATED_QUERY, interfaceType))
            .addField(
                SpecBuilders.createConstant(
                    SpiTypes.TERMS, "TERMS", "For generated code.", TermsWriter.write(signature)))
            .addField(SpecBuilders.createPrivateFinalField(loops, "loops$"))
            .addMethod(
                SpecBuilders.createConstructor(Modifier.PRIVATE)
                    .addParameter(ApiTypes.WORLD, "world")
                    .addParameter(loops, "loops")
                    .addStatement(
                        "super(world, $L, TERMS, loops)",
                        CodeBlocks.createStringLiteral(interfaceType.simpleName()))
                    .addStatement("loops$$ = loops")
                    .build())
            .addMethods(writeFactories())
            .addMethod(
                writeScopedMethod(
                    SpecBuilders.createOverride("forEach", TypeName.VOID),
                    interfaceType,
                    CodeBlock.of("loops$$.visitRows(loop, action);\n")))
            .addType(new QueryLoopsWriter(query, row).write(loops, boundRow, selectionIterator))
            .addType(RowWriter.writeCursorRow(query, row))
            .addType(RowWriter.writeBoundRow(query, boundRow))
            .addType(selectionIterator.write());
    MethodSpec.Builder iterator =
        SpecBuilders.createOverride("iterator", selectionIterator.getIteratorType());
    String iterateSelected = "return loops$$.iterateSelectedRows(backend.openIteratorLoop())";
    if (!signature.hasBatches()) {
      return List.of(type.addMethod(iterator.addStatement(iterateSelected).build()).build());
    }
    IteratorWriter tableIterator = new IteratorWriter(query, row, false);
    if (RowLoop.hasSlots(
        signature)) { // Elsewhere a second result would prevent scalar replacement.
      iterator
          .beginControlFlow("if (backend.selectsRows())")
          .addStatement(iterateSelected)
          .endControlFlow();
    }
    iterator
        .addStatement("$T loop = backend.getSharedLoop()", SpiTypes.LOOP)
        .addCode(tableIterator.generateInstantiation());
    type.addMethod(iterator.build()).addType(tableIterator.write()).addMethod(writeForEachBatch());
    return List.of(type.build(), BatchWriter.write(query));
  }

  private List<MethodSpec> writeFactories() {
    boolean hasChangeTerms = signature.getTerms().stream().anyMatch(Term::isChangeTerm);
    CodeBlock creation = CodeBlock.of("new $T(world, new $T())", name, loops);
    MethodSpec of =
        SpecBuilders.createPublicStaticMethod("of", name)
            .addJavadoc(
                hasChangeTerms
                    ? "Inside a system or callback, its own query. Elsewhere, as {@link #create}.\n"
                    : "The world's query, which is cheap to ask for again.\n")
            .addParameter(ApiTypes.WORLD, "world")
            .addStatement("$1T backend = $1T.of(world)", SpiTypes.BACKEND)
            .addStatement("$1T query = backend.findQuery($1T.class, $2L)", name, hasChangeTerms)
            .addStatement(
                "return query != null ? query : backend.putQuery($T.class, $L,$W$L)",
                name,
                hasChangeTerms,
                creation)
            .build();
    MethodSpec create =
        SpecBuilders.createPublicStaticMethod("create", name)
            .addJavadoc(
                hasChangeTerms
                    ? "A new query, whose baseline has seen no change. Keep it between frames.\n"
                    : "As {@link #of}, because the query has no change terms.\n")
            .addParameter(ApiTypes.WORLD, "world")
            .addStatement("return $L", hasChangeTerms ? creation : "of(world)")
            .build();
    return List.of(of, create);
  }

  private MethodSpec writeForEachBatch() {
    ClassName batch = GeneratedType.BATCH.getClassName(interfaceType);
    return writeScopedMethod(
        SpecBuilders.createPublicMethod("forEachBatch", TypeName.VOID)
            .addJavadoc(
                "Visits each matching table inside a scope, so structural changes are queued.\n"),
        batch,
        BatchWriter.generateLoop(batch, CodeBlock.of("action.accept(batch);\n")));
  }

  /** Opens a loop and its scope, runs {@code visit}, and closes the loop. */
  private static MethodSpec writeScopedMethod(
      MethodSpec.Builder method, TypeName visitedType, CodeBlock visit) {
    return method
        .addParameter(CodeBlocks.getConsumerType(visitedType), "action")
        .addStatement("$T.requireNonNull(action, $S)", Objects.class, "action")
        .addStatement("$T loop = backend.openLoop()", SpiTypes.LOOP)
        .beginControlFlow("try")
        .addCode(visit)
        .nextControlFlow("catch ($T failure)", Throwable.class)
        .addStatement("loop.fail(failure)")
        .endControlFlow()
        .addStatement("loop.close()")
        .build();
  }
}
