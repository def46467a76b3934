package dev.colonnade.ecs.processor.read;

import com.palantir.javapoet.ClassName;
import dev.colonnade.ecs.processor.model.GeneratedType;
import java.util.Arrays;
import java.util.Optional;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import javax.lang.model.SourceVersion;
import javax.lang.model.element.TypeElement;
import javax.lang.model.util.Elements;

/** Resolves a generated type's name to its source type, whether or not that type exists yet. */
final class GeneratedTypeResolver {
  /** The kind of a generated type, and its source type. */
  record Origin(GeneratedType generatedType, TypeElement source) {}

  private final Elements elements;

  GeneratedTypeResolver(Elements elements) {
    this.elements = elements;
  }

  /** The origin of an existing type, if this processor generated it. */
  Optional<Origin> findOrigin(TypeElement type) {
    ClassName name = ClassName.get(type);
    return name.enclosingClassName() != null
        ? Optional.empty()
        : streamCandidateOrigins(name.packageName(), name.simpleName())
            .filter(origin -> origin.generatedType().isGeneratedFor(origin.source()))
            .findFirst();
  }

  /** The types, annotated or not, from which the given name would be generated. */
  Stream<Origin> streamCandidateOrigins(String packageName, String simpleName) {
    String prefix = packageName.isEmpty() ? "" : packageName + ".";
    return Arrays.stream(GeneratedType.values())
        .filter(generatedType -> simpleName.endsWith(generatedType.getSuffix()))
        .flatMap(generatedType -> {
          String stem = simpleName.substring(0, simpleName.lastIndexOf(generatedType.getSuffix()));
          return streamTypesByFlatName(prefix, stem)
              .map(source -> new Origin(generatedType, source));
        });
  }

  /** The types in {@code prefix} whose nested names, joined by underscores, equal {@code stem}. */
  private Stream<TypeElement> streamTypesByFlatName(String prefix, String stem) {
    Stream<TypeElement> nested =
        IntStream.range(1, stem.length())
            .filter(index -> stem.charAt(index) == '_')
            .boxed()
            .filter(index -> findType(prefix + stem.substring(0, index)).isPresent())
            .flatMap(index ->
                streamTypesByFlatName(
                    prefix + stem.substring(0, index) + ".", stem.substring(index + 1)));
    return Stream.concat(findType(prefix + stem).stream(), nested);
  }

  Optional<TypeElement> findType(String qualifiedName) {
    return SourceVersion.isName(qualifiedName)
        ? Optional.ofNullable(elements.getTypeElement(qualifiedName))
        : Optional.empty();
  }
}
