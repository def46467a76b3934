package dev.colonnade.ecs.inspector.browse;

import dev.colonnade.ecs.ComponentField;
import dev.colonnade.ecs.ComponentType;
import dev.colonnade.ecs.SystemHandle;
import dev.colonnade.ecs.inspector.access.EntityIds;
import dev.colonnade.ecs.inspector.access.LinkScan;
import dev.colonnade.ecs.inspector.access.RuntimeAccess;
import dev.colonnade.ecs.inspector.browse.SearchTerm.ComponentTerm;
import dev.colonnade.ecs.inspector.browse.SearchTerm.FieldTerm;
import dev.colonnade.ecs.inspector.browse.SearchTerm.ReferenceTerm;
import dev.colonnade.ecs.inspector.browse.SearchTerm.SystemTerm;
import dev.colonnade.ecs.inspector.browse.SearchTerm.TableTerm;
import dev.colonnade.ecs.inspector.browse.SearchTerm.TextTerm;
import dev.colonnade.ecs.inspector.field.ShownFields;
import dev.colonnade.ecs.inspector.http.HttpException;
import dev.colonnade.ecs.spi.SystemView;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.HashMap;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Queue;
import java.util.function.BooleanSupplier;
import java.util.function.LongPredicate;
import java.util.function.Predicate;
import java.util.stream.IntStream;

/** Matches the entities that satisfy every search term. Compiles the terms once per table. */
final class EntityFilter implements LongPredicate {
  private static final LongPredicate ALWAYS = _ -> true;

  /** A component that the entities of a table may have, and the test for whether one has it. */
  private record Candidate(ComponentType<?, ?> component, LongPredicate isPresent) {}

  private final RuntimeAccess runtime;
  private final List<SearchTerm> terms;
  private final List<ComponentType<?, ?>> sparseComponents;
  private final IdentityHashMap<Object, LongPredicate> predicateByTable = new IdentityHashMap<>();
  private final Map<SystemTerm, LongPredicate> systemFilters = new HashMap<>();
  private final Queue<LinkScan> linkScans = new ArrayDeque<>();

  /** For each term, the indexes of the entities that have a link with a matching field. */
  private final Map<FieldTerm, BitSet> linkSources = new HashMap<>();

  EntityFilter(RuntimeAccess runtime, String search, List<ComponentType<?, ?>> knownComponents) {
    this.runtime = runtime;
    terms = SearchTerm.parseSearch(search, knownComponents);
    sparseComponents = knownComponents.stream().filter(RuntimeAccess::isSparse).toList();
    for (SearchTerm term : terms) {
      if (term instanceof FieldTerm fieldTerm) {
        linkSources.computeIfAbsent(fieldTerm, _ -> addLinkScans(fieldTerm, knownComponents));
      }
    }
  }

  private BitSet addLinkScans(FieldTerm term, List<ComponentType<?, ?>> knownComponents) {
    BitSet sources = new BitSet();
    for (ComponentType<?, ?> component : knownComponents) {
      if (RuntimeAccess.isMultiple(component)) {
        for (int fieldIndex : findAcceptedFields(component, term)) {
          linkScans.add(new LinkScan(runtime, component, fieldIndex, term::acceptsValue, sources));
        }
      }
    }
    return sources;
  }

  /**
   * Searches the links while {@code hasTime}, apart from the entities, because one entity may have
   * any number of them. {@link #test} is valid once this has returned true.
   */
  boolean scanLinks(BooleanSupplier hasTime) {
    while (!linkScans.isEmpty() && linkScans.element().runSlice(hasTime)) {
      linkScans.remove();
    }
    return linkScans.isEmpty();
  }

  @Override
  public boolean test(long id) {
    Object table = runtime.getTableIdentity(id);
    LongPredicate predicate = predicateByTable.get(table);
    if (predicate == null) {
      predicate = compileTerms(runtime.getTableComponents(id));
      predicateByTable.put(table, predicate);
    }
    return predicate.test(id);
  }

