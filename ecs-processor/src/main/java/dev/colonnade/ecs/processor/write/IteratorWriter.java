package dev.colonnade.ecs.processor.write;

import com.palantir.javapoet.ClassName;
import com.palantir.javapoet.CodeBlock;
import com.palantir.javapoet.MethodSpec;
import com.palantir.javapoet.ParameterizedTypeName;
import com.palantir.javapoet.TypeName;
import com.palantir.javapoet.TypeSpec;
import dev.colonnade.ecs.processor.model.GeneratedType;
import dev.colonnade.ecs.processor.model.QueryModel;
import dev.colonnade.ecs.processor.model.QuerySignature;
import dev.colonnade.ecs.processor.model.Term;
import java.util.Iterator;
import javax.lang.model.element.Modifier;

/**
 * Writes one iterator of a query: over whole tables, or over selected rows. Each query has its own,
 * so that the JIT profiles them separately. The iterator over whole tables passes its cursors only
 * to methods that run for every row, which the JIT inlines, so that it need not allocate them.
 */
final class IteratorWriter {
  private final QuerySignature signature;
  private final ClassName interfaceType;
  private final ClassName row;
  private final ClassName name;
  private final boolean isSelected;

  IteratorWriter(QueryModel query, ClassName row, boolean isSelected) {
    this.signature = query.signature();
    this.interfaceType = ClassName.get(query.element());
    this.row = row;
    this.isSelected = isSelected;
    this.name =
        SpecBuilders.getNestedName(
            GeneratedType.QUERY.getClassName(interfaceType),
            isSelected ? "SelectionIterator" : "TableIterator");
  }

  TypeName getIteratorType() {
    return ParameterizedTypeName.get(ClassName.get(Iterator.class), interfaceType);
  }

  /** Returns a new iterator over the variable {@code loop}. */
  CodeBlock generateInstantiation() {
    CodeBlock.Builder code = CodeBlock.builder();
    if (!isSelected) {
      code.addStatement(
          "int table = loop.findFirstOccupiedTable(), lastTable$$ = loop.findLastOccupiedTable()");
    }
    return code.add(RowWriter.generateInstantiation(signature, row, !isSelected))
        .addStatement(
            "return new $T(loop, cursor$L)", name, isSelected ? "" : ", table, lastTable$")
        .build();
  }

  TypeSpec write() {
    TypeSpec.Builder type =
        SpecBuilders.createNestedClass(name, Modifier.PRIVATE)
            .addSuperinterface(getIteratorType())
            .addField(SpiTypes.LOOP, "loop", Modifier.PRIVATE)
            .addField(row, "cursor", Modifier.PRIVATE)
            .addField(SpiTypes.ROWS, "rows", Modifier.PRIVATE)
            .addField(TypeName.INT, "next", Modifier.PRIVATE)
            .addField(TypeName.INT, "end", Modifier.PRIVATE)
            .addField(TypeName.BOOLEAN, "isBound", Modifier.PRIVATE)
            .addField(TypeName.BOOLEAN, "isFinished", Modifier.PRIVATE);
    type.addField(SpiTypes.MODIFICATION_COUNT, "guard$", Modifier.PRIVATE)
        .addField(TypeName.INT, "expected$", Modifier.PRIVATE);
    MethodSpec.Builder constructor =
        SpecBuilders.createConstructor()
            .addParameter(SpiTypes.LOOP, "loop")
            .addParameter(row, "cursor")
            .addStatement("this.loop = loop")
            .addStatement("this.cursor = cursor")
            .addStatement("guard$$ = cursor.guard$$")
            .addStatement("expected$$ = cursor.expected$$");
    if (isSelected) {
      type.addField(TypeName.get(int[].class), "selected", Modifier.PRIVATE);
      constructor.addStatement("selected = loop.getSelectedRows()");
    } else {
      type.addField(TypeName.INT, "table", Modifier.PRIVATE)
          .addField(TypeName.INT, "lastTable", Modifier.PRIVATE)
          .addField(TypeName.BOOLEAN, "hasOneTable", Modifier.PRIVATE);
      constructor
          .addParameter(TypeName.INT, "table")
          .addParameter(TypeName.INT, "lastTable")
          .addStatement("this.table = table")
          .addStatement("this.lastTable = lastTable")
          .addStatement("hasOneTable = table == lastTable")
          .addCode(generateRangeEntry())
          .addStatement("cursor.rows$$ = rows")
          .addStatement("isBound = true");
    }
    return type.addMethod(constructor.build())
        .addMethod(writeHasNext())
        .addMethod(isSelected ? writeSelectedNext() : writeTableNext())
        .build();
  }

