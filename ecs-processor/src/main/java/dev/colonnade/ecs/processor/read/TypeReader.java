package dev.colonnade.ecs.processor.read;

import com.palantir.javapoet.AnnotationSpec;
import com.palantir.javapoet.ArrayTypeName;
import com.palantir.javapoet.ClassName;
import com.palantir.javapoet.ParameterizedTypeName;
import com.palantir.javapoet.TypeName;
import com.palantir.javapoet.WildcardTypeName;
import dev.colonnade.ecs.processor.diagnostic.Diagnostics;
import dev.colonnade.ecs.processor.diagnostic.ErrorCode;
import dev.colonnade.ecs.processor.model.AnnotationUsage;
import dev.colonnade.ecs.processor.model.ConstructorSignature;
import dev.colonnade.ecs.processor.model.EcsAnnotation;
import dev.colonnade.ecs.processor.model.GeneratedType;
import dev.colonnade.ecs.processor.model.Mirrors;
import dev.colonnade.ecs.processor.model.StateTypes;
import java.util.ArrayList;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Optional;
import java.util.function.Predicate;
import javax.lang.model.element.Element;
import javax.lang.model.element.ExecutableElement;
import javax.lang.model.element.Modifier;
import javax.lang.model.element.TypeElement;
import javax.lang.model.type.ArrayType;
import javax.lang.model.type.DeclaredType;
import javax.lang.model.type.TypeKind;
import javax.lang.model.type.TypeMirror;
import javax.lang.model.type.WildcardType;

/** Converts the types that source references to names and elements, and reports unresolved ones. */
final class TypeReader {
  private final RoundContext context;
  private final Diagnostics diagnostics;

  TypeReader(RoundContext context, Diagnostics diagnostics) {
    this.context = context;
    this.diagnostics = diagnostics;
  }

  /** The type as generated code writes it, with its type-use annotations. */
  TypeName readTypeName(TypeMirror type, Element element) {
    TypeName unannotated =
        switch (type.getKind()) {
          case ERROR -> readPendingTypeName(type, element);
          case ARRAY ->
              ArrayTypeName.of(readTypeName(((ArrayType) type).getComponentType(), element));
          case DECLARED -> readDeclaredTypeName((DeclaredType) type, element);
          case WILDCARD -> readWildcardName((WildcardType) type, element);
          default -> TypeName.get(type);
        };
    List<AnnotationSpec> annotations =
        type.getAnnotationMirrors().stream()
            .filter(each -> each.getAnnotationType().getKind() == TypeKind.DECLARED)
            .filter(each ->
                Mirrors.isVisible(
                    each.getAnnotationType().asElement(), diagnostics.getPackageName()))
            .map(AnnotationSpec::get)
            .toList();
    return annotations.isEmpty()
        ? unannotated
        : unannotated.withoutAnnotations().annotated(annotations);
  }

  /** A constructor with the names of its parameter types. */
  ConstructorSignature readConstructorSignature(ExecutableElement constructor) {
    return new ConstructorSignature(
        constructor,
        constructor.getParameters().stream()
            .map(each -> readTypeName(each.asType(), each))
            .toList());
  }

  /** Whether {@code type} is resolved. If not, the declaration is deferred to a later round. */
  boolean checkResolved(TypeMirror type, Element element) {
    if (type.getKind() != TypeKind.ERROR) {
      return !deferIfShadowed(type);
    }
    String typeName = Mirrors.getUnresolvedName(type);
    Optional<GeneratedTypeResolver.Origin> candidate =
        context.resolver.streamCandidateOrigins(diagnostics.getPackageName(), typeName).findFirst();
    if (context.pendingTypes.awaitType(typeName)) {
      diagnostics.defer();
    } else if (candidate.isPresent()) {
      reportMissingGeneratedType(typeName, candidate.get(), element);
    } else {
      diagnostics.addError(
          ErrorCode.UNRESOLVED_TYPE,
          element,
          "The type %s does not exist and no processor generated it. Check its spelling and its"
              + " import.",
          typeName);
    }
    return false;
  }

  /** The classes in an annotation's member, without those that are missing or are not classes. */
  List<TypeElement> readClasses(AnnotationUsage usage, String member) {
    List<TypeElement> classes = new ArrayList<>();
    for (Object value : usage.getValues(member)) {
      // javac returns a string instead of a class that it could not resolve.
      if (!(value instanceof TypeMirror type) || type.getKind() == TypeKind.ERROR) {
        diagnostics.addError(
            ErrorCode.UNRESOLVED_TYPE,
            usage,
            "A class in %s does not exist and no processor generated it. Check its spelling and"
                + " its import.",
            usage.kind());
      } else if (type.getKind() == TypeKind.DECLARED) {
        classes.add(Mirrors.findTypeElement(type).orElseThrow());
      } else {
        diagnostics.addError(
            ErrorCode.MISPLACED_ANNOTATION,
            usage,
            "%s names %s, which is not a class. Name a class, or omit it.",
            usage.kind(),
            type);
      }
    }
    return classes;
  }

  /** The components in an annotation's member, each once. */
  List<TypeElement> readComponents(AnnotationUsage usage, String member) {
    return readComponents(usage, member, EcsAnnotation::isComponent);
  }

  /** The components and slots in an annotation's member, each once. */
  List<TypeElement> readComponentsOrSlots(AnnotationUsage usage, String member) {
    return readComponents(
        usage,
        member,
        type -> EcsAnnotation.isComponent(type) || EcsAnnotation.SLOT.isPresentOn(type));
  }

