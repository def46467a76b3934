package dev.colonnade.ecs.processor.write;

import com.palantir.javapoet.ClassName;
import com.palantir.javapoet.CodeBlock;
import com.palantir.javapoet.MethodSpec;
import com.palantir.javapoet.TypeName;
import com.palantir.javapoet.TypeSpec;
import dev.colonnade.ecs.processor.model.AbstractMethod;
import dev.colonnade.ecs.processor.model.ApiTypes;
import dev.colonnade.ecs.processor.model.GeneratedType;
import dev.colonnade.ecs.processor.model.SlotModel;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.stream.Stream;
import javax.lang.model.element.Modifier;
import javax.lang.model.element.TypeElement;

/** Writes a slot's description, its cursor and its columns. */
public final class SlotWriter {
  private final SlotModel slot;
  private final TypeElement source;
  private final ClassName interfaceType;

  /** Prepares to write. */
  public SlotWriter(SlotModel slot) {
    this.slot = slot;
    this.source = slot.element();
    this.interfaceType = ClassName.get(source);
  }

  /** The generated types. */
  public List<TypeSpec> write() {
    CodeBlock arguments =
        CodeBlocks.joinWithCommas(
            Stream.concat(
                Stream.of(CodeBlock.of("$T.class", interfaceType)),
                slot.fields().stream().map(field -> CodeBlocks.createStringLiteral(field.name()))));
    TypeSpec type =
        SpecBuilders.createTopLevelClass(
                GeneratedType.SLOT,
                source,
                "Accesses whichever component fills the slot {@link $T}.")
            .addField(
                SpecBuilders.createConstant(
                    SpiTypes.SLOT_TYPE,
                    "INSTANCE",
                    "Describes the slot to a world.",
                    CodeBlock.of("new $T($L)", SpiTypes.SLOT_TYPE, arguments)))
            .addMethod(SpecBuilders.createConstructor(Modifier.PRIVATE).build())
            .addMethod(writeOfMethod())
            .addType(writeCursor())
            .build();
    return List.of(type, writeColumns());
  }

  private MethodSpec writeOfMethod() {
    String message =
        " lacks the component that fills the slot "
            + interfaceType.simpleName()
            + ". Add it first.";
    return SpecBuilders.createPublicStaticMethod("of", interfaceType)
        .addJavadoc("A ref that follows the entity. Throws if the entity lacks the component.\n")
        .addParameter(ApiTypes.ENTITY, "entity")
        .addStatement(
            "$1T ref = $2T.of($3T.requireNonNull(entity, $4S).world()).findSlotRef($1T.class, entity)",
            interfaceType,
            SpiTypes.BACKEND,
            Objects.class,
            "entity")
        .beginControlFlow("if (ref == null)")
        .addStatement(
            "throw new $T(entity + $L)",
            IllegalStateException.class,
            CodeBlocks.createStringLiteral(message))
        .endControlFlow()
        .addStatement("return ref")
        .build();
  }

  private TypeSpec writeCursor() {
    CursorWriter cursor = new CursorWriter(source, SpiTypes.COLUMNS, true);
    cursor.type.addSuperinterface(interfaceType).addField(int[].class, "fields$", Modifier.PRIVATE);
    cursor.constructor.addParameter(int[].class, "fields").addStatement("fields$$ = fields");
    cursor.addBoundField(
        TypeName.BOOLEAN,
        "isValidated$",
        CodeBlock.of(
            "$T.getDefinition(columns$$).hasOption($T.Option.VALIDATED)",
            SpiTypes.COLUMNS,
            SpiTypes.COMPONENT_SPEC));
    for (SlotModel.RequiredField field : slot.fields()) {
      cursor.addArray(field.name(), getElementType(field), generateArrayAccess(field, "$"));
    }
    for (AbstractMethod method : slot.methods()) {
      SlotModel.RequiredField field = slot.getField(method);
      if (method.isSetter()) {
        cursor.addSetter(
            field.name(),
            getElementType(field),
            interfaceType,
            Optional.of(CodeBlock.of("$T.getDefinition(columns$$)", SpiTypes.COLUMNS)),
            "isValidated$");
      } else {
        cursor.addGetter(field.name(), getElementType(field));
      }
    }
    return cursor.buildType();
  }

  private TypeSpec writeColumns() {
    TypeSpec.Builder columns =
        SpecBuilders.addFieldsAndConstructor(
            SpecBuilders.createTopLevelClass(
                GeneratedType.COLUMNS, source, "The arrays of the slot {@link $T} in one table."),
            Modifier.PUBLIC,
            SpecBuilders.createPrivateFinalField(SpiTypes.COLUMNS, "columns"),
            SpecBuilders.createPrivateFinalField(TypeName.get(int[].class), "fields"));
    for (SlotModel.RequiredField field : slot.fields()) {
      boolean writable =
          slot.methods().stream()
              .anyMatch(each -> each.isSetter() && each.getName().equals(field.name()));
      getElementType(field)
          .addColumnAccessors(
              columns,
              field.name(),
              "columns",
              CodeBlock.of("($L)", generateArrayAccess(field, "")),
              writable,
              false);
    }
    return columns.build();
  }

  /** Reads the array of {@code field} through generated variables that end in {@code suffix}. */
  private CodeBlock generateArrayAccess(SlotModel.RequiredField field, String suffix) {
    return CodeBlock.of(
        "($1T) $2T.getArray(columns$3L, fields$3L[$4L])",
        getElementType(field).getArrayType(),
        SpiTypes.COLUMNS,
        suffix,
        slot.fields().indexOf(field));
  }

  private static ColumnElementType getElementType(SlotModel.RequiredField field) {
    return new ColumnElementType(field.type(), field.kind());
  }
}
