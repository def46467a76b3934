package dev.colonnade.ecs.processor.diagnostic;

import com.palantir.javapoet.ClassName;
import com.palantir.javapoet.TypeName;
import dev.colonnade.ecs.processor.model.AnnotationUsage;
import dev.colonnade.ecs.processor.model.Mirrors;
import java.util.Arrays;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.Set;
import javax.lang.model.element.AnnotationMirror;
import javax.lang.model.element.Element;
import javax.lang.model.element.ElementKind;
import javax.lang.model.element.ExecutableElement;
import javax.lang.model.element.TypeElement;
import javax.lang.model.type.TypeMirror;

/**
 * The errors found in one declaration. A message is a format string; elements and types among its
 * arguments are formatted as their simple names.
 */
public final class Diagnostics {
  private final Set<CompileError> errors = new LinkedHashSet<>();
  private final TypeElement declaration;
  private boolean deferred;

  /** Creates an empty error list for {@code declaration}. */
  public Diagnostics(TypeElement declaration) {
    this.declaration = declaration;
  }

  /** The package of the declaration, and so of its generated code. */
  public String getPackageName() {
    return ClassName.get(declaration).packageName();
  }

  /** Records an error at an element. */
  public void addError(ErrorCode errorCode, Element location, String message, Object... arguments) {
    errors.add(
        new CompileError(
            errorCode,
            findElementWithPosition(location),
            Optional.empty(),
            formatMessage(message, arguments)));
  }

  /** Records an error at an annotation. */
  public void addError(
      ErrorCode errorCode, AnnotationUsage location, String message, Object... arguments) {
    // javac has no source position for a repeated annotation, so the annotated element is used.
    Optional<AnnotationMirror> mirror =
        Optional.of(location.mirror())
            .filter(each -> location.kind().findUsages(location.element()).size() == 1);
    errors.add(
        new CompileError(errorCode, location.element(), mirror, formatMessage(message, arguments)));
  }

  /** Defers the declaration, because it depends on another one that is pending or invalid. */
  public void defer() {
    deferred = true;
  }

  /** Whether code may be generated. */
  public boolean canGenerate() {
    return errors.isEmpty() && !deferred;
  }

  /** The errors, in the order recorded. */
  public List<CompileError> getErrors() {
    return List.copyOf(errors);
  }

  /** After the first round, ecj knows no position for a parameter, but does for its method. */
  private Element findElementWithPosition(Element location) {
    if (location.getKind() != ElementKind.PARAMETER || location.getEnclosingElement() != null) {
      return location;
    }
    return declaration.getEnclosedElements().stream()
        .filter(member ->
            member instanceof ExecutableElement method && method.getParameters().contains(location))
        .map(Element.class::cast)
        .findFirst()
        .orElse(declaration);
  }

  private static String formatMessage(String message, Object[] arguments) {
    return String.format(
        Locale.ROOT, message, Arrays.stream(arguments).map(Diagnostics::formatArgument).toArray());
  }

  private static String formatArgument(Object argument) {
    return switch (argument) {
      case Element element -> Mirrors.getSimpleName(element);
      case TypeMirror _, TypeName _ -> argument.toString().replaceAll("\\b(\\p{Ll}\\w*\\.)+", "");
      default -> argument.toString();
    };
  }
}
