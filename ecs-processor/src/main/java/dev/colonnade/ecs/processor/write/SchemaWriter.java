package dev.colonnade.ecs.processor.write;

import com.palantir.javapoet.ArrayTypeName;
import com.palantir.javapoet.ClassName;
import com.palantir.javapoet.CodeBlock;
import com.palantir.javapoet.MethodSpec;
import com.palantir.javapoet.TypeName;
import com.palantir.javapoet.TypeSpec;
import dev.colonnade.ecs.processor.model.Mirrors;
import dev.colonnade.ecs.processor.model.RecordDescriptor;
import dev.colonnade.ecs.processor.model.RecordSchema;
import dev.colonnade.ecs.processor.model.ValueSchema;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;
import javax.lang.model.element.Element;
import javax.lang.model.element.Modifier;

/**
 * Writes the expressions that build a {@code ValueType}, and a {@code RecordAccess} for each record
 * that they describe.
 */
final class SchemaWriter {
  private final List<RecordSchema> records;
  private final boolean includesCodecs;

  /** Whether the generated class is itself the {@code RecordAccess} of the first record. */
  private final boolean isRecordDefinition;

  private SchemaWriter(
      List<RecordSchema> records, boolean includesCodecs, boolean isRecordDefinition) {
    this.records = records;
    this.includesCodecs = includesCodecs;
    this.isRecordDefinition = isRecordDefinition;
  }

  /** A writer for the {@code RecordDefinition} of the first of {@code records}. */
  static SchemaWriter createForRecord(List<RecordSchema> records) {
    return new SchemaWriter(records, true, true);
  }

  static SchemaWriter createForState(List<RecordSchema> records) {
    return new SchemaWriter(records, true, false);
  }

  /** Omits codecs: those of a module's records are not validated, so they may be inaccessible. */
  static SchemaWriter createForModule(List<RecordSchema> records) {
    return new SchemaWriter(records, false, false);
  }

  /** Adds the methods and classes that the results of {@link #generateValueSchema} refer to. */
  void addRecordAccess(TypeSpec.Builder type) {
    for (int index = 0; index < records.size(); index++) {
      List<MethodSpec> methods = createAccessMethods(records.get(index));
      if (isRecordDefinition && index == 0) {
        type.addMethods(methods);
      } else {
        type.addType(
            TypeSpec.classBuilder(getAccessClassName(index))
                .addModifiers(Modifier.PRIVATE, Modifier.STATIC, Modifier.FINAL)
                .superclass(SpiTypes.RECORD_ACCESS)
                .addMethods(methods)
                .build());
      }
    }
  }

  private static String getAccessClassName(int recordIndex) {
    return "Record" + recordIndex + "$";
  }

  private List<MethodSpec> createAccessMethods(RecordSchema record) {
    // Erased, so that the methods accept every parameterization of a generic record.
    TypeName erased = CodeBlocks.eraseType(record.type());
    List<RecordSchema.Entry> entries = record.entries();
    List<CodeBlock> members = new ArrayList<>();
    List<CodeBlock> arguments = new ArrayList<>();
    for (int index = 0; index < entries.size(); index++) {
      RecordSchema.Entry entry = entries.get(index);
      members.add(generateMemberSchema(entry, index));
      arguments.add(
          CodeBlock.of("($T) values[$L]", CodeBlocks.eraseType(entry.parameterType()), index));
    }
    List<MethodSpec> methods = new ArrayList<>();
    methods.add(
        SpecBuilders.createProtectedOverride("describeMembers", ArrayTypeName.of(SpiTypes.MEMBER))
            .addStatement("return new $T[] {$L}", SpiTypes.MEMBER, CodeBlock.join(members, ","))
            .build());
    methods.add(createReadMethod(erased, entries));
    methods.add(
        SpecBuilders.createProtectedOverride("construct", ClassName.OBJECT)
            .addParameter(Object[].class, "values")
            .addStatement(
                "return new $T($L)", erased, CodeBlocks.joinWithCommas(arguments.stream()))
            .build());
    if (record.hasDefaults()) {
      methods.add(
          SpecBuilders.createProtectedOverride("constructDefaults", ClassName.OBJECT)
              .addStatement("return new $T()", erased)
              .build());
    }
    return methods;
  }

