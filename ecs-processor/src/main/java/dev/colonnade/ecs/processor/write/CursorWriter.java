package dev.colonnade.ecs.processor.write;

import com.palantir.javapoet.ClassName;
import com.palantir.javapoet.CodeBlock;
import com.palantir.javapoet.MethodSpec;
import com.palantir.javapoet.TypeName;
import com.palantir.javapoet.TypeSpec;
import dev.colonnade.ecs.processor.model.ColumnField;
import dev.colonnade.ecs.processor.model.ComponentLayout;
import dev.colonnade.ecs.processor.model.GeneratedType;
import dev.colonnade.ecs.processor.model.Mirrors;
import java.util.Objects;
import java.util.Optional;
import javax.lang.model.element.Modifier;
import javax.lang.model.element.TypeElement;

/**
 * Writes a cursor: the view or ref that a loop moves from row to row. It holds its arrays itself,
 * so an accessor is one array access whether or not the JIT inlines the user's method. It never
 * passes itself on, so where the JIT does inline, its fields become local variables.
 */
final class CursorWriter {
  /** True once the loop has finished, or rows have moved under a plain {@code for} loop. */
  static final String IS_CLOSED = "guard$$.value != expected$$";

  final TypeSpec.Builder type;
  final MethodSpec.Builder constructor;

  private final TypeElement source;
  private final TypeName columnsType;
  private final boolean recordsWrites;
  private final CodeBlock.Builder arrayBindings = CodeBlock.builder();

  /** Starts the cursor of a component or slot, over columns of the class {@code columnsType}. */
  CursorWriter(TypeElement source, TypeName columnsType, boolean recordsWrites) {
    this.source = source;
    this.columnsType = columnsType;
    this.recordsWrites = recordsWrites;
    this.type =
        SpecBuilders.createNestedClass(getCursorName(source), Modifier.PUBLIC)
            .addJavadoc("For generated loops.\n")
            .addField(TypeName.INT, "row$", Modifier.PUBLIC)
            .addField(columnsType, "columns$", Modifier.PRIVATE);
    this.constructor = addGuard(type, SpecBuilders.createConstructor(Modifier.PUBLIC));
    if (recordsWrites) {
      type.addField(Object.class, "writer$", Modifier.PUBLIC);
    }
  }

  /** The cursor class of a component or slot. */
  static ClassName getCursorName(TypeElement source) {
    return SpecBuilders.getNestedName(
        GeneratedType.getDescriptorType(source).getClassName(source), "Cursor");
  }

  /** Adds the fields that {@link #IS_CLOSED} reads, and sets them in {@code constructor}. */
  static MethodSpec.Builder addGuard(TypeSpec.Builder type, MethodSpec.Builder constructor) {
    type.addField(SpiTypes.MODIFICATION_COUNT, "guard$", Modifier.PRIVATE)
        .addField(TypeName.INT, "expected$", Modifier.PUBLIC);
    return constructor
        .addParameter(SpiTypes.MODIFICATION_COUNT, "guard")
        .addStatement("guard$$ = guard")
        .addStatement("expected$$ = guard.value");
  }

  /**
   * Starts an accessor, which throws if the cursor is closed. Each has its own copy of the test: C2
   * stops inlining after 18,000 nodes, and a nested call costs a third of an accessor's nodes.
   */
  static MethodSpec.Builder createAccessor(TypeElement source, String name, TypeName resultType) {
    return SpecBuilders.createOverride(name, resultType)
        .beginControlFlow("if (" + IS_CLOSED + ")")
        .addStatement(generateClosedError(source))
        .endControlFlow();
  }

  static CodeBlock generateClosedError(TypeElement source) {
    return CodeBlock.of(
        "throw $T.createClosedException($L)",
        SpiTypes.CURSORS,
        CodeBlocks.createStringLiteral(Mirrors.getSimpleName(source)));
  }

  /** An assignment, because the JIT does not inline a call at the rare end of a loop. */
  static CodeBlock generateClose(String cursor) {
    return CodeBlock.of("$L.expected$$ = $T.CLOSED;\n", cursor, SpiTypes.MODIFICATION_COUNT);
  }

