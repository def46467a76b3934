package dev.colonnade.ecs.processor.write;

import com.palantir.javapoet.ArrayTypeName;
import com.palantir.javapoet.ClassName;
import com.palantir.javapoet.CodeBlock;
import com.palantir.javapoet.MethodSpec;
import com.palantir.javapoet.NameAllocator;
import com.palantir.javapoet.TypeName;
import com.palantir.javapoet.TypeSpec;
import dev.colonnade.ecs.processor.model.ApiTypes;
import dev.colonnade.ecs.processor.model.InjectedBinding;
import dev.colonnade.ecs.processor.model.Mirrors;
import dev.colonnade.ecs.processor.model.QueryModel;
import dev.colonnade.ecs.processor.model.QuerySignature;
import dev.colonnade.ecs.processor.model.Term;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Function;
import java.util.stream.Stream;
import javax.lang.model.element.Modifier;

/** Writes the two implementations of a query's interface. */
final class RowWriter {
  private RowWriter() {}

  /**
   * The row that a loop moves. No field is final: that barrier would prevent scalar replacement.
   */
  static TypeSpec writeCursorRow(QueryModel query, ClassName name) {
    QuerySignature signature = query.signature();
    TypeSpec.Builder type =
        createTypeBuilder(query, name)
            .addField(SpiTypes.ROWS, "rows$", Modifier.PRIVATE)
            .addField(TypeName.INT, "row$", Modifier.PRIVATE);
    MethodSpec.Builder constructor = CursorWriter.addGuard(type, SpecBuilders.createConstructor());
    for (TermCursor cursor : createCursors(signature)) {
      type.addField(cursor.getClassName(), cursor.variable(), Modifier.PRIVATE)
          .addMethod(
              createAccessor(cursor.term())
                  .addStatement("return $L", cursor.generateValue())
                  .build());
      constructor
          .addParameter(cursor.getClassName(), cursor.variable())
          .addStatement("this.$1N = $1N", cursor.variable());
      if (cursor.term().isOptional()) {
        type.addField(TypeName.BOOLEAN, cursor.presence(), Modifier.PRIVATE);
      }
    }
    addEntityAccessors(
        type,
        signature,
        accessor -> CursorWriter.createAccessor(query.element(), accessor, ApiTypes.ENTITY),
        "rows$$.getEntity(row$$)");
    if (signature.hasBatches()) {
      type.addMethod(writeMoveMethod(signature));
    }
    return type.addMethod(constructor.build())
        .addMethod(
            SpecBuilders.createToString(
                "$L + (" + CursorWriter.IS_CLOSED + " ? $S : $S + rows$$.getEntity(row$$))",
                CodeBlocks.createStringLiteral(Mirrors.getSimpleName(query.element()) + " cursor"),
                " (finished)",
                " at "))
        .build();
  }

  /** For the iterator over whole tables. {@code columns} is null unless it enters another table. */
  private static MethodSpec writeMoveMethod(QuerySignature signature) {
    MethodSpec.Builder move =
        SpecBuilders.createMethod("moveTo$", TypeName.VOID)
            .addParameter(ArrayTypeName.of(SpiTypes.COLUMNS), "columns$")
            .addParameter(TypeName.INT, "offset$")
            .addParameter(TypeName.INT, "row")
            .addStatement("row$$ = row");
    for (TermCursor cursor : createCursors(signature)) {
      move.addStatement(
          "$N.moveTo$$(columns$$ == null ? null : columns$$[offset$$ + $L], row)",
          cursor.variable(),
          cursor.index());
      if (cursor.term().isOptional()) {
        move.addStatement(
            "$1N = columns$$ == null ? $1N : columns$$[offset$$ + $2L] != null",
            cursor.presence(),
            cursor.index());
      }
    }
    return move.build();
  }

  private static List<TermCursor> createCursors(QuerySignature signature) {
    NameAllocator names =
        CodeBlocks.createNameAllocator(
            "cursor", "action", "guard", "key", "keys", "count", "backend");
    RowLoop.VARIABLES.forEach(names::newName);
    CodeBlocks.reservePackageNames(signature, names);
    return TermCursor.createAll(signature, names);
  }

  /** The cursors of the row in the variable {@code cursor}. */
  static List<TermCursor> getCursorFields(QuerySignature signature) {
    return createCursors(signature).stream().map(cursor -> cursor.qualifyWith("cursor")).toList();
  }