  private static MethodSpec createReadMethod(TypeName record, List<RecordSchema.Entry> entries) {
    MethodSpec.Builder read =
        SpecBuilders.createProtectedOverride("readMember", ClassName.OBJECT)
            .addParameter(ClassName.OBJECT, "value")
            .addParameter(TypeName.INT, "index")
            .beginControlFlow("switch (index)");
    for (int index = 0; index < entries.size(); index++) {
      read.addStatement(
          "case $L: return (($T) value).$N()",
          index,
          record,
          entries.get(index).member().getName());
    }
    return read.addStatement("default: return null").endControlFlow().build();
  }

  private CodeBlock generateMemberSchema(RecordSchema.Entry entry, int index) {
    CodeBlock.Builder member =
        CodeBlock.builder()
            .add(
                "\ndescribeMember($L, $L,$W$L)",
                index,
                CodeBlocks.createStringLiteral(entry.member().getName()),
                generateValueSchema(entry.schema()));
    if (!entry.getAliases().isEmpty()) {
      member.add(".withAliases($L)", CodeBlocks.createStringLiterals(entry.getAliases().stream()));
    }
    entry
        .codec()
        .filter(_ -> includesCodecs)
        .ifPresent(codec -> member.add(".withCodec($T::new)", ClassName.get(codec)));
    return member.add(entry.isTransient() ? ".asTransient()" : "").build();
  }

  CodeBlock generateValueSchema(ValueSchema value) {
    TypeName erased = CodeBlocks.eraseType(value.type());
    CodeBlock arguments = generateValueSchemas(value.arguments());
    CodeBlock withArguments =
        arguments.isEmpty() ? arguments : CodeBlock.of(".withTypeArguments($L)", arguments);
    return switch (value.kind()) {
      case SCALAR, OPAQUE -> CodeBlock.of("$T.of($T.class)", SpiTypes.VALUE_TYPE, erased);
      case ENUM ->
          CodeBlock.of(
              "$1T.enumOf($2T.class, $2T.values())$3L",
              SpiTypes.VALUE_TYPE,
              erased,
              generateConstantAliases(value));
      case ARRAY ->
          CodeBlock.of(
              "$1T.arrayOf($2T.class, $3L, $2T::new)", SpiTypes.VALUE_TYPE, erased, arguments);
      case LIST, SET, MAP, COLLECTION, OPTIONAL ->
          CodeBlock.of(
              "$1T.containerOf($1T.Kind.$2L, $3T.class,$W$4L)",
              SpiTypes.VALUE_TYPE,
              value.kind(),
              erased,
              arguments);
      case SEALED ->
          CodeBlock.of(
              "$T.sealedOf($T.class,$W$L)$L",
              SpiTypes.VALUE_TYPE,
              erased,
              CodeBlocks.joinWithCommas(
                  value.permittedTypes().stream().map(this::generatePermittedType)),
              withArguments);
      case RECORD ->
          CodeBlock.of(
              "$T.recordOf($T.class, $L)$L",
              SpiTypes.VALUE_TYPE,
              erased,
              isRecordDefinition && value.recordIndex() == 0
                  ? "INSTANCE"
                  : "new " + getAccessClassName(value.recordIndex()) + "()",
              withArguments);
    };
  }

  private static CodeBlock generateConstantAliases(ValueSchema enumType) {
    return enumType
        .streamConstants()
        .filter(constant -> !RecordDescriptor.getAliases(constant).isEmpty())
        .map(constant ->
            CodeBlock.of(
                ".withConstantAliases($L)",
                generateNames(Mirrors.getSimpleName(constant), constant)))
        .collect(CodeBlock.joining(""));
  }

  private CodeBlock generatePermittedType(ValueSchema permitted) {
    CodeBlock schema = generateValueSchema(permitted);
    return permitted.kind() == ValueSchema.Kind.RECORD
        ? CodeBlock.of(
            "$L.withSerialName($L)",
            schema,
            generateNames(permitted.getSerialName(), permitted.getElement()))
        : schema;
  }

  /** String literals for {@code name} and for the aliases of {@code element}. */
  private static CodeBlock generateNames(String name, Element element) {
    return CodeBlocks.createStringLiterals(
        Stream.concat(Stream.of(name), RecordDescriptor.getAliases(element).stream()));
  }

  /** The descriptions, separated by commas. */
  CodeBlock generateValueSchemas(List<ValueSchema> values) {
    return CodeBlocks.joinWithCommas(values.stream().map(this::generateValueSchema));
  }
}
