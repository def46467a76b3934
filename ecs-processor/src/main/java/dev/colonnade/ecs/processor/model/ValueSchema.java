package dev.colonnade.ecs.processor.model;

import com.palantir.javapoet.TypeName;
import java.util.List;
import java.util.stream.Stream;
import javax.lang.model.element.Element;
import javax.lang.model.element.ElementKind;
import javax.lang.model.element.TypeElement;
import javax.lang.model.type.TypeMirror;

/**
 * The declared type of a value, as saves, copies, snapshots and checksums read it.
 *
 * @param arguments the type arguments, or the element type of an array
 * @param permittedTypes the direct subtypes of a sealed interface
 * @param recordIndex for a record, its index among the {@link RecordSchema}s of the generated class
 */
public record ValueSchema(
    Kind kind,
    TypeMirror mirror,
    TypeName type,
    List<ValueSchema> arguments,
    List<ValueSchema> permittedTypes,
    int recordIndex) {

  /** How a value is decomposed. The container kinds have the names of the runtime's kinds. */
  public enum Kind {
    /** A primitive, its box, a string or an entity. */
    SCALAR,
    ENUM,
    ARRAY,
    LIST,
    SET,
    MAP,
    COLLECTION,
    OPTIONAL,
    RECORD,
    SEALED,
    OPAQUE
  }

  /** The declaration of a class or interface. */
  public TypeElement getElement() {
    return Mirrors.findTypeElement(mirror).orElseThrow();
  }

  /**
   * The tag of a record in a sealed interface: its explicit {@code @Saved} key, or its simple name.
   */
  public String getSerialName() {
    return EcsAnnotation.SAVED
        .findUsage(getElement())
        .flatMap(usage -> usage.findString("value"))
        .orElse(Mirrors.getSimpleName(getElement()));
  }

  /** The constants of an enum. */
  public Stream<? extends Element> streamConstants() {
    return getElement().getEnclosedElements().stream()
        .filter(member -> member.getKind() == ElementKind.ENUM_CONSTANT);
  }

  /** The subtypes of a sealed interface, at any depth, other than sealed interfaces. */
  public Stream<ValueSchema> streamPermittedLeaves() {
    return permittedTypes.stream()
        .flatMap(each -> each.kind == Kind.SEALED ? each.streamPermittedLeaves() : Stream.of(each));
  }
}
