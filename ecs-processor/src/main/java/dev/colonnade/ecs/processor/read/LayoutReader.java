package dev.colonnade.ecs.processor.read;

import com.palantir.javapoet.TypeName;
import dev.colonnade.ecs.processor.diagnostic.Diagnostics;
import dev.colonnade.ecs.processor.diagnostic.ErrorCode;
import dev.colonnade.ecs.processor.model.AnnotationUsage;
import dev.colonnade.ecs.processor.model.ColumnField;
import dev.colonnade.ecs.processor.model.ComponentLayout;
import dev.colonnade.ecs.processor.model.ConstructorSignature;
import dev.colonnade.ecs.processor.model.EcsAnnotation;
import dev.colonnade.ecs.processor.model.FieldKind;
import dev.colonnade.ecs.processor.model.GeneratedType;
import dev.colonnade.ecs.processor.model.Identifiers;
import dev.colonnade.ecs.processor.model.LayoutNode;
import dev.colonnade.ecs.processor.model.Mirrors;
import dev.colonnade.ecs.processor.model.RecordLayout;
import dev.colonnade.ecs.processor.model.RecordMember;
import dev.colonnade.ecs.processor.model.SlotModel;
import java.util.ArrayList;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import javax.lang.model.SourceVersion;
import javax.lang.model.element.Element;
import javax.lang.model.element.ElementKind;
import javax.lang.model.element.ExecutableElement;
import javax.lang.model.element.TypeElement;
import javax.lang.model.type.DeclaredType;
import javax.lang.model.type.TypeMirror;
import javax.lang.model.util.ElementFilter;
import javax.lang.model.util.Elements;

/** Reads a component's fields, flattening embedded records. */
public final class LayoutReader {
  /**
   * A method descriptor has at most 255 parameter units, and a lookup's {@code set} uses three for
   * the receiver and the id.
   */
  private static final int MAX_PARAMETER_UNITS = 252;

  private final RoundContext context;
  private final Diagnostics diagnostics;
  private final TypeReader typeReader;
  private int parameterUnitCount;

  /** Creates a reader for one component. */
  public LayoutReader(RoundContext context, Diagnostics diagnostics) {
    this.context = context;
    this.diagnostics = diagnostics;
    this.typeReader = new TypeReader(context, diagnostics);
  }

  /** The component's layout, or empty if {@code element} is not a valid kind of declaration. */
  public Optional<ComponentLayout> read(TypeElement element) {
    AnnotationUsage annotation = EcsAnnotation.findComponentUsage(element).orElseThrow();
    if (!DeclarationChecks.checkRecord(element, annotation.kind(), diagnostics)) {
      return Optional.empty();
    }
    RecordLayout recordLayout = readRecordLayout((DeclaredType) element.asType(), List.of(), "");
    if (parameterUnitCount > MAX_PARAMETER_UNITS) {
      diagnostics.addError(
          ErrorCode.TOO_MANY_FIELDS,
          element,
          "A component has at most %s fields, and a long or a double counts as two. Split %s into"
              + " several components.",
          MAX_PARAMETER_UNITS,
          element);
      return Optional.empty();
    }
    return Optional.of(
        new ComponentLayout(
            element,
            annotation,
            recordLayout,
            recordLayout.getFields(),
            readProvidedSlots(annotation)));
  }

  RecordLayout readRecordLayout(DeclaredType record, List<RecordMember> path, String prefix) {
    TypeElement element = (TypeElement) record.asElement();
    List<LayoutNode> children = new ArrayList<>();
    for (RecordMember member : context.getRecordMembers(record)) {
      if (parameterUnitCount > MAX_PARAMETER_UNITS) {
        break;
      }
      List<RecordMember> inner = Stream.concat(path.stream(), Stream.of(member)).toList();
      Optional<AnnotationUsage> embedded = EcsAnnotation.EMBEDDED.findUsage(member.element());
      if (embedded.isEmpty()) {
        children.add(readField(inner, joinName(prefix, member.getName())));
      } else if (checkEmbeddable(inner, embedded.get())) {
        String innerPrefix = joinName(prefix, embedded.get().findString("prefix").orElse(""));
        children.add(readRecordLayout((DeclaredType) member.type(), inner, innerPrefix));
      }
    }
    Element errorElement = path.isEmpty() ? element : path.getFirst().errorElement();
    TypeName type = typeReader.readTypeName(record, errorElement).withoutAnnotations();
    Optional<ConstructorSignature> defaults =
        findDefaultsConstructor(element).map(typeReader::readConstructorSignature);
    return new RecordLayout(
        element, type, path, children, defaults, hasImplicitConstructor(element));
  }