  private LongPredicate compileTerms(List<ComponentType<?, ?>> tableComponents) {
    List<Candidate> candidates = new ArrayList<>();
    for (ComponentType<?, ?> component : tableComponents) {
      candidates.add(new Candidate(component, ALWAYS));
    }
    for (ComponentType<?, ?> component : sparseComponents) {
      candidates.add(new Candidate(component, runtime.createPresenceFilter(component)));
    }
    return terms.stream()
        .map(term -> compileTerm(term, tableComponents, candidates))
        .reduce(LongPredicate::and)
        .orElse(ALWAYS);
  }

  private LongPredicate compileTerm(
      SearchTerm term, List<ComponentType<?, ?>> tableComponents, List<Candidate> candidates) {
    return switch (term) {
      case ComponentTerm component -> {
        LongPredicate hasComponent = matchAnyComponent(candidates, component::matchesComponent);
        yield component.present() ? hasComponent : hasComponent.negate();
      }
      case TableTerm(String tableId) ->
          TableReport.computeTableId(tableComponents).equals(tableId) ? ALWAYS : ALWAYS.negate();
      case SystemTerm system -> systemFilters.computeIfAbsent(system, this::compileSystem);
      case ReferenceTerm reference -> matchAnyField(candidates, reference);
      case TextTerm text -> compileText(text, candidates);
    };
  }

  private LongPredicate compileSystem(SystemTerm term) {
    List<LongPredicate> filters = new ArrayList<>();
    for (SystemHandle handle : runtime.getWorld().systems()) {
      SystemView system = runtime.getSystem(handle);
      if (system.hasQuery()
          && (term.matchesName(handle.name()) || term.matchesName(system.getQualifiedName()))) {
        filters.add(system.createEntityFilter());
      }
    }
    if (filters.isEmpty()) {
      throw HttpException.createBadRequest(
          "No system with a query is named \"" + term.name() + "\".");
    }
    return matchAny(filters);
  }

  private LongPredicate compileText(TextTerm term, List<Candidate> candidates) {
    int index = term.text().matches("[0-9]{1,9}") ? Integer.parseInt(term.text()) : -1;
    return matchAnyComponent(
            candidates,
            component ->
                term.occursIn(component.key()) || term.occursIn(component.type().getSimpleName()))
        .or(matchAnyField(candidates, term))
        .or(id -> EntityIds.getIndex(id) == index);
  }

  private static LongPredicate matchAnyComponent(
      List<Candidate> candidates, Predicate<ComponentType<?, ?>> acceptsComponent) {
    return matchAny(
        candidates.stream()
            .filter(candidate -> acceptsComponent.test(candidate.component()))
            .map(Candidate::isPresent)
            .toList());
  }

  private LongPredicate matchAnyField(List<Candidate> candidates, FieldTerm term) {
    BitSet sources = Objects.requireNonNull(linkSources.get(term));
    List<LongPredicate> predicates = new ArrayList<>();
    predicates.add(id -> sources.get(EntityIds.getIndex(id)));
    for (Candidate candidate : candidates) {
      ComponentType<?, ?> component = candidate.component();
      if (!RuntimeAccess.isMultiple(component)) {
        for (int fieldIndex : findAcceptedFields(component, term)) {
          LongPredicate hasValue =
              runtime.createFieldFilter(component, fieldIndex, term::acceptsValue);
          predicates.add(candidate.isPresent().and(hasValue));
        }
      }
    }
    return matchAny(predicates);
  }

  private static int[] findAcceptedFields(ComponentType<?, ?> component, FieldTerm term) {
    List<ComponentField> fields = ShownFields.listFields(component);
    return IntStream.range(0, fields.size())
        .filter(index -> term.acceptsType(fields.get(index).type()))
        .toArray();
  }

  private static LongPredicate matchAny(List<LongPredicate> predicates) {
    return predicates.stream().reduce(LongPredicate::or).orElse(ALWAYS.negate());
  }
}
