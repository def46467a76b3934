package dev.colonnade.ecs.processor.write;

import com.palantir.javapoet.ArrayTypeName;
import com.palantir.javapoet.ClassName;
import com.palantir.javapoet.CodeBlock;
import com.palantir.javapoet.NameAllocator;
import com.palantir.javapoet.ParameterizedTypeName;
import com.palantir.javapoet.TypeName;
import com.palantir.javapoet.WildcardTypeName;
import dev.colonnade.ecs.processor.model.GeneratedType;
import dev.colonnade.ecs.processor.model.QuerySignature;
import java.util.Arrays;
import java.util.List;
import java.util.Locale;
import java.util.function.Consumer;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import javax.lang.model.element.TypeElement;

/** Small expressions that every writer needs. */
final class CodeBlocks {
  private CodeBlocks() {}

  /** A string literal in ASCII, which means the same in every source encoding. */
  static CodeBlock createStringLiteral(String text) {
    String literal =
        CodeBlock.of("$S", text)
            .toString()
            .chars()
            .mapToObj(
                c -> c < 0x7f ? Character.toString(c) : String.format(Locale.ROOT, "\\u%04x", c))
            .collect(Collectors.joining());
    return CodeBlock.of("$L", literal);
  }

  /** String literals, separated by commas. */
  static CodeBlock createStringLiterals(Stream<String> texts) {
    return joinWithCommas(texts.map(CodeBlocks::createStringLiteral));
  }

  /** The expressions, separated by commas. */
  static CodeBlock joinWithCommas(Stream<CodeBlock> expressions) {
    return expressions.collect(CodeBlock.joining(",$W"));
  }

  /** The constant that describes a component, a saved record or a slot. */
  static CodeBlock referenceInstance(TypeElement source) {
    return CodeBlock.of(
        "$T.INSTANCE", GeneratedType.getDescriptorType(source).getClassName(source));
  }

  /** The constants of several, separated by commas. */
  static CodeBlock referenceInstances(List<TypeElement> sources) {
    return joinWithCommas(sources.stream().map(CodeBlocks::referenceInstance));
  }

  /** The type without arguments and annotations, as a class literal needs it. */
  static TypeName eraseType(TypeName type) {
    if (type instanceof ArrayTypeName array) {
      return ArrayTypeName.of(eraseType(array.componentType()));
    }
    return (type instanceof ParameterizedTypeName generic ? generic.rawType() : type)
        .withoutAnnotations();
  }

  /** Creates an array, whose elements may be arrays themselves. */
  static CodeBlock createArrayAllocation(TypeName element, String length) {
    TypeName leaf = eraseType(element);
    StringBuilder dimensions = new StringBuilder("[" + length + "]");
    while (leaf instanceof ArrayTypeName array) {
      leaf = array.componentType();
      dimensions.append("[]");
    }
    return CodeBlock.of("new $T$L", leaf, dimensions);
  }

  /** Runs {@code code}, and then {@code cleanup} however it ends. */
  static CodeBlock wrapWithFinally(CodeBlock code, CodeBlock cleanup) {
    return CodeBlock.builder()
        .beginControlFlow("try")
        .add(code)
        .nextControlFlow("finally")
        .add(cleanup)
        .endControlFlow()
        .build();
  }

  /** Reserves the first name of each component's package, which a variable would hide. */
  static void reservePackageNames(QuerySignature signature, NameAllocator names) {
    signature
        .streamComponentTypes()
        .map(type -> ClassName.get(type).packageName().replaceFirst("\\..*", ""))
        .filter(start -> !start.isEmpty())
        .distinct()
        .forEach(names::newName);
  }

  /** A consumer of the type or a supertype. */
  static TypeName getConsumerType(TypeName type) {
    return ParameterizedTypeName.get(
        ClassName.get(Consumer.class), WildcardTypeName.supertypeOf(type));
  }

  /** Allocates variable names that differ from {@code usedNames}. */
  static NameAllocator createNameAllocator(String... usedNames) {
    NameAllocator names = new NameAllocator();
    Arrays.stream(usedNames).forEach(names::newName);
    return names;
  }
}
