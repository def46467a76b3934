package dev.colonnade.ecs.processor.validate;

import dev.colonnade.ecs.processor.diagnostic.Diagnostics;
import dev.colonnade.ecs.processor.diagnostic.ErrorCode;
import dev.colonnade.ecs.processor.model.AnnotationUsage;
import dev.colonnade.ecs.processor.model.EcsAnnotation;
import dev.colonnade.ecs.processor.model.InjectedBinding;
import dev.colonnade.ecs.processor.model.QuerySignature;
import dev.colonnade.ecs.processor.model.SystemModel;
import dev.colonnade.ecs.processor.model.Term;
import dev.colonnade.ecs.processor.read.RoundContext;
import java.util.ArrayList;
import java.util.List;
import java.util.function.BiConsumer;
import java.util.stream.Stream;
import javax.lang.model.element.Element;
import javax.lang.model.element.TypeElement;

/** Validates a system's schedule, and the data access of a parallel system. */
final class SystemValidator {
  private SystemValidator() {}

  static void validate(SystemModel system, RoundContext context, Diagnostics diagnostics) {
    AnnotationUsage run = system.callback().annotation();
    if (system.getPhase().isBlank()) {
      diagnostics.addError(
          ErrorCode.BAD_SCHEDULE,
          run,
          "A phase needs a name. Use a constant of Phase, or omit the value.");
    }
    if (!Float.isFinite(system.getIntervalSeconds()) || system.getIntervalSeconds() < 0) {
      diagnostics.addError(
          ErrorCode.BAD_SCHEDULE,
          run,
          "An interval is a finite, positive number of seconds, not %s. Correct the value of"
              + " 'every', or omit it.",
          system.getIntervalSeconds());
    } else if (system.getIntervalSeconds() > 0 && system.getPhase().equals("START")) {
      diagnostics.addError(
          ErrorCode.BAD_SCHEDULE,
          run,
          "A START system runs once, so it has no interval. Remove 'every', or use another phase.");
    }
    system
        .findBatch()
        .ifPresent(batch ->
            checkBatchFilters(
                system.callback().signature(),
                context.getQuerySignature(batch.sourceType()),
                diagnostics));
    if (system.isParallel()) {
      checkParallel(system, context, diagnostics);
    }
  }

  /** A batch system's filters add to those of its query, and must not contradict them. */
  private static void checkBatchFilters(
      QuerySignature systemSignature, QuerySignature query, Diagnostics diagnostics) {
    systemSignature
        .streamFilterTypes()
        .filter(EcsAnnotation::isSparse)
        .forEach(sparse ->
            diagnostics.addError(
                ErrorCode.BAD_BATCH,
                systemSignature.element(),
                "A batch is a whole table, so %s cannot filter it by the sparse component %s."
                    + " Replace the batch with terms, or remove sparse = true.",
                systemSignature.element(),
                sparse));
    Stream.concat(query.getTerms().stream().map(Term::component), query.with().stream())
        .forEach(expected ->
            TermValidator.checkNotExcluded(
                expected, systemSignature.element(), systemSignature, diagnostics));
    for (TypeElement expected : systemSignature.with()) {
      if (query.without().contains(expected)) {
        TermValidator.reportExcluded(
            expected, systemSignature.element(), systemSignature, diagnostics);
      }
    }
  }

  private static void checkParallel(
      SystemModel system, RoundContext context, Diagnostics diagnostics) {
    QuerySignature bindings = system.callback().signature();
    if (bindings.complete() && !bindings.isPerEntity() && system.findBatch().isEmpty()) {
      diagnostics.addError(
          ErrorCode.UNSAFE_PARALLEL,
          system.callback().annotation(),
          "%s is called once, so it has no rows to split over threads. Give it terms or a batch,"
              + " or remove parallel = true.",
          system.callback().method());
    }
    List<Term> terms =
        system
            .findBatch()
            .map(batch -> context.getQuerySignature(batch.sourceType()))
            .orElse(bindings)
            .getTerms();
    List<TypeElement> written =
        terms.stream()
            .filter(term -> term.isWritable() && !term.isJoined())
            .map(Term::component)
            .toList();
    BiConsumer<TypeElement, Element> readsOtherRows =
        (component, element) -> {
          if (written.contains(component)) {
            diagnostics.addError(
                ErrorCode.UNSAFE_PARALLEL,
                element,
                "A parallel system cannot read %s of other rows while it writes its own. Read a"
                    + " component that it does not write, or remove parallel = true.",
                component);
          }
        };
    for (Term term : terms) {
      if (term.isJoined() && term.isWritable()) {
        diagnostics.addError(
            ErrorCode.UNSAFE_PARALLEL,
            term.element(),
            "A parallel system changes only its own row, but %s can write the %s of another entity."
                + " Use a view or a copy, or remove parallel = true.",
            term.element(),
            term.component());
      } else if (term.isJoined()) {
        readsOtherRows.accept(term.component(), term.element());
      }
    }
    for (InjectedBinding lookup : bindings.getInjectedBindings(InjectedBinding.Role.LOOKUP)) {
      readsOtherRows.accept(lookup.sourceType(), lookup.element());
    }
    List<InjectedBinding> queries =
        new ArrayList<>(bindings.getInjectedBindings(InjectedBinding.Role.QUERY));
    queries.addAll(bindings.getInjectedBindings(InjectedBinding.Role.SINGLE));
    for (InjectedBinding query : queries) {
      for (Term term : context.getQuerySignature(query.sourceType()).getTerms()) {
        if (term.isWritable() || term.isChangeTerm()) {
          diagnostics.addError(
              ErrorCode.UNSAFE_PARALLEL,
              query.element(),
              "A parallel system changes only its own row, but %s %s. Use a query of views without"
                  + " change terms, or remove parallel = true.",
              query.sourceType(),
              term.isWritable() ? "can write other rows" : "advances its change baseline");
        } else {
          readsOtherRows.accept(term.component(), query.element());
          readsOtherRows.accept(term.getRowComponent(), query.element());
        }
      }
    }
  }
}
