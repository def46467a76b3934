package dev.colonnade.ecs.processor.write;

import com.palantir.javapoet.ClassName;
import com.palantir.javapoet.CodeBlock;
import com.palantir.javapoet.MethodSpec;
import com.palantir.javapoet.ParameterizedTypeName;
import com.palantir.javapoet.TypeName;
import com.palantir.javapoet.TypeSpec;
import com.palantir.javapoet.WildcardTypeName;
import dev.colonnade.ecs.processor.model.QueryModel;
import dev.colonnade.ecs.processor.model.QuerySignature;
import java.util.ArrayList;
import java.util.List;
import java.util.function.ToDoubleFunction;
import javax.lang.model.element.Modifier;

/** Writes the class that holds a query's loops over rows. */
final class QueryLoopsWriter {
  private static final int LOOP_COPIES = 6;

  private final QuerySignature signature;
  private final ClassName interfaceType;
  private final ClassName row;

  QueryLoopsWriter(QueryModel query, ClassName row) {
    this.signature = query.signature();
    this.interfaceType = ClassName.get(query.element());
    this.row = row;
  }

  TypeSpec write(ClassName name, ClassName boundRow, IteratorWriter selectionIterator) {
    TypeSpec.Builder type =
        SpecBuilders.createNestedClass(name, Modifier.PRIVATE)
            .superclass(ParameterizedTypeName.get(SpiTypes.ROW_LOOPS, interfaceType));
    addVisitRows(type);
    return type.addMethod(
            writeVisitMethod(
                SpecBuilders.createOverride("visitSelectedRows", TypeName.VOID), RowLoop.SELECTED))
        .addMethod(writeReadKeys())
        .addMethod(
            SpecBuilders.createOverride("iterateSelectedRows", selectionIterator.getIteratorType())
                .addParameter(SpiTypes.LOOP, "loop")
                .addCode(selectionIterator.generateInstantiation())
                .build())
        .addMethod(
            SpecBuilders.createOverride("createBoundRow", interfaceType)
                .addParameter(SpiTypes.BOUND_TERMS, "terms")
                .addStatement("return new $T(terms)", boundRow)
                .build())
        .build();
  }

  /** A call site inlines at most two lambda classes, so the loop has several copies. */
  private void addVisitRows(TypeSpec.Builder type) {
    RowLoop form = RowLoop.selectsRows(signature) ? RowLoop.SELECTED : RowLoop.RANGES;
    MethodSpec.Builder dispatch =
        addVisitParameters(SpecBuilders.createOverride("visitRows", TypeName.VOID));
    if (form != RowLoop.SELECTED && RowLoop.hasSlots(signature)) {
      dispatch
          .beginControlFlow("if (loop.isSelected())")
          .addStatement("visitSelectedRows(loop, action)")
          .addStatement("return")
          .endControlFlow();
    }
    dispatch.beginControlFlow("switch (selectCopy(action, $L))", LOOP_COPIES);
    List<MethodSpec> copies = new ArrayList<>();
    for (int copy = 0; copy < LOOP_COPIES; copy++) {
      copies.add(
          writeVisitMethod(
              SpecBuilders.createPrivateStaticMethod("visitRows" + copy, TypeName.VOID), form));
      dispatch.addStatement(
          "$L -> visitRows$L(loop, action)",
          copy < LOOP_COPIES - 1 ? "case " + copy : "default",
          copy);
    }
    type.addMethod(dispatch.endControlFlow().build()).addMethods(copies);
  }

  private MethodSpec writeVisitMethod(MethodSpec.Builder method, RowLoop form) {
    return addVisitParameters(method)
        .addCode(generateRowLoop(form, "action.accept(cursor)"))
        .build();
  }

  private MethodSpec.Builder addVisitParameters(MethodSpec.Builder method) {
    return method
        .addParameter(SpiTypes.LOOP, "loop")
        .addParameter(CodeBlocks.getConsumerType(interfaceType), "action");
  }

  private MethodSpec writeReadKeys() {
    TypeName keyType =
        ParameterizedTypeName.get(
            ClassName.get(ToDoubleFunction.class), WildcardTypeName.supertypeOf(interfaceType));
    return SpecBuilders.createOverride("readKeys", TypeName.INT)
        .addParameter(SpiTypes.LOOP, "loop")
        .addParameter(keyType, "key")
        .addParameter(double[].class, "keys")
        .addStatement("int count = 0")
        .addCode(generateRowLoop(RowLoop.SELECTED, "keys[count++] = key.applyAsDouble(cursor)"))
        .addStatement("return count")
        .build();
  }

  private CodeBlock generateRowLoop(RowLoop form, String perRow) {
    CodeBlock loops =
        form.write(
            signature,
            RowWriter.getCursorLocals(signature),
            CodeBlock.of("cursor.rows$$ = rows;\n"),
            CodeBlock.builder().addStatement("cursor.row$$ = row").addStatement(perRow).build());
    return RowWriter.generateInstantiation(signature, row, false).toBuilder()
        .add(CodeBlocks.wrapWithFinally(loops, RowWriter.generateClose(signature)))
        .build();
  }
}
