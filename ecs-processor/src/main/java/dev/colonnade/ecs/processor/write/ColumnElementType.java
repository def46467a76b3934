package dev.colonnade.ecs.processor.write;

import com.palantir.javapoet.ArrayTypeName;
import com.palantir.javapoet.CodeBlock;
import com.palantir.javapoet.TypeName;
import com.palantir.javapoet.TypeSpec;
import dev.colonnade.ecs.processor.model.ColumnField;
import dev.colonnade.ecs.processor.model.FieldKind;
import java.util.Optional;

/** How a field's values are stored in an array: an entity as its id, anything else as it is. */
record ColumnElementType(TypeName type, FieldKind kind) {

  static final String ID_GETTER_DOC =
      "The id of the field's entity, or zero where it reads as null. Faster than taking the entity.";

  static ColumnElementType of(ColumnField field) {
    return new ColumnElementType(field.type(), field.kind());
  }

  boolean storesEntityIds() {
    return kind == FieldKind.ENTITY;
  }

  TypeName getElementType() {
    return storesEntityIds() ? TypeName.LONG : type;
  }

  TypeName getArrayType() {
    return ArrayTypeName.of(getElementType());
  }

  /** The value in a cell of the given columns. */
  CodeBlock generateLoad(String columns, CodeBlock cell) {
    return storesEntityIds()
        ? CodeBlock.of("$T.findEntity($L, $L)", SpiTypes.COLUMNS, columns, cell)
        : cell;
  }

  /** The id of the entity in a cell of the given columns, or zero where it reads as null. */
  static CodeBlock generateIdLoad(String columns, CodeBlock cell) {
    return CodeBlock.of("$T.toVisibleId($L, $L)", SpiTypes.COLUMNS, columns, cell);
  }

  /** What a cell of the given columns holds for a value. */
  CodeBlock generateStoredValue(String columns, CodeBlock value) {
    return storesEntityIds()
        ? CodeBlock.of("$T.toId($L, $L)", SpiTypes.COLUMNS, columns, value)
        : value;
  }

  /**
   * Stores {@code value} in {@code cell}. With a {@code validator}, the row then passes through the
   * canonical constructor of that definition, and the write is undone if that throws.
   */
  CodeBlock generateStore(
      CodeBlock cell, CodeBlock value, Optional<CodeBlock> validator, String columns, String row) {
    if (validator.isEmpty()) {
      return CodeBlock.builder().addStatement("$L = $L", cell, value).build();
    }
    return CodeBlock.builder()
        .addStatement("$T previous = $L", getElementType(), cell)
        .addStatement("$L = $L", cell, value)
        .beginControlFlow("try")
        .addStatement("$L.revalidateRow($L, $L)", validator.get(), columns, row)
        .nextControlFlow("catch ($T failure)", Throwable.class)
        .addStatement("$L = previous", cell)
        .addStatement("throw failure")
        .endControlFlow()
        .build();
  }

  /**
   * Adds to a columns class the array itself, or accessors by row for entities and indexed fields.
   */
  void addColumnAccessors(
      TypeSpec.Builder owner,
      String name,
      String columns,
      CodeBlock array,
      boolean writable,
      boolean indexed) {
    if (!storesEntityIds() && !indexed) {
      owner.addMethod(
          SpecBuilders.createPublicMethod(name, getArrayType())
              .addJavadoc("The values by row. The array may be longer than the batch.\n")
              .addStatement("return $L", array)
              .build());
      return;
    }
    CodeBlock cell = CodeBlock.of("$L[row]", array);
    owner.addMethod(
        SpecBuilders.createPublicMethod(name, type)
            .addJavadoc(
                indexed
                    ? "The value in a row. Only {@code set} changes it.\n"
                    : "The entity in a row, or null if there is none or it is despawned.\n")
            .addParameter(TypeName.INT, "row")
            .addStatement("return $L", generateLoad(columns, cell))
            .build());
    if (writable) {
      owner.addMethod(
          SpecBuilders.createPublicMethod(name, TypeName.VOID)
              .addJavadoc("Writes the entity in a row. Throws if it is of another world.\n")
              .addParameter(TypeName.INT, "row")
              .addParameter(type, "value")
              .addStatement("$L = $L", cell, generateStoredValue(columns, CodeBlock.of("value")))
              .build());
    }
  }
}
