package dev.colonnade.ecs.processor.read;

import com.palantir.javapoet.ClassName;
import dev.colonnade.ecs.processor.diagnostic.Diagnostics;
import dev.colonnade.ecs.processor.diagnostic.ErrorCode;
import dev.colonnade.ecs.processor.model.AbstractMethod;
import dev.colonnade.ecs.processor.model.ApiTypes;
import dev.colonnade.ecs.processor.model.Binding;
import dev.colonnade.ecs.processor.model.EcsAnnotation;
import dev.colonnade.ecs.processor.model.GeneratedType;
import dev.colonnade.ecs.processor.model.InjectedBinding;
import dev.colonnade.ecs.processor.model.Mirrors;
import dev.colonnade.ecs.processor.model.QuerySignature;
import dev.colonnade.ecs.processor.model.StateTypes;
import dev.colonnade.ecs.processor.model.Term;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import javax.lang.model.element.Element;
import javax.lang.model.element.ElementKind;
import javax.lang.model.element.TypeElement;
import javax.lang.model.type.DeclaredType;
import javax.lang.model.type.TypeKind;
import javax.lang.model.type.TypeMirror;

/** Resolves each callback parameter and each query method to a binding. */
final class BindingReader {
  private static final Map<ClassName, InjectedBinding.Role> BUILT_IN =
      Map.of(
          ApiTypes.ENTITY,
          InjectedBinding.Role.SELF,
          ApiTypes.TIME,
          InjectedBinding.Role.TIME,
          ApiTypes.WORLD,
          InjectedBinding.Role.WORLD,
          ApiTypes.REMOVE_CAUSE,
          InjectedBinding.Role.CAUSE,
          ApiTypes.ADD_CAUSE,
          InjectedBinding.Role.ADD_CAUSE,
          ApiTypes.EVENT_WRITER,
          InjectedBinding.Role.EVENT_WRITER,
          ApiTypes.EVENT_READER,
          InjectedBinding.Role.EVENT_READER);

  private final RoundContext context;
  private final Diagnostics diagnostics;
  private final TypeReader typeReader;

  BindingReader(RoundContext context, Diagnostics diagnostics) {
    this.context = context;
    this.diagnostics = diagnostics;
    this.typeReader = new TypeReader(context, diagnostics);
  }

  /** Combines the bindings that could be read with the filters on their method or query. */
  QuerySignature readSignature(Element declaration, List<Optional<Binding>> bindings) {
    return new QuerySignature(
        declaration,
        bindings.stream().flatMap(Optional::stream).toList(),
        readFilters(EcsAnnotation.WITH, declaration).stream().flatMap(List::stream).toList(),
        readFilters(EcsAnnotation.WITHOUT, declaration).stream().flatMap(List::stream).toList(),
        readFilters(EcsAnnotation.ANY_OF, declaration),
        bindings.stream().allMatch(Optional::isPresent));
  }

  /** The binding for {@code type}, or empty if an error was recorded. */
  Optional<Binding> read(Element bindingElement, TypeMirror type) {
    if (!typeReader.checkResolved(type, bindingElement)) {
      return Optional.empty();
    } else if (EcsAnnotation.RES.isPresentOn(bindingElement)) {
      return readInjected(bindingElement, type, InjectedBinding.Role.RESOURCE);
    } else if (EcsAnnotation.OLD.isPresentOn(bindingElement)) {
      return readInjected(bindingElement, type, InjectedBinding.Role.OLD);
    } else if (EcsAnnotation.SINGLE.isPresentOn(bindingElement)) {
      return readSingle(bindingElement, type);
    } else if (Mirrors.isClass(type, ApiTypes.EVENT_WRITER)) {
      return readEventAccess(
          bindingElement, (DeclaredType) type, InjectedBinding.Role.EVENT_WRITER);
    } else if (Mirrors.isClass(type, ApiTypes.EVENT_READER)) {
      return readEventAccess(
          bindingElement, (DeclaredType) type, InjectedBinding.Role.EVENT_READER);
    }
    Optional<Binding> binding = findBindingForType(bindingElement, type);
    if (binding.isEmpty()) {
      reportUnsupportedType(bindingElement, type);
    } else if (binding.get() instanceof Term term) {
      typeReader.awaitGenerated(
          GeneratedType.getDescriptorType(term.component()), term.component(), bindingElement);
      return new JoinReader(context, diagnostics).addJoin(term).map(Binding.class::cast);
    }
    return binding;
  }

  /** A binding whose value is looked up by its class. */
  Optional<Binding> readInjected(
      Element bindingElement, TypeMirror type, InjectedBinding.Role role) {
    if (type.getKind() != TypeKind.DECLARED) {
      diagnostics.addError(
          ErrorCode.UNSUPPLIED_PARAMETER,
          bindingElement,
          "Resources, events and old values are identified by their class, so %s cannot be of type"
              + " %s. Wrap it in a record.",
          bindingElement,
          type);
    }
    return Mirrors.findTypeElement(type)
        .map(origin ->
            new InjectedBinding(
                bindingElement, role, typeReader.readTypeName(type, bindingElement), origin));
  }

  private Optional<Binding> readEventAccess(
      Element bindingElement, DeclaredType type, InjectedBinding.Role role) {
    if (!type.getTypeArguments().stream()
        .allMatch(argument -> typeReader.checkResolved(argument, bindingElement))) {
      return Optional.empty();
    }
    Optional<TypeElement> event =
        type.getTypeArguments().stream()
            .findFirst()
            .flatMap(Mirrors::findTypeElement)
            .filter(element -> element.getTypeParameters().isEmpty());
    if (event.isEmpty()) {
      diagnostics.addError(
          ErrorCode.GENERIC_PARAMETER,
          bindingElement,
          "Buffered events are identified by their class, and %s names none. Write %s<TheEvent>, with a class that has no type parameters.",
          type,
          type.asElement());
    }
    return event.map(element ->
        new InjectedBinding(
            bindingElement, role, typeReader.readTypeName(type, bindingElement), element));
  }

