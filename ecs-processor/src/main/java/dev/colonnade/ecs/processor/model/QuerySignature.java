package dev.colonnade.ecs.processor.model;

import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import javax.lang.model.element.Element;
import javax.lang.model.element.TypeElement;

/**
 * The bindings and filters of a query or a callback.
 *
 * @param complete false if a binding could not be read, in which case checks for absent bindings
 *     are skipped
 */
public record QuerySignature(
    Element element,
    List<Binding> bindings,
    List<TypeElement> with,
    List<TypeElement> without,
    List<List<TypeElement>> anyOf,
    boolean complete) {

  /** The terms among the bindings, in order. */
  public List<Term> getTerms() {
    return bindings.stream().filter(Term.class::isInstance).map(Term.class::cast).toList();
  }

  /** The bindings that are not terms, in order. */
  public List<InjectedBinding> getInjectedBindings() {
    return bindings.stream()
        .filter(InjectedBinding.class::isInstance)
        .map(InjectedBinding.class::cast)
        .toList();
  }

  /** The bindings that have {@code role}, in order. */
  public List<InjectedBinding> getInjectedBindings(InjectedBinding.Role role) {
    return getInjectedBindings().stream().filter(binding -> binding.role() == role).toList();
  }

  /** The components and slots of the filters. */
  public Stream<TypeElement> streamFilterTypes() {
    return Stream.concat(Stream.of(with, without), anyOf.stream()).flatMap(List::stream);
  }

  /** The components and slots of the terms, of their {@code @Related} joins, and of the filters. */
  public Stream<TypeElement> streamComponentTypes() {
    Stream<TypeElement> termTypes =
        getTerms().stream()
            .flatMap(term ->
                term.isJoined() && !term.isParentTerm()
                    ? Stream.of(term.component(), term.getRowComponent())
                    : Stream.of(term.component()));
    return Stream.concat(termTypes, streamFilterTypes());
  }

  /** The {@code multiple} relation for each of whose links there is one row, if any. */
  public Optional<TypeElement> findIteratedRelation() {
    return getTerms().stream().filter(Term::iteratesLinks).map(Term::getRowComponent).findFirst();
  }

  /** Whether there is a term, a filter or an {@code Entity} binding. */
  public boolean isPerEntity() {
    return streamFilterTypes().findAny().isPresent() || hasRowBindings();
  }

  /** Whether a term or the row's entity is among the bindings. */
  public boolean hasRowBindings() {
    return !getTerms().isEmpty() || !getInjectedBindings(InjectedBinding.Role.SELF).isEmpty();
  }

  /** Whether the matching rows are whole tables, in table order. */
  public boolean hasBatches() {
    return findReasonForNoBatches().isEmpty();
  }

  /** Why the matching rows are not whole tables, as a predicate for an error message. */
  public Optional<String> findReasonForNoBatches() {
    if (getTerms().stream().anyMatch(term -> term.isJoined() || term.isChangeTerm())) {
      return Optional.of("has @Added, @Changed, @Parent or @Related terms");
    }
    return findIteratedRelation()
        .map(relation -> "has one row for each link of " + Mirrors.getSimpleName(relation))
        .or(() ->
            streamComponentTypes()
                .filter(EcsAnnotation::isSparse)
                .findFirst()
                .map(sparse -> "names the sparse component " + Mirrors.getSimpleName(sparse)));
  }
}