  private CodeBlock generateRangeEntry() {
    return CodeBlock.builder()
        .addStatement("rows = $L", isSelected ? "loop.getRows()" : "loop.getTables()[table]")
        .addStatement("next = $L", isSelected ? "loop.getStart()" : "0")
        .addStatement("end = $L", isSelected ? "loop.getEnd()" : "rows.size()")
        .addStatement("isBound = false")
        .build();
  }

  /** It leaves the cursor where it is, because the caller may still be using the last row. */
  private MethodSpec writeHasNext() {
    MethodSpec.Builder hasNext = SpecBuilders.createOverride("hasNext", TypeName.BOOLEAN);
    if (!isSelected) {
      // Tested for every row, so the profile soon shows whether the query ever gets past it. If it
      // does not, the caller is left with a counted loop, which the JIT can vectorise.
      hasNext
          .beginControlFlow(
              "if (hasOneTable && guard$$.value == expected$$ && !rows.hasPendingDespawns())")
          .beginControlFlow("if (next < end)")
          .addStatement("return true")
          .endControlFlow()
          .nextControlFlow("else");
    }
    hasNext
        .beginControlFlow("while (!isFinished)")
        .beginControlFlow("if (" + CursorWriter.IS_CLOSED + ")")
        .addStatement("throw $T.createModifiedException()", SpiTypes.CURSORS)
        .nextControlFlow("else if (next < end)")
        .beginControlFlow("if ($L)", generateIsVisited())
        .addStatement("return true")
        .endControlFlow()
        .addStatement("next++")
        .nextControlFlow("else if ($L)", isSelected ? "loop.advance()" : "table < lastTable")
        .addCode(isSelected ? "" : "table++;\n")
        .addCode(generateRangeEntry())
        .nextControlFlow("else")
        .addCode(isSelected ? "loop.close();\n" : "")
        .addStatement("isFinished = true")
        .endControlFlow()
        .endControlFlow();
    if (!isSelected) {
      hasNext.endControlFlow().addStatement("isFinished = true");
    }
    return hasNext.addCode(RowWriter.generateClose(signature)).addStatement("return false").build();
  }

  private String generateIsVisited() {
    if (!isSelected) {
      return "!rows.isDespawnPending(next)";
    }
    return "!rows.isDespawnPending(selected[next])"
        + (signature.getTerms().stream().anyMatch(Term::isJoined)
            ? " && loop.matchesJoins(next)"
            : "");
  }

  private MethodSpec.Builder createNext() {
    return SpecBuilders.createOverride("next", interfaceType)
        .beginControlFlow(
            "if ((" + CursorWriter.IS_CLOSED + " || next >= end || !($L)) && !hasNext())",
            generateIsVisited())
        .addStatement("throw $T.createExhaustedException()", SpiTypes.CURSORS)
        .endControlFlow();
  }

  private MethodSpec writeTableNext() {
    return createNext()
        .addStatement("$T[] columns = null", SpiTypes.COLUMNS)
        .beginControlFlow("if (!isBound)")
        .addStatement("columns = loop.getColumnsByTable()")
        .addStatement("cursor.rows$$ = rows")
        .addStatement("isBound = true")
        .endControlFlow()
        .addStatement("cursor.moveTo$$(columns, table * $L, next++)", signature.getTerms().size())
        .addStatement("return cursor")
        .build();
  }

  private MethodSpec writeSelectedNext() {
    MethodSpec.Builder next = createNext().addStatement("int row = selected[next]");
    CodeBlock.Builder tableEntry = CodeBlock.builder();
    CodeBlock.Builder rowEntry = CodeBlock.builder();
    String link =
        signature.findIteratedRelation().isPresent() ? "loop.getSelectedLinks()[next]" : "-1";
    for (TermCursor cursor : RowWriter.getCursorFields(signature)) {
      if (cursor.isInSparseSet()) {
        String sparseRows = "loop.getSparseRows(" + cursor.index() + ")";
        tableEntry.addStatement("$L.moveTo$$($L.getColumns(), 0)", cursor.variable(), sparseRows);
        rowEntry.add(cursor.generateSparseMove(sparseRows, link));
      } else if (cursor.needsLocator(RowLoop.SELECTED)) {
        rowEntry
            .add(cursor.generateLocatorState())
            .add(
                cursor.generateLocatedMove(
                    "loop.getLocator(" + cursor.index() + ")", link, CodeBlock.of("")));
      } else {
        tableEntry.add(
            cursor.generateMove(CodeBlock.of("loop.getColumns($L)", cursor.index()), "0"));
        rowEntry.addStatement("$L.row$$ = row", cursor.variable());
      }
    }
    return next.beginControlFlow("if (!isBound)")
        .addCode(tableEntry.build())
        .addStatement("cursor.rows$$ = rows")
        .addStatement("isBound = true")
        .endControlFlow()
        .addCode(rowEntry.build())
        .addStatement("cursor.row$$ = row")
        .addStatement("next++")
        .addStatement("return cursor")
        .build();
  }
}
