package dev.colonnade.ecs.processor.validate;

import dev.colonnade.ecs.processor.diagnostic.Diagnostics;
import dev.colonnade.ecs.processor.diagnostic.ErrorCode;
import dev.colonnade.ecs.processor.model.GeneratedType;
import dev.colonnade.ecs.processor.model.Mirrors;
import javax.lang.model.element.NestingKind;
import javax.lang.model.element.TypeElement;
import javax.lang.model.util.ElementFilter;
import javax.lang.model.util.Elements;

/** Rejects annotated types that generated code, which is in another file, cannot name. */
public final class CanonicalNameValidator {
  private CanonicalNameValidator() {}

  /** Whether {@code type} has a canonical name by which the compiler finds it. */
  public static boolean isNameable(TypeElement type, Elements elements) {
    return !isInLocalScope(type) && elements.getTypeElement(type.getQualifiedName()) != null;
  }

  /** Records an error if {@code type} triggers code generation and is not nameable. */
  public static void validate(TypeElement type, Elements elements, Diagnostics diagnostics) {
    if (GeneratedType.findFirstFor(type).isPresent() && !isNameable(type, elements)) {
      diagnostics.addError(
          ErrorCode.INACCESSIBLE,
          type,
          "Generated code cannot name %s, because %s",
          type,
          describeCause(type, elements));
    }
  }

  private static String describeCause(TypeElement type, Elements elements) {
    if (isInLocalScope(type)) {
      return "it is declared in a block or an anonymous class. Declare it as a top-level type or as"
          + " a member of one.";
    }
    // javac does not enter the implicit class of a compact source file into the unnamed package.
    return elements.getPackageOf(type).isUnnamed()
        ? "a compact source file (one with top-level methods or fields) hides its types from other"
            + " files. Move the type to its own file, or enclose the top-level methods and fields"
            + " in a class."
        : "several Java modules of this compilation declare its qualified name. Rename one of the"
            + " types.";
  }

  /** Whether {@code type} or one of its enclosing types is local or anonymous. */
  public static boolean isInLocalScope(TypeElement type) {
    return ElementFilter.typesIn(Mirrors.getEnclosingChain(type)).stream()
        .map(TypeElement::getNestingKind)
        .anyMatch(kind -> kind == NestingKind.LOCAL || kind == NestingKind.ANONYMOUS);
  }
}
