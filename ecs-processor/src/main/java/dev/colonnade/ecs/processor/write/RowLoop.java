package dev.colonnade.ecs.processor.write;

import com.palantir.javapoet.CodeBlock;
import dev.colonnade.ecs.processor.model.EcsAnnotation;
import dev.colonnade.ecs.processor.model.QuerySignature;
import java.util.List;

/** Writes the two nested loops, over tables and rows, on the variable {@code loop}. */
enum RowLoop {
  /** Every row of each matching table. */
  WHOLE_TABLES,
  /** A range of the rows of each table, for a loop that threads may share. */
  RANGES,
  /** Ranges of positions among the loop's selected rows. */
  SELECTED;

  /** The variables that the loops declare, besides those whose names contain {@code $}. */
  static final List<String> VARIABLES = List.of("loop", "table", "rows", "row", "end");

  /**
   * Whether the runtime selects rows for {@code signature}, whichever components fill its slots.
   */
  static boolean selectsRows(QuerySignature signature) {
    return signature.streamFilterTypes().anyMatch(EcsAnnotation::isSparse)
        || signature.getTerms().stream()
            .anyMatch(term ->
                term.isChangeTerm()
                    || term.isParentTerm()
                    || term.iteratesLinks()
                    || (EcsAnnotation.isSparse(term.getRowComponent())
                        && (term.isJoined() || !term.isOptional())));
  }

  /** Whether {@code signature} names a slot, which selects rows if a sparse component fills it. */
  static boolean hasSlots(QuerySignature signature) {
    return signature.streamComponentTypes().anyMatch(EcsAnnotation.SLOT::isPresentOn);
  }

  /**
   * Writes the loops, which move {@code cursors} to each row.
   *
   * @param perTable runs on entering each range
   * @param perRow runs for each matching {@code row} of {@code rows}
   */
  CodeBlock write(
      QuerySignature signature, List<TermCursor> cursors, CodeBlock perTable, CodeBlock perRow) {
    CodeBlock.Builder code = CodeBlock.builder();
    CodeBlock.Builder tableEntry = CodeBlock.builder();
    CodeBlock.Builder rowEntry = CodeBlock.builder();
    String link = signature.findIteratedRelation().isPresent() ? "links$[position$]" : "-1";
    for (TermCursor cursor : cursors) {
      if (cursor.isInSparseSet()) {
        String sparseRows = "sparse$" + cursor.index();
        code.addStatement(
                "$T $L = loop.getSparseRows($L)", SpiTypes.SPARSE_ROWS, sparseRows, cursor.index())
            .addStatement("$L.moveTo$$($L.getColumns(), 0)", cursor.variable(), sparseRows);
        rowEntry.add(cursor.generateSparseMove(sparseRows, link));
        continue;
      } else if (!cursor.needsLocator(this)) {
        tableEntry.add(cursor.generateMove(generateColumns(cursor, cursors.size()), "0"));
        rowEntry.addStatement("$L.row$$ = row", cursor.variable());
        continue;
      }
      code.addStatement(
              "$1T locator$$$2L = loop.getLocator($2L)", SpiTypes.TERM_LOCATOR, cursor.index())
          .add(cursor.generateLocatorState());
      if (this != SELECTED) {
        tableEntry.addStatement("locator$$$L.enterTable(rows)", cursor.index());
      }
    }
    CodeBlock visit = rowEntry.add(perRow).build();
    for (TermCursor cursor : cursors.reversed()) {
      if (cursor.needsLocator(this)) {
        visit = cursor.generateLocatedMove("locator$" + cursor.index(), link, visit);
      }
    }
    boolean hasJoinedChangeTerm =
        signature.getTerms().stream().anyMatch(term -> term.isJoined() && term.isChangeTerm());
    CodeBlock guardedVisit =
        CodeBlock.builder()
            .beginControlFlow(
                "if (!rows.isDespawnPending(row)$L)",
                hasJoinedChangeTerm ? " && loop.matchesJoins(position$)" : "")
            .add(visit)
            .endControlFlow()
            .build();
    tableEntry.add(perTable);
    return code.add(
            this == SELECTED
                ? generateSelectedRowLoop(signature, tableEntry.build(), guardedVisit)
                : generateTableLoop(tableEntry.build(), guardedVisit))
        .build();
  }

  private CodeBlock generateColumns(TermCursor cursor, int termCount) {
    return this == SELECTED
        ? CodeBlock.of("loop.getColumns($L)", cursor.index())
        : CodeBlock.of("loop.getColumnsByTable()[table * $L + $L]", termCount, cursor.index());
  }

  /** Both loops test at their end, so the JIT compiles one that never repeats as straight code. */
  private CodeBlock generateTableLoop(CodeBlock perTable, CodeBlock perRow) {
    boolean isWhole = this == WHOLE_TABLES;
    return CodeBlock.builder()
        .addStatement("int table = $L", isWhole ? "0" : "loop.getFirstTable()")
        .beginControlFlow("do")
        .addStatement("$T rows = loop.getTables()[table]", SpiTypes.ROWS)
        .addStatement(
            isWhole
                ? "int row = 0, end = rows.size()"
                : "int row = loop.getStart(), end = loop.getEndIn(rows)")
        .beginControlFlow("if (row < end)")
        .add(perTable)
        .beginControlFlow("do")
        .add(perRow)
        .endControlFlow("while (++row < end)")
        .endControlFlow()
        .endControlFlow("while (++table < loop.getTableLimit())")
        .build();
  }

  private static CodeBlock generateSelectedRowLoop(
      QuerySignature signature, CodeBlock perTable, CodeBlock perRow) {
    CodeBlock.Builder code =
        CodeBlock.builder()
            .beginControlFlow("while (loop.advance())")
            .addStatement("$T rows = loop.getRows()", SpiTypes.ROWS)
            .add(perTable)
            .addStatement("int[] selected$$ = loop.getSelectedRows()");
    if (signature.findIteratedRelation().isPresent()) {
      code.addStatement("int[] links$$ = loop.getSelectedLinks()");
    }
    return code.beginControlFlow(
            "for (int position$$ = loop.getStart(), end = loop.getEnd(); position$$ < end;"
                + " position$$++)")
        .addStatement("int row = selected$$[position$$]")
        .add(perRow)
        .endControlFlow()
        .endControlFlow()
        .build();
  }
}
