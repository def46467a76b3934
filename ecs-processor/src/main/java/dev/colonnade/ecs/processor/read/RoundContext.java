package dev.colonnade.ecs.processor.read;

import com.palantir.javapoet.ClassName;
import dev.colonnade.ecs.processor.diagnostic.Diagnostics;
import dev.colonnade.ecs.processor.model.AbstractMethod;
import dev.colonnade.ecs.processor.model.Mirrors;
import dev.colonnade.ecs.processor.model.QuerySignature;
import dev.colonnade.ecs.processor.model.RecordMember;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import javax.annotation.processing.ProcessingEnvironment;
import javax.lang.model.element.Element;
import javax.lang.model.element.ExecutableElement;
import javax.lang.model.element.Modifier;
import javax.lang.model.element.RecordComponentElement;
import javax.lang.model.element.TypeElement;
import javax.lang.model.element.VariableElement;
import javax.lang.model.type.DeclaredType;
import javax.lang.model.type.ExecutableType;
import javax.lang.model.type.TypeMirror;
import javax.lang.model.util.ElementFilter;
import javax.lang.model.util.Elements;
import javax.lang.model.util.Types;

/**
 * The compiler utilities and caches of one processing round. Elements are valid only in their
 * round.
 */
public final class RoundContext {
  final Elements elements;
  final Types types;
  final GeneratedTypeResolver resolver;
  final PendingGeneratedTypes pendingTypes;
  private final Map<TypeElement, QuerySignature> querySignatures = new HashMap<>();

  /**
   * Whether pending types in fields and props are resolved by name. A processor cannot read
   * imports, so this is used only to break dependency cycles between pending declarations.
   */
  final boolean resolvesPendingTypesByName;

  /** Starts a round. */
  public RoundContext(
      ProcessingEnvironment environment,
      PendingGeneratedTypes pendingTypes,
      boolean resolvesPendingTypesByName) {
    this.elements = environment.getElementUtils();
    this.types = environment.getTypeUtils();
    this.resolver = new GeneratedTypeResolver(elements);
    this.pendingTypes = pendingTypes;
    this.resolvesPendingTypesByName = resolvesPendingTypesByName;
  }

  /** The types that the pending declarations generate. */
  public PendingGeneratedTypes getPendingTypes() {
    return pendingTypes;
  }

  /** Whether a generated type exists, or has been written and will from the next round. */
  boolean isGenerated(ClassName name) {
    return pendingTypes.isWritten(name) || resolver.findType(name.canonicalName()).isPresent();
  }

  /** The compiler's operations on types. */
  public Types getTypeUtils() {
    return types;
  }

  /** The type with the given qualified name, which must exist. */
  public TypeElement getType(String qualifiedName) {
    return resolver.findType(qualifiedName).orElseThrow();
  }

  /**
   * The signature of a query that another declaration uses. Its errors are reported by its own job.
   */
  public QuerySignature getQuerySignature(TypeElement query) {
    QuerySignature signature = querySignatures.get(query);
    if (signature == null) {
      // This placeholder ends the recursion for a query that references its own batch.
      querySignatures.put(
          query, new QuerySignature(query, List.of(), List.of(), List.of(), List.of(), false));
      signature = new QueryReader(this, new Diagnostics(query)).readSignature(query);
      querySignatures.put(query, signature);
    }
    return signature;
  }

  /** The checked exceptions that a method or constructor declares. */
  public List<TypeMirror> getCheckedExceptions(ExecutableElement executable) {
    return executable.getThrownTypes().stream()
        .filter(thrown -> !types.isSubtype(thrown, getType("java.lang.RuntimeException").asType()))
        .filter(thrown -> !types.isSubtype(thrown, getType("java.lang.Error").asType()))
        .map(TypeMirror.class::cast)
        .toList();
  }

  /** The components of a record, in order. */
  List<RecordMember> getRecordMembers(DeclaredType record) {
    TypeElement element = (TypeElement) record.asElement();
    Map<String, Element> fields = new HashMap<>();
    for (VariableElement field : ElementFilter.fieldsIn(element.getEnclosedElements())) {
      fields.put(Mirrors.getSimpleName(field), field);
    }
    List<RecordMember> members = new ArrayList<>();
    for (RecordComponentElement component : element.getRecordComponents()) {
      // Errors are reported on the backing field, which has a source position in javac.
      Element field = fields.getOrDefault(Mirrors.getSimpleName(component), component);
      TypeMirror type =
          element.getTypeParameters().isEmpty() ? field.asType() : types.asMemberOf(record, field);
      members.add(new RecordMember(component, field, type));
    }
    return members;
  }

  /** The abstract methods of an interface: its own in source order, then the inherited ones. */
  List<AbstractMethod> getAbstractMethods(TypeElement type) {
    Map<String, ExecutableElement> bySignature = new LinkedHashMap<>();
    collectMethods(type, bySignature);
    List<AbstractMethod> methods = new ArrayList<>();
    for (ExecutableElement method : bySignature.values()) {
      if (method.getModifiers().contains(Modifier.ABSTRACT)) {
        ExecutableType member =
            (ExecutableType) types.asMemberOf((DeclaredType) type.asType(), method);
        methods.add(
            new AbstractMethod(
                method, member.getReturnType(), List.copyOf(member.getParameterTypes())));
      }
    }
    return methods;
  }

  private void collectMethods(TypeElement type, Map<String, ExecutableElement> bySignature) {
    for (ExecutableElement method : Mirrors.getMethods(type)) {
      String signature =
          Mirrors.getSimpleName(method)
              + method.getParameters().stream().map(each -> types.erasure(each.asType())).toList();
      bySignature.merge(
          signature,
          method,
          (first, later) -> elements.overrides(later, first, type) ? later : first);
    }
    for (TypeMirror parent : type.getInterfaces()) {
      Mirrors.findTypeElement(parent).ifPresent(each -> collectMethods(each, bySignature));
    }
  }
}
