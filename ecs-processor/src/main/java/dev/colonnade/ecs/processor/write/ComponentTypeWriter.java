package dev.colonnade.ecs.processor.write;

import com.palantir.javapoet.ArrayTypeName;
import com.palantir.javapoet.ClassName;
import com.palantir.javapoet.CodeBlock;
import com.palantir.javapoet.MethodSpec;
import com.palantir.javapoet.NameAllocator;
import com.palantir.javapoet.ParameterizedTypeName;
import com.palantir.javapoet.TypeName;
import com.palantir.javapoet.TypeSpec;
import dev.colonnade.ecs.processor.model.AnnotationUsage;
import dev.colonnade.ecs.processor.model.ApiTypes;
import dev.colonnade.ecs.processor.model.ColumnField;
import dev.colonnade.ecs.processor.model.ComponentLayout;
import dev.colonnade.ecs.processor.model.EcsAnnotation;
import dev.colonnade.ecs.processor.model.GeneratedType;
import dev.colonnade.ecs.processor.model.LayoutNode;
import dev.colonnade.ecs.processor.model.Mirrors;
import dev.colonnade.ecs.processor.model.RecordDescriptor;
import dev.colonnade.ecs.processor.model.RecordLayout;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import javax.lang.model.element.TypeElement;

/** Writes a component's type: its properties, and the conversions between records and columns. */
public final class ComponentTypeWriter {
  private final ComponentLayout layout;
  private final RecordDescriptor descriptor;
  private final TypeElement source;
  private final ClassName columns;
  private final ClassName ref;

  /** Prepares to write. */
  public ComponentTypeWriter(ComponentLayout layout, RecordDescriptor descriptor) {
    this.layout = layout;
    this.descriptor = descriptor;
    this.source = layout.element();
    this.columns = GeneratedType.COLUMNS.getClassName(source);
    this.ref = GeneratedType.REF.getClassName(source);
  }

  /** The type, with the cursor and the bound ref inside it. */
  public TypeSpec write() {
    ClassName bound = SpecBuilders.getNestedName(GeneratedType.TYPE.getClassName(source), "Bound");
    TypeSpec.Builder type =
        RecordTypeWriter.createTypeBuilder(
            descriptor,
            ParameterizedTypeName.get(SpiTypes.COMPONENT_DEFINITION, layout.getClassName(), ref),
            generateSpec());
    if (!descriptor.requires().isEmpty()) {
      type.addMethod(
          SpecBuilders.createOverride("getRequirements", SpiTypes.COMPONENT_LIST)
              .addStatement(
                  "return $T.of($L)",
                  List.class,
                  CodeBlocks.referenceInstances(descriptor.requires()))
              .build());
    }
    if (Mirrors.getMethods(source).stream()
        .anyMatch(each -> !EcsAnnotation.filterPresent(each, EcsAnnotation.HOOKS).isEmpty())) {
      type.addMethod(
          SpecBuilders.createOverride("addHooks", TypeName.VOID)
              .addParameter(ApiTypes.WORLD, "world")
              .addStatement("$T.register(world)", GeneratedType.HOOKS.getClassName(source))
              .build());
    }
    List<ColumnField> keys =
        layout.fields().stream().filter(field -> !layout.isWritable(field)).toList();
    addKeyGetter(type, "getKey", ClassName.OBJECT, keys);
    addKeyGetter(
        type,
        "getLongKey",
        TypeName.LONG,
        keys.stream().filter(key -> key.type().isPrimitive()).toList());
    return type.addMethod(
            SpecBuilders.createOverride("createColumns", SpiTypes.COLUMNS)
                .addStatement("return new $T()", columns)
                .build())
        .addMethod(
            SpecBuilders.createOverride("createColumnsArray", ArrayTypeName.of(SpiTypes.COLUMNS))
                .addStatement("return new $T[0]", columns)
                .build())
        .addMethod(
            SpecBuilders.createOverride("createLookup", SpiTypes.LOOKUP)
                .addParameter(SpiTypes.STORE, "store")
                .addStatement("return new $T(store)", GeneratedType.LOOKUP.getClassName(source))
                .build())
        .addMethod(writeReadMethod())
        .addMethod(writeWriteMethod())
        .addMethod(
            SpecBuilders.createOverride("createRef", ref)
                .addParameter(SpiTypes.STORE, "store")
                .addParameter(ApiTypes.ENTITY, "entity")
                .addStatement(
                    "$1T lookup = ($1T) store.getLookup()",
                    GeneratedType.LOOKUP.getClassName(source))
                .addStatement("lookup.require$$(store.toId(entity))")
                .addStatement("return new $T(lookup, entity)", bound)
                .build())
        .addMethod(writeEditMethod())
        .addType(CursorWriter.writeForComponent(layout))
        .addType(BoundRefWriter.write(layout, bound))
        .build();
  }

