package dev.colonnade.ecs.processor.write;

import com.palantir.javapoet.CodeBlock;
import dev.colonnade.ecs.processor.model.EcsAnnotation;
import dev.colonnade.ecs.processor.model.GeneratedType;
import dev.colonnade.ecs.processor.model.InjectedBinding;
import dev.colonnade.ecs.processor.model.QuerySignature;
import dev.colonnade.ecs.processor.model.Term;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;
import javax.lang.model.element.TypeElement;

/** Writes the expression that tells the runtime what a query, system or observer matches. */
final class TermsWriter {
  private TermsWriter() {}

  /** The terms of a query or a system. */
  static CodeBlock write(QuerySignature signature) {
    return generateBuild(generateChain(createBuilder(), signature, List.of()), signature);
  }

  /** The terms of a callback, for entities that also have the components {@code alsoWith}. */
  static CodeBlock writeForCallback(QuerySignature signature, List<TypeElement> alsoWith) {
    return generateChain(createBuilder(), signature, alsoWith).add("$Z.build()").build();
  }

  /** A query's terms, with the filters of a system that takes its batch. */
  static CodeBlock writeWithSystemFilters(TypeElement query, QuerySignature system) {
    CodeBlock builder =
        CodeBlock.of("$T.TERMS.toBuilder()", GeneratedType.QUERY.getClassName(query));
    return generateBuild(generateChain(builder, system, List.of()), system);
  }

  private static CodeBlock createBuilder() {
    return CodeBlock.of("new $T.Builder()", SpiTypes.TERMS);
  }

  /** The form of a loop depends on which components are sparse, so the runtime verifies that. */
  private static CodeBlock generateBuild(CodeBlock.Builder chain, QuerySignature signature) {
    List<TypeElement> sparseTypes =
        signature.streamComponentTypes().filter(EcsAnnotation::isSparse).distinct().toList();
    return chain
        .add("$Z.expectSparse($L)$Z.build()", CodeBlocks.referenceInstances(sparseTypes))
        .build();
  }

  private static CodeBlock.Builder generateChain(
      CodeBlock builder, QuerySignature signature, List<TypeElement> alsoWith) {
    CodeBlock.Builder chain = builder.toBuilder();
    signature.getTerms().forEach(term -> addTerm(chain, term));
    addFilter(
        chain,
        "addWith",
        Stream.concat(signature.with().stream(), alsoWith.stream()).distinct().toList());
    addFilter(chain, "addWithout", signature.without());
    signature.anyOf().forEach(group -> addFilter(chain, "addAnyOf", group));
    if (!signature.getInjectedBindings(InjectedBinding.Role.SELF).isEmpty()) {
      chain.add("$Z.addEntity()");
    }
    return chain;
  }

  private static void addTerm(CodeBlock.Builder chain, Term term) {
    List<CodeBlock> arguments = new ArrayList<>();
    term.join()
        .ifPresent(join -> {
          arguments.add(CodeBlocks.referenceInstance(join.component()));
          arguments.add(CodeBlock.of("$L", join.fieldIndex()));
        });
    arguments.add(CodeBlocks.referenceInstance(term.component()));
    if (term.isWritable()) {
      arguments.add(CodeBlock.of("$T.Mode.WRITE", SpiTypes.TERMS));
    }
    for (EcsAnnotation modifier : EcsAnnotation.TERM_MODIFIERS) {
      if (modifier != EcsAnnotation.RELATED && term.modifiers().contains(modifier)) {
        arguments.add(CodeBlock.of("$T.Mode.$L", SpiTypes.TERMS, modifier.name()));
      }
    }
    chain.add(
        "$Z.$L($L)",
        term.isJoined() ? "addJoin" : "addTerm",
        CodeBlocks.joinWithCommas(arguments.stream()));
  }

  private static void addFilter(CodeBlock.Builder chain, String method, List<TypeElement> types) {
    if (!types.isEmpty()) {
      chain.add("$Z.$L($L)", method, CodeBlocks.referenceInstances(types));
    }
  }
}