  private List<TypeElement> readComponents(
      AnnotationUsage usage, String member, Predicate<TypeElement> allowed) {
    List<TypeElement> components = new ArrayList<>();
    for (TypeElement type : new LinkedHashSet<>(readClasses(usage, member))) {
      if (allowed.test(type)) {
        requireGenerated(GeneratedType.getDescriptorType(type), type, usage.element());
        components.add(type);
      } else {
        diagnostics.addError(
            ErrorCode.NOT_A_COMPONENT,
            usage,
            "%s names %s, which is not a component. Name a record that is marked @Component or"
                + " @Relation.",
            usage.kind(),
            type);
      }
    }
    return components;
  }

  /**
   * Checks that an {@code @InState}, {@code @OnEnter} or {@code @OnExit} names only state types.
   */
  void checkStateTypes(AnnotationUsage usage) {
    if (usage.getValues("value").isEmpty()) {
      diagnostics.addError(
          ErrorCode.NOT_A_STATE,
          usage,
          "%s names no type. Name a record or interface of a state.",
          usage.kind());
    }
    for (TypeElement type : readClasses(usage, "value")) {
      if (!StateTypes.isStateType(type)) {
        diagnostics.addError(
            ErrorCode.NOT_A_STATE,
            usage,
            "%s names %s, which is not a state type. Name a sealed interface that is marked @State, or one of its subtypes.",
            usage.kind(),
            type);
      }
    }
  }

  /** Reports a source type from another compilation that was compiled without the processor. */
  void requireGenerated(GeneratedType generatedType, TypeElement source, Element element) {
    ClassName generated = generatedType.getClassName(source);
    if (!context.pendingTypes.isPendingSource(source) && !context.isGenerated(generated)) {
      diagnostics.addError(
          ErrorCode.NOT_GENERATED,
          element,
          "%s was compiled without Colonnade's processor, so %s is missing. Put ecs-processor on"
              + " the processor path of the build that compiles %s.",
          source,
          generated,
          source);
    }
  }

  /** As {@link #requireGenerated}, and defers the declaration until the generated type exists. */
  void awaitGenerated(GeneratedType generatedType, TypeElement source, Element element) {
    if (!context.isGenerated(generatedType.getClassName(source))) {
      diagnostics.defer();
      requireGenerated(generatedType, source, element);
    }
  }

  /**
   * A type from a wildcard import is shadowed once a type of that name is generated in this
   * package.
   */
  private boolean deferIfShadowed(TypeMirror type) {
    boolean shadowed =
        Mirrors.findTypeElement(type)
            .map(each -> ClassName.get(diagnostics.getPackageName(), Mirrors.getSimpleName(each)))
            .filter(candidate ->
                !Mirrors.isClass(type, candidate) && context.pendingTypes.isWritten(candidate))
            .isPresent();
    if (shadowed) {
      diagnostics.defer();
    }
    return shadowed;
  }

  private void reportMissingGeneratedType(
      String typeName, GeneratedTypeResolver.Origin origin, Element element) {
    if (!origin.generatedType().isGeneratedFor(origin.source())) {
      diagnostics.addError(
          ErrorCode.UNRESOLVED_TYPE,
          element,
          "The type %s does not exist. It is generated only if %s is marked %s: add that"
              + " annotation.",
          typeName,
          origin.source(),
          origin.generatedType().getTriggerAnnotation());
    } else if (origin.generatedType() == GeneratedType.BATCH
        && !context.getQuerySignature(origin.source()).hasBatches()) {
      diagnostics.addError(
          ErrorCode.BAD_BATCH,
          element,
          "%s %s, so it has no batches. Declare a %s parameter and iterate over its rows.",
          origin.source(),
          context.getQuerySignature(origin.source()).findReasonForNoBatches().orElseThrow(),
          GeneratedType.QUERY.getClassName(origin.source()));
    } else {
      diagnostics.defer();
      requireGenerated(origin.generatedType(), origin.source(), element);
    }
  }

  private TypeName readPendingTypeName(TypeMirror type, Element element) {
    Optional<ClassName> expected =
        context
            .pendingTypes
            .resolveName(Mirrors.getUnresolvedName(type), diagnostics.getPackageName())
            .filter(name -> context.resolvesPendingTypesByName);
    if (expected.isEmpty()) {
      checkResolved(type, element);
    }
    return expected.orElse(ClassName.OBJECT);
  }

  private TypeName readDeclaredTypeName(DeclaredType type, Element element) {
    ClassName raw = ClassName.get((TypeElement) type.asElement());
    List<TypeName> arguments =
        type.getTypeArguments().stream().map(argument -> readTypeName(argument, element)).toList();
    if (type.getEnclosingType().getKind() == TypeKind.DECLARED
        && !type.asElement().getModifiers().contains(Modifier.STATIC)
        && readTypeName(type.getEnclosingType(), element) instanceof ParameterizedTypeName outer) {
      return outer.nestedClass(raw.simpleName(), arguments);
    }
    return arguments.isEmpty()
        ? raw
        : ParameterizedTypeName.get(raw, arguments.toArray(TypeName[]::new));
  }

  private TypeName readWildcardName(WildcardType type, Element element) {
    TypeMirror lower = type.getSuperBound();
    TypeMirror upper = type.getExtendsBound();
    return lower != null
        ? WildcardTypeName.supertypeOf(readTypeName(lower, element))
        : WildcardTypeName.subtypeOf(
            upper == null ? ClassName.OBJECT : readTypeName(upper, element));
  }
}