  private CodeBlock generateSpec() {
    CodeBlock.Builder spec =
        CodeBlock.builder()
            .add(
                "new $1T<$2T>($2T.class, $3L)",
                SpiTypes.COMPONENT_SPEC,
                layout.getClassName(),
                CodeBlocks.createStringLiteral(descriptor.getKey()));
    for (ColumnField field : layout.fields()) {
      spec.add(
          "\n.addColumn($L, $T.class, $L)",
          CodeBlocks.createStringLiteral(field.name()),
          CodeBlocks.eraseType(field.type()),
          CodeBlocks.createArrayAllocation(ColumnElementType.of(field).getElementType(), "0"));
    }
    if (descriptor.getSerialKey().isPresent()) {
      spec.add("\n.setSerialKey($L)", RecordTypeWriter.generateSerialKeys(descriptor));
    }
    AnnotationUsage annotation = layout.annotation();
    layout
        .findTargetField()
        .ifPresent(target ->
            spec.add(
                "\n.setRelation($L, $L, $L, $L)",
                layout.fields().indexOf(target),
                annotation.getBoolean("cascade"),
                annotation.getBoolean("acyclic"),
                layout.isMultiple()));
    layout
        .providedSlots()
        .forEach(slot -> spec.add("\n.addSlot($T.class)", ClassName.get(slot.element())));
    for (ColumnField field : layout.getIndexedFields()) {
      spec.add("\n.addIndex($L, $L)", layout.fields().indexOf(field), field.isUnique());
    }
    addOption(spec, "TRACKED", layout.isTracked());
    addOption(spec, "SPARSE", layout.isSparse());
    addOption(
        spec,
        "SHOW_IN_EDITOR",
        annotation.getBoolean("showInEditor")
            || EcsAnnotation.SHOW_IN_EDITOR.isPresentOn(annotation.element()));
    addOption(spec, "WRITE_MAY_FAIL", canWriteThrow());
    addOption(spec, "VALIDATED", layout.declaresCanonicalConstructor());
    addOption(spec, "ZERO_DEFAULTS", ConstructorCalls.hasZeroDefaults(layout.recordLayout()));
    return spec.build();
  }

  private static void addOption(CodeBlock.Builder spec, String option, boolean isSet) {
    if (isSet) {
      spec.add("\n.addOption($T.Option.$L)", SpiTypes.COMPONENT_SPEC, option);
    }
  }

  /** Adds the method that reads one of the {@code keys} from a value, unless there are none. */
  private void addKeyGetter(
      TypeSpec.Builder type, String name, TypeName resultType, List<ColumnField> keys) {
    MethodSpec.Builder getter =
        SpecBuilders.createOverride(name, resultType)
            .addParameter(Record.class, "value")
            .addParameter(TypeName.INT, "column");
    for (ColumnField key : keys) {
      CodeBlock.Builder path = CodeBlock.builder().add("(($T) value)", layout.getClassName());
      key.path().forEach(member -> path.add(".$N()", member.getName()));
      getter
          .beginControlFlow("if (column == $L)", layout.fields().indexOf(key))
          .addStatement("return $L", path.build())
          .endControlFlow();
    }
    if (!keys.isEmpty()) {
      type.addMethod(getter.addStatement("return super.$N(value, column)", name).build());
    }
  }

