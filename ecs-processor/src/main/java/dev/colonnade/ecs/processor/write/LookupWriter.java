package dev.colonnade.ecs.processor.write;

import com.palantir.javapoet.ClassName;
import com.palantir.javapoet.CodeBlock;
import com.palantir.javapoet.MethodSpec;
import com.palantir.javapoet.NameAllocator;
import com.palantir.javapoet.ParameterSpec;
import com.palantir.javapoet.ParameterizedTypeName;
import com.palantir.javapoet.TypeName;
import com.palantir.javapoet.TypeSpec;
import dev.colonnade.ecs.processor.model.ApiTypes;
import dev.colonnade.ecs.processor.model.ColumnField;
import dev.colonnade.ecs.processor.model.ComponentLayout;
import dev.colonnade.ecs.processor.model.Finder;
import dev.colonnade.ecs.processor.model.GeneratedType;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.stream.Stream;
import javax.lang.model.element.Modifier;

/** Writes a component's lookup: random access by id or entity, and the finders of its indexes. */
final class LookupWriter {
  private final ComponentLayout layout;
  private final ClassName name;
  private final ClassName columns;
  private final CodeBlock instance;
  private final TypeSpec.Builder lookup;

  /** Whether the value of a settled entity is in its own row, which the lookup tests itself. */
  private final boolean isInRow;

  LookupWriter(ComponentLayout layout) {
    this.layout = layout;
    this.name = GeneratedType.LOOKUP.getClassName(layout.element());
    this.columns = GeneratedType.COLUMNS.getClassName(layout.element());
    this.instance = CodeBlocks.referenceInstance(layout.element());
    this.isInRow = !layout.isSparse() && !layout.isMultiple();
    this.lookup =
        SpecBuilders.createTopLevelClass(
            GeneratedType.LOOKUP,
            layout.element(),
            "Accesses the {@link $T} of any entity of one world, in constant time.");
  }

  TypeSpec write() {
    lookup
        .superclass(SpiTypes.LOOKUP)
        .addField(SpiTypes.STORE, "store", Modifier.FINAL)
        .addMethod(
            SpecBuilders.createConstructor()
                .addParameter(SpiTypes.STORE, "store")
                .addStatement("super(store)")
                .addStatement("this.store = store")
                .build())
        .addMethod(
            SpecBuilders.createPublicStaticMethod("of", name)
                .addJavadoc("The world's lookup.\n")
                .addParameter(ApiTypes.WORLD, "world")
                .addStatement(
                    "return ($T) $T.of(world).getStore($L).getLookup()",
                    name,
                    SpiTypes.BACKEND,
                    instance)
                .build());
    addMethods(
        createIdMethod(
                "get", layout.getClassName(), "A copy of the value. Throws if the entity lacks it.")
            .addCode(generateLocation(false))
            .addStatement("return $L.read(columns, row)", instance));
    for (ColumnField field : layout.fields()) {
      addGetter(field);
      if (layout.isWritable(field) && !isShadowedBySetAll(layout, field)) {
        addSetter(field);
      }
    }
    for (ColumnField field : layout.getFieldsWithIdGetters()) {
      addMethods(
          createIdMethod(field.getIdGetterName(), TypeName.LONG, ColumnElementType.ID_GETTER_DOC)
              .addCode(generateLocation(false))
              .addStatement(
                  "return $L", ColumnElementType.generateIdLoad("columns", generateCell(field))));
    }
    if (layout.isFullyWritable()) {
      addSetAll();
      addSetRecord();
    }
    layout.getIndexedFields().forEach(this::addFinders);
    if (isInRow) {
      lookup.addMethod(writeFindColumnsMethod());
    }
    return lookup
        .addMethod(
            SpecBuilders.createMethod("require$", TypeName.VOID)
                .addParameter(TypeName.LONG, "id")
                .addCode(generateLocation(false))
                .build())
        .build();
  }

