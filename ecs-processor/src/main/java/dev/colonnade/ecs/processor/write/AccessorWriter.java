package dev.colonnade.ecs.processor.write;

import com.palantir.javapoet.ClassName;
import com.palantir.javapoet.CodeBlock;
import com.palantir.javapoet.MethodSpec;
import com.palantir.javapoet.TypeName;
import com.palantir.javapoet.TypeSpec;
import dev.colonnade.ecs.processor.model.ApiTypes;
import dev.colonnade.ecs.processor.model.ColumnField;
import dev.colonnade.ecs.processor.model.ComponentLayout;
import dev.colonnade.ecs.processor.model.GeneratedType;
import java.util.List;
import javax.lang.model.element.Modifier;
import javax.lang.model.element.TypeElement;

/**
 * Writes the types through which users access a component's fields. Views and refs are classes,
 * because a call through an interface takes more bytecode, which counts against the JIT's limit for
 * inlining a system.
 */
public final class AccessorWriter {
  private final ComponentLayout layout;
  private final TypeElement source;

  private AccessorWriter(ComponentLayout layout) {
    this.layout = layout;
    this.source = layout.element();
  }

  /** The view, the ref, the columns and the lookup. */
  public static List<TypeSpec> write(ComponentLayout layout) {
    AccessorWriter writer = new AccessorWriter(layout);
    return List.of(
        writer.writeView(),
        writer.writeRef(),
        writer.writeColumns(),
        new LookupWriter(layout).write());
  }

  private TypeSpec writeView() {
    TypeSpec.Builder view =
        SpecBuilders.createAbstractClass(
                GeneratedType.VIEW, source, "Reads one entity's {@link $T} in place.")
            .addMethod(writeOfMethod(GeneratedType.VIEW));
    layout.fields().forEach(field -> view.addMethod(createGetter(field).build()));
    layout
        .getFieldsWithIdGetters()
        .forEach(field ->
            view.addMethod(
                declareMethod(
                        field.getIdGetterName(), TypeName.LONG, ColumnElementType.ID_GETTER_DOC)
                    .build()));
    return view.addMethod(
            declareMethod("get", layout.getClassName(), "A copy of the whole value.").build())
        .build();
  }

  private TypeSpec writeRef() {
    ClassName name = GeneratedType.REF.getClassName(source);
    TypeSpec.Builder ref =
        SpecBuilders.createAbstractClass(
                GeneratedType.REF, source, "Reads and writes one entity's {@link $T} in place.")
            .superclass(GeneratedType.VIEW.getClassName(source))
            .addMethod(writeOfMethod(GeneratedType.REF));
    layout.providedSlots().forEach(slot -> ref.addSuperinterface(ClassName.get(slot.element())));
    for (ColumnField field : layout.fields()) {
      if (layout.isWritable(field)) {
        ref.addMethod(
            declareMethod(field.name(), name, "Writes the field, and returns this ref.")
                .addParameter(field.type(), "value")
                .build());
      }
    }
    if (layout.isFullyWritable()) {
      ref.addMethod(
          declareMethod(
                  "set", name, "Writes every field without firing callbacks, and returns this ref.")
              .addParameter(layout.getClassName(), "value")
              .build());
    }
    return ref.build();
  }

  private TypeSpec writeColumns() {
    TypeSpec.Builder columns =
        SpecBuilders.createTopLevelClass(
                GeneratedType.COLUMNS, source, "The arrays of {@link $T} in one table.")
            .superclass(SpiTypes.COLUMNS)
            .addMethod(SpecBuilders.createConstructor().build());
    MethodSpec.Builder bind =
        SpecBuilders.createProtectedOverride("bind$", TypeName.VOID)
            .addParameter(Object[].class, "arrays")
            .addParameter(TypeName.INT, "first");
    int offset = 0;
    for (ColumnField field : layout.fields()) {
      ColumnElementType cells = ColumnElementType.of(field);
      CodeBlock array = CodeBlock.of("this.$N", field.name());
      columns.addField(cells.getArrayType(), field.name());
      bind.addStatement("$L = ($T) arrays[first + $L]", array, cells.getArrayType(), offset++);
      cells.addColumnAccessors(
          columns, field.name(), "this", array, layout.isWritable(field), field.isIndexed());
    }
    return columns.addMethod(bind.build()).build();
  }

  private MethodSpec writeOfMethod(GeneratedType generatedType) {
    return SpecBuilders.createPublicStaticMethod("of", generatedType.getClassName(source))
        .addJavadoc(
            "Follows the entity through table moves. Throws once it or the component is gone.\n")
        .addParameter(ApiTypes.ENTITY, "entity")
        .addStatement(
            "return $1L.createRef($2T.getStore(entity, $1L), entity)",
            CodeBlocks.referenceInstance(source),
            SpiTypes.BACKEND)
        .build();
  }

  private static MethodSpec.Builder createGetter(ColumnField field) {
    return declareMethod(field.name(), field.type(), "Reads the field.");
  }

  private static MethodSpec.Builder declareMethod(String name, TypeName result, String javadoc) {
    return SpecBuilders.createMethod(name, result, Modifier.PUBLIC, Modifier.ABSTRACT)
        .addJavadoc(javadoc + "\n");
  }
}