  /** The cursor of a component. */
  static TypeSpec writeForComponent(ComponentLayout layout) {
    TypeElement source = layout.element();
    ClassName ref = GeneratedType.REF.getClassName(source);
    CodeBlock instance = CodeBlocks.referenceInstance(source);
    CursorWriter cursor =
        new CursorWriter(source, GeneratedType.COLUMNS.getClassName(source), layout.isTracked());
    cursor.type.superclass(ref);
    for (ColumnField field : layout.fields()) {
      ColumnElementType element = ColumnElementType.of(field);
      cursor.addArray(field.name(), element, CodeBlock.of("columns$$.$N", field.name()));
      cursor.addGetter(field.name(), element);
      if (layout.isWritable(field)) {
        cursor.addSetter(
            field.name(),
            element,
            ref,
            layout.declaresCanonicalConstructor() ? Optional.of(instance) : Optional.empty(),
            "");
      }
    }
    for (ColumnField field : layout.getFieldsWithIdGetters()) {
      cursor.type.addMethod(
          createAccessor(source, field.getIdGetterName(), TypeName.LONG)
              .addStatement(
                  "return $L",
                  ColumnElementType.generateIdLoad("columns$", generateCell(field.name())))
              .build());
    }
    cursor.type.addMethod(
        createAccessor(source, "get", layout.getClassName())
            .addStatement("return $L.read(columns$$, row$$)", instance)
            .build());
    if (layout.isFullyWritable()) {
      cursor.addWriteMethod(
          createAccessor(source, "set", ref)
              .addParameter(layout.getClassName(), "value")
              .addStatement("$T.requireNonNull(value, $S)", Objects.class, "value")
              .addStatement("$L.write(columns$$, row$$, value)", instance));
    }
    return cursor.buildType();
  }

  /** Adds the field that holds one array, which {@code array} reads from {@code columns$}. */
  void addArray(String fieldName, ColumnElementType element, CodeBlock array) {
    addBoundField(element.getArrayType(), fieldName + "$array", array);
  }

  /** Adds a field that is set to {@code value} whenever the cursor moves to other columns. */
  void addBoundField(TypeName fieldType, String name, CodeBlock value) {
    type.addField(fieldType, name, Modifier.PRIVATE);
    arrayBindings.addStatement("$N = $L", name, value);
  }

  void addGetter(String fieldName, ColumnElementType element) {
    type.addMethod(
        createAccessor(source, fieldName, element.type())
            .addStatement("return $L", element.generateLoad("columns$", generateCell(fieldName)))
            .build());
  }

  /**
   * Adds a setter.
   *
   * @param validator the definition whose canonical constructor a write must pass, if any
   * @param condition if not empty, the write is validated only where this expression is true
   */
  void addSetter(
      String fieldName,
      ColumnElementType element,
      TypeName resultType,
      Optional<CodeBlock> validator,
      String condition) {
    MethodSpec.Builder setter =
        createAccessor(source, fieldName, resultType).addParameter(element.type(), "value");
    CodeBlock stored = element.generateStoredValue("columns$", CodeBlock.of("value"));
    CodeBlock cell = generateCell(fieldName);
    if (validator.isPresent() && !condition.isEmpty()) {
      setter
          .beginControlFlow("if ($L)", condition)
          .addCode(element.generateStore(cell, stored, validator, "columns$", "row$"))
          .nextControlFlow("else")
          .addCode(element.generateStore(cell, stored, Optional.empty(), "columns$", "row$"))
          .endControlFlow();
    } else {
      setter.addCode(element.generateStore(cell, stored, validator, "columns$", "row$"));
    }
    addWriteMethod(setter);
  }

  private static CodeBlock generateCell(String fieldName) {
    return CodeBlock.of("$N[row$$]", fieldName + "$array");
  }

  /** Completes a method that has stored something: it records the write and returns the cursor. */
  private void addWriteMethod(MethodSpec.Builder method) {
    if (recordsWrites) {
      // Tested here, so that the JIT profiles for each slot whether its component is tracked.
      method
          .beginControlFlow("if ($T.getRecorder(columns$$) != null)", SpiTypes.COLUMNS)
          .addStatement("$T.recordWrite(columns$$, row$$, writer$$)", SpiTypes.COLUMNS)
          .endControlFlow();
    }
    type.addMethod(method.addStatement("return this").build());
  }

  TypeSpec buildType() {
    CodeBlock binding =
        CodeBlock.builder()
            .addStatement("columns$$ = ($T) columns", columnsType)
            .add(arrayBindings.build())
            .build();
    // The arrays are bound in a method that an iterator calls for every row, because the JIT does
    // not inline a rare call, and would then have to allocate the cursor.
    MethodSpec moveTo =
        SpecBuilders.createPublicMethod("moveTo$", TypeName.VOID)
            .addJavadoc("Moves to a row of {@code columns}, or with null of the same columns.\n")
            .addParameter(SpiTypes.COLUMNS, "columns")
            .addParameter(TypeName.INT, "row")
            .beginControlFlow("if (columns != null && columns != columns$$)")
            .addCode(binding)
            .endControlFlow()
            .addStatement("row$$ = row")
            .build();
    // The JIT inlines a constructor however rarely it runs, so that binds the first columns.
    constructor
        .addParameter(SpiTypes.COLUMNS, "columns")
        .beginControlFlow("if (columns != null)")
        .addCode(binding)
        .endControlFlow();
    return type.addMethod(constructor.build())
        .addMethod(moveTo)
        .addMethod(
            SpecBuilders.createToString(
                "$T.describe($L, " + IS_CLOSED + " ? null : columns$$, row$$)",
                SpiTypes.CURSORS,
                CodeBlocks.referenceInstance(source)))
        .build();
  }
}
