package dev.colonnade.ecs.processor.validate;

import com.palantir.javapoet.ClassName;
import dev.colonnade.ecs.processor.diagnostic.Diagnostics;
import dev.colonnade.ecs.processor.diagnostic.ErrorCode;
import dev.colonnade.ecs.processor.model.AnnotationUsage;
import dev.colonnade.ecs.processor.model.ApiTypes;
import dev.colonnade.ecs.processor.model.EcsAnnotation;
import dev.colonnade.ecs.processor.model.InjectedBinding;
import dev.colonnade.ecs.processor.model.Join;
import dev.colonnade.ecs.processor.model.QuerySignature;
import dev.colonnade.ecs.processor.model.Term;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.stream.Stream;
import javax.lang.model.element.Element;
import javax.lang.model.element.TypeElement;

/** Validates the terms and filters of a query, system or observer. */
final class TermValidator {
  /** The modifiers that a term cannot have together. */
  private static final List<List<EcsAnnotation>> EXCLUSIVE_MODIFIERS =
      List.of(
          List.of(EcsAnnotation.MAYBE, EcsAnnotation.ADDED, EcsAnnotation.CHANGED),
          List.of(EcsAnnotation.PARENT, EcsAnnotation.RELATED));

  /** The bindings, other than terms, that accept {@code @Maybe}. */
  private static final Set<InjectedBinding.Role> OPTIONAL_ROLES =
      Set.of(
          InjectedBinding.Role.SINGLE, InjectedBinding.Role.RESOURCE, InjectedBinding.Role.STATE);

  /** Equal for two terms that access the same component of the same entity. */
  private record TermKey(TypeElement component, TypeElement rowComponent, int joinFieldIndex) {
    TermKey(Term term) {
      this(term.component(), term.getRowComponent(), term.join().map(Join::fieldIndex).orElse(-1));
    }
  }

  private TermValidator() {}

  static void validate(QuerySignature signature, AccessValidator access, Diagnostics diagnostics) {
    Set<TermKey> keys = new HashSet<>();
    for (Term term : signature.getTerms()) {
      access.checkVisible(term.component(), term.element());
      access.checkVisible(term.getRowComponent(), term.element());
      if (!keys.add(new TermKey(term))) {
        diagnostics.addError(
            ErrorCode.DUPLICATE_COMPONENT,
            term.element(),
            "%s is already a term of %s. Keep one term: a ref both reads and writes.",
            term.component(),
            signature.element());
      }
      if (!term.isParentTerm()) {
        checkNotExcluded(term.getRowComponent(), term.element(), signature, diagnostics);
      }
      checkModifiers(term, diagnostics);
      checkLinks(term, signature, diagnostics);
    }
    for (InjectedBinding binding : signature.getInjectedBindings()) {
      for (EcsAnnotation modifier :
          EcsAnnotation.filterPresent(binding.element(), EcsAnnotation.TERM_MODIFIERS)) {
        if (modifier == EcsAnnotation.MAYBE && OPTIONAL_ROLES.contains(binding.role())) {
          continue;
        }
        diagnostics.addError(
            ErrorCode.BAD_TERM,
            binding.element(),
            "%s applies only to terms, and %s is not one. Remove the annotation.",
            modifier,
            binding.element());
      }
    }
    Stream.concat(signature.with().stream(), signature.anyOf().stream().flatMap(List::stream))
        .forEach(
            expected -> checkNotExcluded(expected, signature.element(), signature, diagnostics));
    signature
        .streamFilterTypes()
        .forEach(component -> access.checkVisible(component, signature.element()));
    for (AnnotationUsage anyOf : EcsAnnotation.ANY_OF.findUsages(signature.element())) {
      if (anyOf.getValues("value").isEmpty()) {
        diagnostics.addError(
            ErrorCode.EMPTY_FILTER,
            anyOf,
            "An empty @AnyOf matches no entity. Name some components, or remove it.");
      }
    }
  }

  static void checkNotExcluded(
      TypeElement component, Element element, QuerySignature signature, Diagnostics diagnostics) {
    if (signature.without().contains(component)) {
      reportExcluded(component, element, signature, diagnostics);
    }
  }

  static void reportExcluded(
      TypeElement component, Element element, QuerySignature signature, Diagnostics diagnostics) {
    diagnostics.addError(
        ErrorCode.EXCLUDED_TERM,
        element,
        "%s requires %s and also excludes it with @Without. Remove one of the two.",
        signature.element(),
        component);
  }

  private static void checkModifiers(Term term, Diagnostics diagnostics) {
    for (List<EcsAnnotation> group : EXCLUSIVE_MODIFIERS) {
      List<EcsAnnotation> present = EcsAnnotation.filterPresent(term.element(), group);
      if (present.size() > 1) {
        diagnostics.addError(
            ErrorCode.BAD_TERM,
            term.element(),
            "%s and %s cannot be combined on one term. Remove one of them.",
            present.getFirst(),
            present.get(1));
        return;
      }
    }
    // A joined term also changes when the row references another target.
    TypeElement dependency =
        EcsAnnotation.isTracked(term.component()) ? term.getRowComponent() : term.component();
    if (term.isChangeTerm() && !EcsAnnotation.isTracked(dependency)) {
      diagnostics.addError(
          ErrorCode.UNTRACKED_COMPONENT,
          term.element(),
          getUntrackedMessageFormat(term, dependency),
          term.modifiers().contains(EcsAnnotation.ADDED)
              ? EcsAnnotation.ADDED
              : EcsAnnotation.CHANGED,
          dependency);
    }
  }

  private static String getUntrackedMessageFormat(Term term, TypeElement dependency) {
    if (term.isSlot()) {
      return "%s needs a tracked component, and the slot %s may be bound to an untracked one. Use"
          + " the component itself.";
    }
    return ClassName.get(dependency).packageName().equals(ApiTypes.PACKAGE)
        ? "%s needs a tracked component, and the built-in %s is not tracked. Use an @OnAdd observer"
            + " instead."
        : "%s needs a tracked component. Declare %s with tracked = true.";
  }

  /** A row has one current link, so every term of a multiple relation must refer to that link. */
  private static void checkLinks(Term term, QuerySignature signature, Diagnostics diagnostics) {
    if (term.isJoined() && EcsAnnotation.isMultiple(term.component())) {
      diagnostics.addError(
          ErrorCode.AMBIGUOUS_LINK,
          term.element(),
          "A @Related or @Parent term is one value, but the target may have several links of %s."
              + " Call getAll on the target entity instead.",
          term.component());
    } else if (term.iteratesLinks()) {
      TypeElement iterated = signature.findIteratedRelation().orElseThrow();
      if (!iterated.equals(term.getRowComponent())) {
        diagnostics.addError(
            ErrorCode.AMBIGUOUS_LINK,
            term.element(),
            "%s already has one row for each link of %s, so it cannot also iterate over %s. Remove"
                + " this term, and call getAll on the row's entity.",
            signature.element(),
            iterated,
            term.getRowComponent());
      }
    }
  }
}