  /** The columns of the entity's own row, or null if its value may be elsewhere. */
  private MethodSpec writeFindColumnsMethod() {
    return SpecBuilders.createMethod("findColumns$", columns, Modifier.PRIVATE)
        .addParameter(TypeName.LONG, "record")
        .addParameter(TypeName.LONG, "id")
        .addStatement("$1T[] byTable = ($1T[]) store.getReadableColumns()", columns)
        .addStatement("int table = $T.getTableId(record)", SpiTypes.STORE)
        .addStatement(
            "return $T.isSettled(record, id) && table >= 0 && table < byTable.length$W?"
                + " byTable[table] : null",
            SpiTypes.STORE)
        .build();
  }

  /** Declares {@code columns} and {@code row}. The store finds any value outside the own row. */
  private CodeBlock generateLocation(boolean isWrite) {
    String locate = isWrite ? "locateForWrite" : "locate";
    CodeBlock.Builder code = CodeBlock.builder();
    if (isInRow) {
      code.addStatement("long location = store.findRecord(id)")
          .addStatement("$T columns = findColumns$$(location, id)", columns)
          .beginControlFlow("if (columns == null$L)", isWrite ? " || !store.isWritable()" : "")
          .addStatement("location = store.$L(id)", locate)
          .addStatement("columns = ($T) store.getColumns(location)", columns)
          .endControlFlow();
    } else {
      code.addStatement("long location = store.$L(id)", locate)
          .addStatement("$1T columns = ($1T) store.getColumns(location)", columns);
    }
    return code.addStatement("int row = $T.getRow(location)", SpiTypes.STORE).build();
  }

  /** The setter of a lone field named "set" is the method that also adds the component. */
  static boolean isShadowedBySetAll(ComponentLayout layout, ColumnField field) {
    return field.name().equals("set") && layout.fields().size() == 1;
  }

  private void addGetter(ColumnField field) {
    addMethods(
        createIdMethod(
                field.name(),
                field.type(),
                "Reads the field. Throws if the entity lacks the component.")
            .addCode(generateLocation(false))
            .addStatement(
                "return $L",
                ColumnElementType.of(field).generateLoad("columns", generateCell(field))));
  }

  private void addSetter(ColumnField field) {
    ColumnElementType element = ColumnElementType.of(field);
    addMethods(
        createIdMethod(
                field.name(),
                TypeName.VOID,
                "Writes the field. Throws if the entity lacks the component.")
            .addParameter(field.type(), "value")
            .addCode(generateLocation(true))
            .addCode(
                element.generateStore(
                    generateCell(field),
                    element.generateStoredValue("columns", CodeBlock.of("value")),
                    layout.declaresCanonicalConstructor()
                        ? Optional.of(instance)
                        : Optional.empty(),
                    "columns",
                    "row"))
            .addCode(generateWriteRecording()));
  }

  private CodeBlock generateWriteRecording() {
    return layout.isTracked()
        ? CodeBlock.of("$T.recordWrite(columns, row, null);\n", SpiTypes.COLUMNS)
        : CodeBlock.of("");
  }

  private void addSetAll() {
    MethodSpec.Builder set =
        createIdMethod(
            "set", TypeName.VOID, "Writes every field, adding the component if it is missing.");
    NameAllocator names =
        CodeBlocks.createNameAllocator("id", "entity", "store", "location", "columns", "row");
    layout
        .fields()
        .forEach(field -> set.addParameter(field.type(), names.newName(field.name(), field)));
    CodeBlock value =
        ConstructorCalls.generateFromFields(
            layout.recordLayout(), field -> CodeBlock.of("$N", names.get(field)));
    if (layout.declaresCanonicalConstructor()) {
      addMethods(set.addStatement("store.overwriteOrInsert(id, $L)", value));
      return;
    }
    CodeBlock.Builder stores = CodeBlock.builder();
    for (ColumnField field : layout.fields()) {
      String stored = names.get(field);
      if (ColumnElementType.of(field).storesEntityIds()) { // Converted first, as that may throw.
        stored = names.newName(stored + "Id");
        set.addStatement("long $N = store.toId($N)", stored, names.get(field));
      }
      stores.addStatement("$L = $N", generateCell(field), stored);
    }
    addMethods(
        set.addStatement("long location = store.locateOrAdd(id)")
            .beginControlFlow("if (location == $T.ABSENT)", SpiTypes.STORE)
            .addStatement("store.overwriteOrInsert(id, $L)", value)
            .nextControlFlow("else")
            .addStatement("$1T columns = ($1T) store.getColumns(location)", columns)
            .addStatement("int row = $T.getRow(location)", SpiTypes.STORE)
            .addCode(stores.build())
            .addCode(generateWriteRecording())
            .endControlFlow());
  }