  private ColumnField readField(List<RecordMember> path, String name) {
    TypeMirror type = path.getLast().type();
    FieldKind kind = FieldKind.of(type);
    parameterUnitCount += kind == FieldKind.LONG || kind == FieldKind.DOUBLE ? 2 : 1;
    return new ColumnField(
        name, path, typeReader.readTypeName(type, path.getFirst().errorElement()), kind);
  }

  private boolean checkEmbeddable(List<RecordMember> path, AnnotationUsage embedded) {
    RecordMember member = path.getLast();
    Element errorElement = path.getFirst().errorElement();
    if (!typeReader.checkResolved(member.type(), errorElement)) {
      return false;
    }
    Optional<String> error = findEmbeddingError(path, embedded);
    error.ifPresent(text ->
        diagnostics.addError(
            ErrorCode.BAD_EMBEDDED, errorElement, "Cannot embed %s: %s", member.getName(), text));
    return error.isEmpty();
  }

  private static Optional<String> findEmbeddingError(
      List<RecordMember> path, AnnotationUsage embedded) {
    TypeMirror type = path.getLast().type();
    TypeElement record = Mirrors.findTypeElement(type).orElse(null);
    if (record == null || record.getKind() != ElementKind.RECORD) {
      return Optional.of("only a record can be flattened into columns. Remove @Embedded.");
    }
    if (path.stream().anyMatch(step -> Mirrors.getOwnerType(step.element()).equals(record))) {
      return Optional.of(
          Mirrors.getSimpleName(record)
              + " would contain itself. Remove @Embedded to store a reference.");
    }
    if (!Mirrors.hasExactTypeArguments((DeclaredType) type)) {
      return Optional.of("its fields' types are unknown. Give it exact type arguments.");
    }
    return embedded
        .findString("prefix")
        .filter(prefix -> !SourceVersion.isIdentifier(prefix))
        .map(prefix -> "the prefix starts a method name, so make it a Java identifier.");
  }

  private List<SlotModel> readProvidedSlots(AnnotationUsage annotation) {
    List<SlotModel> provided = new ArrayList<>();
    for (TypeElement slot : new LinkedHashSet<>(typeReader.readClasses(annotation, "provides"))) {
      if (EcsAnnotation.SLOT.isPresentOn(slot)) {
        new SlotReader(context, diagnostics).read(slot).ifPresent(provided::add);
      } else {
        diagnostics.addError(
            ErrorCode.BAD_SLOT,
            annotation,
            "A component provides only slots, and %s is not one. Mark that interface @Slot.",
            slot);
      }
    }
    return provided;
  }

  /**
   * False if the compiler cannot tell. ecj reports every constructor as explicit, and neither
   * compiler identifies the canonical constructor in a class file.
   */
  private boolean hasImplicitConstructor(TypeElement record) {
    return Mirrors.getConstructors(record).stream()
        .filter(context.elements::isCanonicalConstructor)
        .findFirst()
        .map(canonical -> context.elements.getOrigin(canonical) == Elements.Origin.MANDATED)
        .orElseGet(() -> readImplicitConstructorConstant(record));
  }

  private boolean readImplicitConstructorConstant(TypeElement record) {
    return GeneratedType.TYPE.isGeneratedFor(record)
        && context
            .resolver
            .findType(GeneratedType.TYPE.getClassName(record).canonicalName())
            .stream()
            .flatMap(type -> ElementFilter.fieldsIn(type.getEnclosedElements()).stream())
            .filter(field ->
                field.getSimpleName().contentEquals(RecordLayout.IMPLICIT_CONSTRUCTOR_CONSTANT))
            .anyMatch(field -> Boolean.TRUE.equals(field.getConstantValue()));
  }

  /** The constructor that provides a record's default values. */
  private static Optional<ExecutableElement> findDefaultsConstructor(TypeElement record) {
    return Mirrors.getConstructors(record).stream()
        .filter(EcsAnnotation.DEFAULTS::isPresentOn)
        .findFirst()
        .or(() -> Mirrors.findNoArgConstructor(record));
  }

  private static String joinName(String prefix, String name) {
    return prefix.isEmpty() || name.isEmpty()
        ? prefix + name
        : prefix + Identifiers.capitalize(name);
  }
}
