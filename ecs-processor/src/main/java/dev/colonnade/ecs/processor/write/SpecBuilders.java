package dev.colonnade.ecs.processor.write;

import com.palantir.javapoet.AnnotationSpec;
import com.palantir.javapoet.ClassName;
import com.palantir.javapoet.CodeBlock;
import com.palantir.javapoet.FieldSpec;
import com.palantir.javapoet.MethodSpec;
import com.palantir.javapoet.TypeName;
import com.palantir.javapoet.TypeSpec;
import dev.colonnade.ecs.processor.model.GeneratedType;
import dev.colonnade.ecs.processor.model.Mirrors;
import java.util.stream.Stream;
import javax.lang.model.element.Modifier;
import javax.lang.model.element.TypeElement;

/** Creates the builders of generated types and methods. */
final class SpecBuilders {
  /** Warnings that follow from the user's own types, and are given on those. "all" is for ecj. */
  private static final AnnotationSpec NO_WARNINGS =
      AnnotationSpec.builder(SuppressWarnings.class)
          .addMember(
              "value",
              "{$L}",
              CodeBlocks.createStringLiterals(
                  Stream.of(
                      "all",
                      "auxiliaryclass",
                      "cast",
                      "deprecation",
                      "exports",
                      "rawtypes",
                      "removal",
                      "unchecked",
                      "varargs")))
          .build();

  private SpecBuilders() {}

  /** A final class with the visibility of its source. In the Javadoc, {@code $T} is the source. */
  static TypeSpec.Builder createTopLevelClass(
      GeneratedType generatedType, TypeElement source, String javadoc) {
    return configureTopLevelType(
            TypeSpec.classBuilder(generatedType.getClassName(source)), source, javadoc)
        .addModifiers(Modifier.FINAL);
  }

  /** An abstract class with the visibility of its source, which only its own package can extend. */
  static TypeSpec.Builder createAbstractClass(
      GeneratedType generatedType, TypeElement source, String javadoc) {
    return configureTopLevelType(
            TypeSpec.classBuilder(generatedType.getClassName(source)), source, javadoc)
        .addModifiers(Modifier.ABSTRACT)
        .addMethod(createConstructor().build());
  }

  private static TypeSpec.Builder configureTopLevelType(
      TypeSpec.Builder type, TypeElement source, String javadoc) {
    if (Mirrors.isPublic(source)) {
      type.addModifiers(Modifier.PUBLIC);
    }
    return type.addAnnotation(NO_WARNINGS).addJavadoc(javadoc + "\n", ClassName.get(source));
  }

  /**
   * A nested class's name. A user's type in the default package would be hidden by one with the
   * same name.
   */
  static ClassName getNestedName(ClassName outer, String name) {
    return outer.nestedClass(outer.packageName().isEmpty() ? name + "$" : name);
  }

  static TypeSpec.Builder createNestedClass(ClassName name, Modifier visibility) {
    return TypeSpec.classBuilder(name).addModifiers(visibility, Modifier.STATIC, Modifier.FINAL);
  }

  static MethodSpec.Builder createMethod(String name, TypeName result, Modifier... modifiers) {
    return MethodSpec.methodBuilder(name).returns(result).addModifiers(modifiers);
  }

  static MethodSpec.Builder createPublicMethod(String name, TypeName result) {
    return createMethod(name, result, Modifier.PUBLIC);
  }

  static MethodSpec.Builder createPublicStaticMethod(String name, TypeName result) {
    return createMethod(name, result, Modifier.PUBLIC, Modifier.STATIC);
  }

  static MethodSpec.Builder createPrivateStaticMethod(String name, TypeName result) {
    return createMethod(name, result, Modifier.PRIVATE, Modifier.STATIC);
  }

  /** Omits {@code @Override}, which javac would resolve again in each processing round. */
  static MethodSpec.Builder createOverride(String name, TypeName result) {
    return createPublicMethod(name, result);
  }

  static MethodSpec.Builder createProtectedOverride(String name, TypeName result) {
    return createMethod(name, result, Modifier.PROTECTED);
  }

  static MethodSpec createToString(String format, Object... arguments) {
    return createOverride("toString", ClassName.get(String.class))
        .addStatement("return " + format, arguments)
        .build();
  }

  static MethodSpec.Builder createConstructor(Modifier... modifiers) {
    return MethodSpec.constructorBuilder().addModifiers(modifiers);
  }

  /** Adds final fields, and a constructor that takes them. */
  static TypeSpec.Builder addFieldsAndConstructor(
      TypeSpec.Builder type, Modifier visibility, FieldSpec... fields) {
    MethodSpec.Builder constructor = createConstructor(visibility);
    for (FieldSpec field : fields) {
      type.addField(field);
      constructor.addParameter(field.type(), field.name()).addStatement("this.$1N = $1N", field);
    }
    return type.addMethod(constructor.build());
  }

  static FieldSpec createPrivateFinalField(TypeName type, String name) {
    return FieldSpec.builder(type, name, Modifier.PRIVATE, Modifier.FINAL).build();
  }

  /** A public constant. */
  static FieldSpec createConstant(TypeName type, String name, String javadoc, CodeBlock value) {
    return FieldSpec.builder(type, name, Modifier.PUBLIC, Modifier.STATIC, Modifier.FINAL)
        .addJavadoc(javadoc + "\n")
        .initializer(value)
        .build();
  }

  /** The {@code INSTANCE} of a definition, which makes it findable by its record's class. */
  static FieldSpec createInstanceConstant(ClassName type) {
    return createConstant(
        type, "INSTANCE", "The only instance.", CodeBlock.of("publish(new $T())", type));
  }
}