  private Optional<Binding> readSingle(Element bindingElement, TypeMirror type) {
    Optional<TypeElement> query =
        Mirrors.findTypeElement(type).filter(EcsAnnotation.QUERY::isPresentOn);
    if (query.isEmpty()) {
      diagnostics.addError(
          ErrorCode.BAD_SINGLE,
          bindingElement,
          "@Single injects the only row of a query, and %s is not a row type. Use a @Query"
              + " interface.",
          type);
      return Optional.empty();
    }
    typeReader.awaitGenerated(GeneratedType.QUERY, query.get(), bindingElement);
    return readInjected(bindingElement, type, InjectedBinding.Role.SINGLE);
  }

  /** The binding that {@code type} denotes without an annotation. */
  Optional<Binding> findBindingForType(Element bindingElement, TypeMirror type) {
    return Mirrors.findTypeElement(type)
        .flatMap(element -> findBindingForType(bindingElement, element));
  }

  private Optional<Binding> findBindingForType(Element bindingElement, TypeElement element) {
    ClassName name = ClassName.get(element);
    InjectedBinding.Role builtIn = BUILT_IN.get(name);
    if (builtIn != null) {
      return Optional.of(new InjectedBinding(bindingElement, builtIn, name, element));
    } else if (EcsAnnotation.isComponent(element)) {
      return createTerm(bindingElement, element, Term.Access.COPY);
    } else if (EcsAnnotation.SLOT.isPresentOn(element)) {
      boolean writable =
          context.getAbstractMethods(element).stream().anyMatch(AbstractMethod::isSetter);
      return createTerm(
          bindingElement, element, writable ? Term.Access.WRITABLE_SLOT : Term.Access.SLOT);
    } else if (StateTypes.isStateType(element)) {
      return Optional.of(
          new InjectedBinding(bindingElement, InjectedBinding.Role.STATE, name, element));
    }
    return context
        .resolver
        .findOrigin(element)
        .flatMap(origin -> findGeneratedTypeBinding(bindingElement, name, origin));
  }

  private static Optional<Binding> findGeneratedTypeBinding(
      Element bindingElement, ClassName name, GeneratedTypeResolver.Origin origin) {
    TypeElement source = origin.source();
    return switch (origin.generatedType()) {
      case VIEW -> createTerm(bindingElement, source, Term.Access.VIEW);
      case REF -> createTerm(bindingElement, source, Term.Access.REF);
      case LOOKUP ->
          Optional.of(
              new InjectedBinding(bindingElement, InjectedBinding.Role.LOOKUP, name, source));
      case QUERY ->
          Optional.of(
              new InjectedBinding(bindingElement, InjectedBinding.Role.QUERY, name, source));
      case BATCH ->
          Optional.of(
              new InjectedBinding(bindingElement, InjectedBinding.Role.BATCH, name, source));
      case TYPE, COLUMNS, HOOKS, SLOT, BUNDLE, MODULE -> Optional.empty();
    };
  }

  private static Optional<Binding> createTerm(
      Element bindingElement, TypeElement component, Term.Access access) {
    return Optional.of(
        new Term(
            bindingElement,
            component,
            access,
            Set.copyOf(EcsAnnotation.filterPresent(bindingElement, EcsAnnotation.TERM_MODIFIERS)),
            Optional.empty()));
  }

  private void reportUnsupportedType(Element bindingElement, TypeMirror type) {
    TypeElement element = Mirrors.findTypeElement(type).orElse(null);
    if (bindingElement.getKind() == ElementKind.METHOD
        || (element != null && element.getKind() == ElementKind.RECORD)) {
      diagnostics.addError(
          ErrorCode.NOT_A_COMPONENT,
          bindingElement,
          "A term is a component, its view or ref, or a slot, and %s is none of these. %s",
          type,
          bindingElement.getKind() == ElementKind.METHOD
              ? "Return one of them, or give the method a default body."
              : "Mark the record @Component, or mark the parameter @Res if it is a resource.");
    } else if (element != null && EcsAnnotation.QUERY.isPresentOn(element)) {
      diagnostics.addError(
          ErrorCode.UNSUPPLIED_PARAMETER,
          bindingElement,
          "%s is one row of a query and cannot be injected. Declare a %s parameter and iterate over"
              + " it, or mark the parameter @Single for the query's only row.",
          type,
          GeneratedType.QUERY.getClassName(element));
    } else {
      diagnostics.addError(
          ErrorCode.UNSUPPLIED_PARAMETER,
          bindingElement,
          "Cannot inject the parameter %s %s. A parameter is a term, Entity, Time, World, or a"
              + " generated query, batch or lookup. %s",
          type,
          bindingElement,
          type.getKind() == TypeKind.FLOAT || type.getKind() == TypeKind.DOUBLE
              ? "For the frame's delta time, declare a Time parameter and call delta()."
              : "Mark it @Res if it is a resource.");
    }
  }

  private List<List<TypeElement>> readFilters(EcsAnnotation annotationType, Element declaration) {
    return annotationType.findUsages(declaration).stream()
        .map(usage -> typeReader.readComponentsOrSlots(usage, "value"))
        .toList();
  }
}