  /** An entity may be of another world, and an embedded record may be null. */
  private boolean canWriteThrow() {
    return layout.fields().stream()
            .filter(field -> !layout.findTargetField().equals(Optional.of(field)))
            .anyMatch(field -> ColumnElementType.of(field).storesEntityIds())
        || layout.recordLayout().children().stream().anyMatch(RecordLayout.class::isInstance);
  }

  private MethodSpec writeReadMethod() {
    CodeBlock value =
        ConstructorCalls.generateFromFields(
            layout.recordLayout(),
            field ->
                ColumnElementType.of(field).generateLoad("columns", generateElementAccess(field)));
    return createRowMethod("read", layout.getClassName())
        .addCode(generateTypedColumns())
        .addStatement("return $L", value)
        .build();
  }

  /** Reads and converts all fields before it stores any, so that a failure changes nothing. */
  private MethodSpec writeWriteMethod() {
    MethodSpec.Builder write =
        createRowMethod("write", TypeName.VOID)
            .addParameter(Record.class, "value")
            .addCode(generateTypedColumns())
            .addStatement("$1T source = ($1T) value", layout.getClassName());
    NameAllocator names =
        CodeBlocks.createNameAllocator("columns", "row", "value", "typed", "source", "java", "dev");
    addUnpackStatements(layout.recordLayout(), "source", names, write);
    layout
        .fields()
        .forEach(
            field -> write.addStatement("$L = $N", generateElementAccess(field), names.get(field)));
    return write.build();
  }

  private void addUnpackStatements(
      RecordLayout recordLayout, String record, NameAllocator names, MethodSpec.Builder write) {
    for (LayoutNode node : recordLayout.children()) {
      if (node instanceof ColumnField field) {
        ColumnElementType cells = ColumnElementType.of(field);
        write.addStatement(
            "$T $N = $L",
            cells.getElementType(),
            names.newName(field.name(), field),
            cells.generateStoredValue(
                "columns", CodeBlock.of("$N.$N()", record, field.getMember().getName())));
      } else if (node instanceof RecordLayout embedded) {
        String member = embedded.path().get(embedded.path().size() - 1).getName();
        String local = names.newName(member);
        String path = Mirrors.getSimpleName(recordLayout.element()) + "." + member;
        write.addStatement(
            "$T $N = $T.requireNonNull($N.$N(),$W$L)",
            embedded.type(),
            local,
            Objects.class,
            record,
            member,
            CodeBlocks.createStringLiteral(
                path + " is @Embedded, so it cannot be null. Give it a value."));
        addUnpackStatements(embedded, local, names, write);
      }
    }
  }

  private MethodSpec writeEditMethod() {
    return createRowMethod("edit", TypeName.VOID)
        .addParameter(CodeBlocks.getConsumerType(ref), "edit")
        .addStatement(
            "$1T cursor = new $1T(new $2T(), columns)",
            CursorWriter.getCursorName(source),
            SpiTypes.MODIFICATION_COUNT)
        .addStatement("cursor.row$$ = row")
        .addCode(
            CodeBlocks.wrapWithFinally(
                CodeBlock.of("edit.accept(cursor);\n"), CursorWriter.generateClose("cursor")))
        .build();
  }

  private static MethodSpec.Builder createRowMethod(String name, TypeName result) {
    return SpecBuilders.createOverride(name, result)
        .addParameter(SpiTypes.COLUMNS, "columns")
        .addParameter(TypeName.INT, "row");
  }

  private CodeBlock generateTypedColumns() {
    return layout.fields().isEmpty()
        ? CodeBlock.of("")
        : CodeBlock.of("$1T typed = ($1T) columns;\n", columns);
  }

  private static CodeBlock generateElementAccess(ColumnField field) {
    return CodeBlock.of("typed.$N[row]", field.name());
  }
}
