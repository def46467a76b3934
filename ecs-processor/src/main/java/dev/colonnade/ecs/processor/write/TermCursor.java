package dev.colonnade.ecs.processor.write;

import com.palantir.javapoet.ClassName;
import com.palantir.javapoet.CodeBlock;
import com.palantir.javapoet.NameAllocator;
import dev.colonnade.ecs.processor.model.EcsAnnotation;
import dev.colonnade.ecs.processor.model.Identifiers;
import dev.colonnade.ecs.processor.model.Mirrors;
import dev.colonnade.ecs.processor.model.QuerySignature;
import dev.colonnade.ecs.processor.model.Term;
import java.util.ArrayList;
import java.util.List;

/**
 * The cursor that serves one term in generated code.
 *
 * @param index the term's number
 * @param variable the expression for the cursor
 * @param presence for an optional term, the variable that holds whether the row has it
 */
record TermCursor(Term term, int index, String variable, String presence) {
  /** One cursor for each term, in a local variable that is named after the term. */
  static List<TermCursor> createAll(QuerySignature signature, NameAllocator names) {
    List<TermCursor> cursors = new ArrayList<>();
    for (Term term : signature.getTerms()) {
      String name = Mirrors.getSimpleName(term.element());
      String presence =
          term.isOptional() ? names.newName("has" + Identifiers.capitalize(name)) : "";
      cursors.add(new TermCursor(term, cursors.size(), names.newName(name), presence));
    }
    return cursors;
  }

  /** The cursor among {@code cursors} that serves {@code term}. */
  static TermCursor getForTerm(Term term, List<TermCursor> cursors) {
    return cursors.stream().filter(cursor -> cursor.term().equals(term)).findFirst().orElseThrow();
  }

  /** The same cursor, as fields of the object in the variable {@code owner}. */
  TermCursor qualifyWith(String owner) {
    return new TermCursor(term, index, owner + "." + variable, owner + "." + presence);
  }

  ClassName getClassName() {
    return CursorWriter.getCursorName(term.component());
  }

  /** Declares the one guard of a loop's cursors, so that the JIT can merge their checks. */
  static CodeBlock generateGuardDeclaration(String source) {
    return CodeBlock.of(
        "$T guard$$ = $L.getModificationCount();\n", SpiTypes.MODIFICATION_COUNT, source);
  }

  /**
   * Declares the cursor, after the guard.
   *
   * @param source the variable of the loop or callback context
   * @param columns the expression for its first columns, which may be null
   */
  CodeBlock generateDeclaration(String source, QuerySignature signature, String columns) {
    CodeBlock.Builder code =
        CodeBlock.builder()
            .addStatement(
                "$1T $2N = new $1T(guard$$$3L, $4L)",
                getClassName(),
                variable,
                term.isSlot() ? CodeBlock.of(", $L.getSlotFields($L)", source, index) : "",
                columns);
    if (term.isWritable()
        && (term.isSlot() || EcsAnnotation.isTracked(term.component()))
        && signature.getTerms().stream().anyMatch(Term::isChangeTerm)) {
      code.addStatement("$N.writer$$ = $L.getChangeWriter()", variable, source);
    }
    return code.build();
  }

  /** Whether the value is in a sparse set, under the row's own entity or link. */
  boolean isInSparseSet() {
    return !term.isJoined() && (term.iteratesLinks() || EcsAnnotation.isSparse(term.component()));
  }

  /** Whether a loop of this form finds the value with a locator, as its table varies by row. */
  boolean needsLocator(RowLoop form) {
    return term.isJoined() || (term.isSlot() && form == RowLoop.SELECTED);
  }

  /** Moves the cursor within {@code sparseRows}, to the value for {@code row} or its link. */
  CodeBlock generateSparseMove(String sparseRows, String link) {
    CodeBlock.Builder code =
        CodeBlock.builder()
            .addStatement(
                "$L.row$$ = $L.findRow($L)",
                variable,
                sparseRows,
                term.iteratesLinks() ? link : "rows.getKeys()[row]");
    if (term.isOptional()) {
      code.addStatement("$L = $L.row$$ >= 0", presence, variable);
    }
    return code.build();
  }

  /** Moves the cursor to {@code row} of {@code columns}, which are null for an absent term. */
  CodeBlock generateMove(CodeBlock columns, String row) {
    CodeBlock.Builder code =
        CodeBlock.builder().addStatement("$L.moveTo$$($L, $L)", variable, columns, row);
    if (term.isOptional()) {
      code.addStatement("$L = $L != null", presence, columns);
    }
    return code.build();
  }

  /**
   * Moves the cursor to the value that {@code locator} finds for the variable {@code row}, and then
   * runs {@code next}, unless a required value is absent.
   */
  CodeBlock generateLocatedMove(String locator, String link, CodeBlock next) {
    String location = "location$" + index;
    String columns = "columns$" + index;
    CodeBlock.Builder code =
        CodeBlock.builder()
            .addStatement("long $L = $L.locateCandidate(row, $L)", location, locator, link)
            .beginControlFlow(
                "if (($L ^ previous$$$L) >>> $T.ROW_BITS != 0)", location, index, SpiTypes.STORE)
            .addStatement("previous$$$L = $L", index, location)
            .addStatement("$L = $L.findColumns($L)", columns, locator, location)
            .addStatement("$L.moveTo$$($L, 0)", variable, columns)
            .endControlFlow()
            .addStatement("$L.row$$ = $T.getRow($L)", variable, SpiTypes.STORE, location);
    if (term.isOptional()) {
      return code.addStatement("$L = $L != null", presence, columns).add(next).build();
    }
    return code.beginControlFlow("if ($L != null)", columns).add(next).endControlFlow().build();
  }

  /** Declares where {@link #generateLocatedMove} keeps the table of the previous value. */
  CodeBlock generateLocatorState() {
    return CodeBlock.builder()
        .addStatement("long previous$$$L = $T.ABSENT", index, SpiTypes.STORE)
        .addStatement("$T columns$$$L = null", SpiTypes.COLUMNS, index)
        .build();
  }

  /** What the user's code receives where the component is present. */
  CodeBlock generatePresentValue() {
    return CodeBlock.of(term.access() == Term.Access.COPY ? "$L.get()" : "$L", variable);
  }

  /** What the user's code receives. */
  CodeBlock generateValue() {
    return term.isOptional()
        ? CodeBlock.of("$L ? $L : null", presence, generatePresentValue())
        : generatePresentValue();
  }
}