  /** Omitted where the setter of a field whose type is the component has the same signature. */
  private void addSetRecord() {
    if (layout.fields().stream()
        .noneMatch(field ->
            field.type().equals(layout.getClassName())
                && (layout.fields().size() == 1 || field.name().equals("set")))) {
      addMethods(
          createIdMethod(
                  "set", TypeName.VOID, "Writes the value, adding the component if it is missing.")
              .addParameter(layout.getClassName(), "value")
              .addStatement("store.overwriteOrInsert(id, value)"));
    }
  }

  private void addFinders(ColumnField field) {
    for (Finder finder : field.getFinders()) {
      MethodSpec.Builder method =
          SpecBuilders.createPublicMethod(finder.getMethodName(field), TypeName.VOID)
              .addParameter(field.type(), "key");
      if (!field.type().isPrimitive()) {
        method.addStatement("$T.requireNonNull(key, $S)", Objects.class, "key");
      }
      method.addStatement(
          "$T index = store.getFieldIndex($L)",
          SpiTypes.FIELD_INDEX,
          layout.getIndexedFields().indexOf(field));
      switch (finder) {
        case FIND ->
            method
                .addJavadoc("The entity whose field has this value, or null.\n")
                .returns(ApiTypes.ENTITY)
                .addStatement("return index.getFirst(index.findHead(key))");
        case FIND_ALL ->
            method
                .addJavadoc(
                    "A new list of the entities with this value, in the order they got it.\n")
                .returns(ParameterizedTypeName.get(ClassName.get(List.class), ApiTypes.ENTITY))
                .addStatement("return index.getAll(index.findHead(key))");
        case FOR_EACH ->
            method
                .addJavadoc("Visits the entities with this value in a scope, with no garbage.\n")
                .addParameter(CodeBlocks.getConsumerType(ApiTypes.ENTITY), "action")
                .addStatement("index.forEach(index.findHead(key), action)");
      }
      lookup.addMethod(method.build());
    }
  }

  private static CodeBlock generateCell(ColumnField field) {
    return CodeBlock.of("columns.$N[row]", field.name());
  }

  private static MethodSpec.Builder createIdMethod(String name, TypeName result, String javadoc) {
    return SpecBuilders.createPublicMethod(name, result)
        .addJavadoc(javadoc + "\n")
        .addParameter(TypeName.LONG, "id");
  }

  /** Adds a method that takes an id, and an overload that takes an entity. */
  private void addMethods(MethodSpec.Builder builder) {
    MethodSpec byId = builder.build();
    List<ParameterSpec> values = byId.parameters().subList(1, byId.parameters().size());
    CodeBlock arguments =
        CodeBlocks.joinWithCommas(
            Stream.concat(
                Stream.of(CodeBlock.of("store.toRequiredId(entity)")),
                values.stream().map(value -> CodeBlock.of("$N", value))));
    lookup
        .addMethod(byId)
        .addMethod(
            SpecBuilders.createPublicMethod(byId.name(), byId.returnType())
                .addJavadoc(byId.javadoc())
                .addParameter(ApiTypes.ENTITY, "entity")
                .addParameters(values)
                .addStatement(
                    byId.returnType().equals(TypeName.VOID) ? "this.$N($L)" : "return this.$N($L)",
                    byId,
                    arguments)
                .build());
  }
}