  /** The same cursors as {@link #getCursorFields}, as the locals that were passed to the row. */
  static List<TermCursor> getCursorLocals(QuerySignature signature) {
    return createCursors(signature).stream()
        .map(cursor ->
            new TermCursor(
                cursor.term(), cursor.index(), cursor.variable(), "cursor." + cursor.presence()))
        .toList();
  }

  /**
   * Declares the row in the variable {@code cursor}, for the variable {@code loop}. With {@code
   * entersTable}, it is bound to the table whose position is in the variable {@code table}.
   */
  static CodeBlock generateInstantiation(
      QuerySignature signature, ClassName row, boolean entersTable) {
    CodeBlock.Builder code = TermCursor.generateGuardDeclaration("loop").toBuilder();
    CodeBlock.Builder presences = CodeBlock.builder();
    List<CodeBlock> arguments = new ArrayList<>(List.of(CodeBlock.of("guard$$")));
    for (TermCursor cursor : createCursors(signature)) {
      String columns =
          entersTable
              ? "loop.getColumnsByTable()[table * "
                  + signature.getTerms().size()
                  + " + "
                  + cursor.index()
                  + "]"
              : "null";
      code.add(cursor.generateDeclaration("loop", signature, columns));
      arguments.add(CodeBlock.of("$N", cursor.variable()));
      if (entersTable && cursor.term().isOptional()) {
        presences.addStatement("cursor.$N = $L != null", cursor.presence(), columns);
      }
    }
    return code.addStatement(
            "$1T cursor = new $1T($2L)", row, CodeBlocks.joinWithCommas(arguments.stream()))
        .add(presences.build())
        .build();
  }

  /** Closes the row in the variable {@code cursor}, and its cursors. */
  static CodeBlock generateClose(QuerySignature signature) {
    return Stream.concat(
            Stream.of("cursor"), getCursorFields(signature).stream().map(TermCursor::variable))
        .map(CursorWriter::generateClose)
        .collect(CodeBlock.joining(""));
  }

  /** The row that follows one entity. */
  static TypeSpec writeBoundRow(QueryModel query, ClassName name) {
    TypeSpec.Builder type =
        SpecBuilders.addFieldsAndConstructor(
            createTypeBuilder(query, name),
            Modifier.PRIVATE,
            SpecBuilders.createPrivateFinalField(SpiTypes.BOUND_TERMS, "terms$"));
    for (TermCursor cursor : createCursors(query.signature())) {
      Term term = cursor.term();
      boolean isCopy = term.access() == Term.Access.COPY;
      CodeBlock value =
          CodeBlock.of(
              "($T) terms$$.$L($L)",
              term.getDeclaredType(),
              isCopy ? "getCopy" : "getRef",
              cursor.index());
      MethodSpec.Builder accessor = createAccessor(term);
      if (isCopy || term.isJoined() || term.isOptional()) {
        accessor.addStatement("return $L", value);
      } else { // A ref to the entity's own required component stays valid, so it is cached.
        type.addField(term.getDeclaredType(), cursor.variable(), Modifier.PRIVATE);
        accessor
            .beginControlFlow("if ($N == null)", cursor.variable())
            .addStatement("$N = $L", cursor.variable(), value)
            .endControlFlow()
            .addStatement("return $N", cursor.variable());
      }
      type.addMethod(accessor.build());
    }
    addEntityAccessors(
        type,
        query.signature(),
        accessor -> SpecBuilders.createOverride(accessor, ApiTypes.ENTITY),
        "terms$$.getEntity()");
    return type.addMethod(
            SpecBuilders.createToString(
                "$L + terms$$.getEntity()",
                CodeBlocks.createStringLiteral(Mirrors.getSimpleName(query.element()) + " of ")))
        .build();
  }

  private static void addEntityAccessors(
      TypeSpec.Builder type,
      QuerySignature signature,
      Function<String, MethodSpec.Builder> accessorFactory,
      String entity) {
    for (InjectedBinding self : signature.getInjectedBindings(InjectedBinding.Role.SELF)) {
      type.addMethod(
          accessorFactory
              .apply(Mirrors.getSimpleName(self.element()))
              .addStatement("return " + entity)
              .build());
    }
  }

  private static TypeSpec.Builder createTypeBuilder(QueryModel query, ClassName name) {
    return SpecBuilders.createNestedClass(name, Modifier.PRIVATE)
        .addSuperinterface(ClassName.get(query.element()));
  }

  private static MethodSpec.Builder createAccessor(Term term) {
    return SpecBuilders.createOverride(
        Mirrors.getSimpleName(term.element()), term.getDeclaredType());
  }
}
