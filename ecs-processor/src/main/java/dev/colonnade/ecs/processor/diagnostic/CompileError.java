package dev.colonnade.ecs.processor.diagnostic;

import dev.colonnade.ecs.processor.model.Mirrors;
import java.util.Optional;
import javax.annotation.processing.Messager;
import javax.lang.model.element.AnnotationMirror;
import javax.lang.model.element.Element;
import javax.lang.model.element.ElementKind;
import javax.tools.Diagnostic;

/** A compile error, located at an element or at one of its annotations. */
public record CompileError(
    ErrorCode code, Element element, Optional<AnnotationMirror> annotation, String message) {

  /** The tag, the message and, where the compiler may show no position, the enclosing type. */
  public String getText() {
    return code.getTag() + " " + message + getLocationSuffix();
  }

  /** Reports the error through {@code messager}. */
  public void print(Messager messager) {
    String text = getText();
    annotation.ifPresentOrElse(
        mirror -> messager.printMessage(Diagnostic.Kind.ERROR, text, element, mirror),
        () -> messager.printMessage(Diagnostic.Kind.ERROR, text, element));
  }

  /** ecj shows no file or line for a record or its fields, so the message names the record. */
  private String getLocationSuffix() {
    return element.getKind() == ElementKind.RECORD || element.getKind() == ElementKind.FIELD
        ? " (in " + Mirrors.getOwnerType(element).getQualifiedName() + ")"
        : "";
  }
}
