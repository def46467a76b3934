package dev.colonnade.ecs.processor;

import com.google.auto.service.AutoService;
import dev.colonnade.ecs.processor.model.EcsAnnotation;
import dev.colonnade.ecs.processor.model.Mirrors;
import java.util.Set;
import javax.annotation.processing.AbstractProcessor;
import javax.annotation.processing.Processor;
import javax.annotation.processing.RoundEnvironment;
import javax.lang.model.SourceVersion;
import javax.lang.model.element.TypeElement;
import javax.lang.model.util.ElementFilter;
import org.jspecify.annotations.Nullable;

/** Generates accessors, queries, bundles and import functions from Colonnade's annotations. */
@AutoService(Processor.class)
public final class ColonnadeProcessor extends AbstractProcessor {
  private @Nullable DeferredElements deferredElements;

  /** Called by the compiler. */
  public ColonnadeProcessor() {}

  @Override
  public Set<String> getSupportedAnnotationTypes() {
    return Set.of(EcsAnnotation.PACKAGE + ".*");
  }

  @Override
  public SourceVersion getSupportedSourceVersion() {
    return SourceVersion.latestSupported();
  }

  // Unclaimed annotations would give users a warning under -Xlint:processing.
  @SuppressWarnings("DoNotClaimAnnotations")
  @Override
  public boolean process(Set<? extends TypeElement> annotations, RoundEnvironment round) {
    if (deferredElements == null) {
      deferredElements = new DeferredElements(processingEnv);
    }
    // The compiler rejects an annotation on a package or a module, which has no enclosing type.
    annotations.stream()
        .flatMap(annotation -> round.getElementsAnnotatedWith(annotation).stream())
        .flatMap(
            element -> ElementFilter.typesIn(Mirrors.getEnclosingChain(element)).stream().limit(1))
        .distinct()
        .forEach(deferredElements::addType);
    if (round.processingOver()) {
      deferredElements.reportErrors(round.errorRaised());
    } else {
      deferredElements.processRound();
    }
    return true;
  }
}
