package dev.colonnade.ecs.processor.model;

import com.palantir.javapoet.ClassName;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;
import javax.lang.model.element.Element;
import javax.lang.model.element.ElementKind;
import javax.lang.model.element.ExecutableElement;
import javax.lang.model.element.Modifier;
import javax.lang.model.element.TypeElement;
import javax.lang.model.type.ArrayType;
import javax.lang.model.type.DeclaredType;
import javax.lang.model.type.TypeKind;
import javax.lang.model.type.TypeMirror;
import javax.lang.model.type.WildcardType;
import javax.lang.model.util.ElementFilter;

/** Utility methods for elements and type mirrors, shared by all stages. */
public final class Mirrors {
  private Mirrors() {}

  /** The class or interface of a type, if it is one and has been resolved. */
  public static Optional<TypeElement> findTypeElement(TypeMirror type) {
    return type.getKind() == TypeKind.DECLARED
        ? Optional.of((TypeElement) ((DeclaredType) type).asElement())
        : Optional.empty();
  }

  /** Whether the type is the named class, with any type arguments. */
  public static boolean isClass(TypeMirror type, ClassName name) {
    return findTypeElement(type)
        .filter(element -> element.getQualifiedName().contentEquals(name.canonicalName()))
        .isPresent();
  }

  /** The name of an unresolved type, as written in the source or class file. */
  public static String getUnresolvedName(TypeMirror missing) {
    return ((TypeElement) ((DeclaredType) missing).asElement()).getQualifiedName().toString();
  }

  /** The element, then its enclosing elements up to the top-level type. */
  public static List<Element> getEnclosingChain(Element element) {
    List<Element> nesting = new ArrayList<>();
    for (Element each = element;
        each != null && each.getKind() != ElementKind.PACKAGE;
        each = each.getEnclosingElement()) {
      nesting.add(each);
    }
    return nesting;
  }

  /** The innermost type that is or contains the element. */
  public static TypeElement getOwnerType(Element element) {
    return ElementFilter.typesIn(getEnclosingChain(element)).getFirst();
  }

  /** Whether the element and all its enclosing types are public. */
  public static boolean isPublic(Element element) {
    return getEnclosingChain(element).stream()
        .allMatch(each -> each.getModifiers().contains(Modifier.PUBLIC));
  }

  /** Whether {@code element} is accessible from code generated in {@code packageName}. */
  public static boolean isVisible(Element element, String packageName) {
    if (isPublic(element)) {
      return true;
    }
    return ClassName.get(getOwnerType(element)).packageName().equals(packageName)
        && getEnclosingChain(element).stream()
            .noneMatch(each -> each.getModifiers().contains(Modifier.PRIVATE));
  }

  /** The type and, recursively, its arguments, bounds and array elements. */
  public static Stream<TypeMirror> streamReferencedTypes(TypeMirror type) {
    Stream<? extends TypeMirror> inner =
        switch (type.getKind()) {
          case ARRAY -> Stream.of(((ArrayType) type).getComponentType());
          case DECLARED -> ((DeclaredType) type).getTypeArguments().stream();
          case WILDCARD ->
              Stream.concat(
                  Stream.ofNullable(((WildcardType) type).getExtendsBound()),
                  Stream.ofNullable(((WildcardType) type).getSuperBound()));
          default -> Stream.empty();
        };
    return Stream.concat(Stream.of(type), inner.flatMap(Mirrors::streamReferencedTypes));
  }

  /** The methods that the type itself declares, in source order. */
  public static List<ExecutableElement> getMethods(TypeElement type) {
    return ElementFilter.methodsIn(type.getEnclosedElements());
  }

  /** The constructors of the type, in source order. */
  public static List<ExecutableElement> getConstructors(TypeElement type) {
    return ElementFilter.constructorsIn(type.getEnclosedElements());
  }

  /** The constructor without parameters, if there is one. */
  public static Optional<ExecutableElement> findNoArgConstructor(TypeElement type) {
    return getConstructors(type).stream()
        .filter(each -> each.getParameters().isEmpty())
        .findFirst();
  }

  /** Whether the type is a concrete class that needs no enclosing instance. */
  public static boolean isInstantiable(TypeElement type) {
    Set<Modifier> modifiers = type.getModifiers();
    return type.getKind() == ElementKind.RECORD
        || (type.getKind() == ElementKind.CLASS
            && !modifiers.contains(Modifier.ABSTRACT)
            && (!type.getNestingKind().isNested() || modifiers.contains(Modifier.STATIC)));
  }

  /** Whether {@code type} is neither raw nor has a wildcard type argument. */
  public static boolean hasExactTypeArguments(DeclaredType type) {
    List<? extends TypeMirror> arguments = type.getTypeArguments();
    return arguments.size() == ((TypeElement) type.asElement()).getTypeParameters().size()
        && arguments.stream().noneMatch(argument -> argument.getKind() == TypeKind.WILDCARD);
  }

  /** Whether {@code type} or its enclosing type has a type argument other than {@code ?}. */
  public static boolean hasErasedTypeArguments(TypeMirror type) {
    if (type.getKind() != TypeKind.DECLARED) {
      return false;
    }
    DeclaredType declared = (DeclaredType) type;
    return !declared.getTypeArguments().stream().allMatch(Mirrors::isUnboundedWildcard)
        || (!declared.asElement().getModifiers().contains(Modifier.STATIC)
            && hasErasedTypeArguments(declared.getEnclosingType()));
  }

  private static boolean isUnboundedWildcard(TypeMirror type) {
    return type.getKind() == TypeKind.WILDCARD
        && ((WildcardType) type).getSuperBound() == null
        && Stream.ofNullable(((WildcardType) type).getExtendsBound())
            .allMatch(bound -> isClass(bound, ClassName.OBJECT));
  }

  /** The superclasses of the type, nearest first. */
  public static List<TypeElement> getSuperclasses(TypeElement type) {
    return Stream.iterate(
            findTypeElement(type.getSuperclass()),
            Optional::isPresent,
            each -> findTypeElement(each.orElseThrow().getSuperclass()))
        .map(Optional::orElseThrow)
        .toList();
  }

  /** The simple name of the element. */
  public static String getSimpleName(Element element) {
    return element.getSimpleName().toString();
  }
}
