package dev.colonnade.ecs.processor.validate;

import dev.colonnade.ecs.processor.diagnostic.Diagnostics;
import dev.colonnade.ecs.processor.diagnostic.ErrorCode;
import dev.colonnade.ecs.processor.model.Binding;
import dev.colonnade.ecs.processor.model.CallbackMethod;
import dev.colonnade.ecs.processor.model.EcsAnnotation;
import dev.colonnade.ecs.processor.model.GeneratedType;
import dev.colonnade.ecs.processor.model.InjectedBinding;
import dev.colonnade.ecs.processor.model.Mirrors;
import dev.colonnade.ecs.processor.model.QuerySignature;
import dev.colonnade.ecs.processor.model.Term;
import dev.colonnade.ecs.processor.read.RoundContext;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import javax.lang.model.element.Element;
import javax.lang.model.element.TypeElement;
import javax.lang.model.type.TypeKind;

/** Validates a callback's declaration, and the bindings that its kind permits. */
final class CallbackValidator {
  private final RoundContext context;
  private final Diagnostics diagnostics;
  private final AccessValidator access;

  CallbackValidator(RoundContext context, Diagnostics diagnostics) {
    this.context = context;
    this.diagnostics = diagnostics;
    this.access = new AccessValidator(context, diagnostics);
  }

  void validate(CallbackMethod callback) {
    access.checkCallable(callback.method(), callback.method());
    checkReturnType(callback);
    TermValidator.validate(callback.signature(), access, diagnostics);
    for (InjectedBinding binding : callback.signature().getInjectedBindings()) {
      access.checkVisible(binding.element().asType(), binding.element());
      access.checkInjectedType(binding);
      findMisplacedParameterError(callback, binding)
          .ifPresent(text ->
              diagnostics.addError(ErrorCode.MISPLACED_PARAMETER, binding.element(), "%s", text));
    }
    checkSingles(callback);
    StateValidator.validateCallback(callback, access, diagnostics);
    switch (callback.getKind()) {
      case RUN -> checkBatch(callback.signature());
      case ON_ADD, ON_SET, ON_REMOVE, ON_EVENT -> checkObserver(callback);
      case ON_MATCH, ON_UNMATCH -> checkMatchObserver(callback);
      default -> checkHasNoRow(callback);
    }
  }

  private void checkSingles(CallbackMethod callback) {
    for (InjectedBinding single :
        callback.signature().getInjectedBindings(InjectedBinding.Role.SINGLE)) {
      if (context.getQuerySignature(single.sourceType()).getTerms().stream()
          .anyMatch(Term::isChangeTerm)) {
        diagnostics.addError(
            ErrorCode.BAD_SINGLE,
            single.element(),
            "%s has change terms, whose baseline only a loop advances. Declare a %s parameter and"
                + " iterate over it.",
            single.sourceType(),
            GeneratedType.QUERY.getClassName(single.sourceType()));
      }
    }
  }

  private void checkReturnType(CallbackMethod callback) {
    TypeKind result = callback.method().getReturnType().getKind();
    if (callback.getKind() == EcsAnnotation.RUN_IF && result != TypeKind.BOOLEAN) {
      diagnostics.addError(
          ErrorCode.BAD_CONDITION,
          callback.method(),
          "%s is named by @RunIf, so it decides whether a system runs. Make it return boolean.",
          callback.method());
    } else if (callback.getKind() != EcsAnnotation.RUN_IF && result != TypeKind.VOID) {
      diagnostics.addError(
          ErrorCode.BAD_RETURN_TYPE,
          callback.method(),
          "The return value of a %s method would be discarded. Make %s return void.",
          callback.getKind(),
          callback.method());
    }
  }

  private static Optional<String> findMisplacedParameterError(
      CallbackMethod callback, InjectedBinding binding) {
    return switch (binding.role()) {
      case CAUSE ->
          createErrorUnless(
              callback.getKind() == EcsAnnotation.ON_REMOVE
                  || callback.getKind() == EcsAnnotation.ON_UNMATCH,
              "Only an @OnRemove method has a RemoveCause, as does an @OnUnmatch method. Remove the parameter.");
      case ADD_CAUSE ->
          createErrorUnless(
              callback.getKind() == EcsAnnotation.ON_ADD
                  || callback.getKind() == EcsAnnotation.ON_MATCH,
              "Only an @OnAdd or @OnMatch method has an AddCause. Remove the parameter.");
      case EVENT_READER ->
          createErrorUnless(
              callback.getKind() == EcsAnnotation.RUN,
              "Only a @Run method takes an EventReader. Read the events in a system, or use emit and @OnEvent.");
      case BATCH ->
          createErrorUnless(
              callback.getKind() == EcsAnnotation.RUN,
              "Only a @Run method takes a batch. Declare a query parameter and call forEachBatch.");
      case SINGLE ->
          createErrorUnless(
                  callback.getKind() == EcsAnnotation.RUN
                      || EcsAnnotation.OBSERVERS.contains(callback.getKind())
                      || EcsAnnotation.STATE_CALLBACKS.contains(callback.getKind()),
                  "Only a system, observer or hook takes a @Single row. Declare a query parameter"
                      + " and call single().")
              .or(() ->
                  createErrorUnless(
                      !EcsAnnotation.isComponent(Mirrors.getOwnerType(callback.method()))
                          || EcsAnnotation.MAYBE.isPresentOn(binding.element()),
                      "A hook always runs, even while the query is empty. Add @Maybe and test for"
                          + " null."));
      case OLD ->
          createErrorUnless(
                  callback.getKind() == EcsAnnotation.ON_SET,
                  "Only an @OnSet method has an @Old value. Remove the parameter.")
              .or(() ->
                  callback.observed().flatMap(observed -> findOldValueError(binding, observed)));
      default -> Optional.empty();
    };
  }

  private static Optional<String> findOldValueError(InjectedBinding old, TypeElement observed) {
    return createErrorUnless(
        old.sourceType().equals(observed),
        "An @Old parameter is a copy of the replaced value. Change its type to "
            + Mirrors.getSimpleName(observed)
            + ".");
  }

  private static Optional<String> createErrorUnless(boolean allowed, String message) {
    return allowed ? Optional.empty() : Optional.of(message);
  }

  private void checkBatch(QuerySignature signature) {
    List<InjectedBinding> batches = signature.getInjectedBindings(InjectedBinding.Role.BATCH);
    if (batches.size() > 1) {
      diagnostics.addError(
          ErrorCode.BAD_BATCH,
          batches.get(1).element(),
          "A system loops over one batch. Declare a %s parameter instead of the second.",
          GeneratedType.QUERY.getClassName(batches.get(1).sourceType()));
    } else if (batches.size() == 1 && signature.hasRowBindings()) {
      diagnostics.addError(
          ErrorCode.BAD_BATCH,
          batches.getFirst().element(),
          "A system with a batch is called per table, so it has no terms or Entity of its"
              + " own. Move them to the query %s.",
          batches.getFirst().sourceType());
    }
  }

  private void checkObserver(CallbackMethod callback) {
    QuerySignature signature = callback.signature();
    callback
        .observed()
        .ifPresent(observed -> {
          access.checkVisible(observed, callback.method());
          TermValidator.checkNotExcluded(observed, callback.method(), signature, diagnostics);
        });
    if (callback.getKind() == EcsAnnotation.ON_EVENT) {
      if (signature.complete()
          && signature.getInjectedBindings(InjectedBinding.Role.EVENT).isEmpty()) {
        diagnostics.addError(
            ErrorCode.BAD_OBSERVER,
            callback.method(),
            "An @OnEvent method is selected by the class of its event. Give %s the event as its"
                + " first parameter.",
            callback.method());
      }
    } else if (callback.observed().isEmpty()
        && callback.annotation().getValues("value").isEmpty()) {
      diagnostics.addError(
          ErrorCode.BAD_OBSERVER,
          callback.annotation(),
          "An observer names its component. Write %s(TheComponent.class).",
          callback.getKind());
    }
    checkObserverTerms(callback);
  }

  /** A call that is skipped for any reason but the entity's own components would lack its pair. */
  private void checkMatchObserver(CallbackMethod callback) {
    QuerySignature signature = callback.signature();
    if (signature.complete() && !signature.isPerEntity()) {
      diagnostics.addError(
          ErrorCode.BAD_OBSERVER,
          callback.method(),
          "An %s method is called for the entities that match its terms, and %s has none. Add a term, a filter or an Entity parameter.",
          callback.getKind(),
          callback.method());
    }
    Stream.<Binding>concat(
            signature.getTerms().stream().filter(Term::isJoined),
            signature.getInjectedBindings(InjectedBinding.Role.SINGLE).stream())
        .map(Binding::element)
        .filter(element -> !EcsAnnotation.MAYBE.isPresentOn(element))
        .forEach(element ->
            diagnostics.addError(
                ErrorCode.UNPAIRED_MATCH,
                element,
                "%s belongs to another entity, whose changes do not call an %s method. Mark it @Maybe and test for null.",
                element,
                callback.getKind()));
    checkObserverTerms(callback);
  }

  private void checkObserverTerms(CallbackMethod callback) {
    for (Term term : callback.signature().getTerms()) {
      if (term.iteratesLinks()
          && !callback.observed().equals(Optional.of(term.getRowComponent()))) {
        diagnostics.addError(
            ErrorCode.AMBIGUOUS_LINK,
            term.element(),
            "An entity may have several links of %s, and only an observer of %s is called for one"
                + " of them. Use @With, and call getAll on the entity.",
            term.getRowComponent(),
            term.getRowComponent());
      }
      if (term.isChangeTerm()) {
        diagnostics.addError(
            ErrorCode.BAD_TERM,
            term.element(),
            "@Added and @Changed compare with a loop's last run, and a %s method is not a loop."
                + " Remove the annotation, or use a @Run method.",
            callback.getKind());
      }
    }
  }

  private void checkHasNoRow(CallbackMethod callback) {
    QuerySignature signature = callback.signature();
    if (signature.isPerEntity()) {
      Element element =
          Stream.<Binding>concat(
                  signature.getTerms().stream(),
                  signature.getInjectedBindings(InjectedBinding.Role.SELF).stream())
              .map(Binding::element)
              .findFirst()
              .orElse(callback.method());
      diagnostics.addError(
          ErrorCode.MISPLACED_PARAMETER,
          element,
          "A %s method is not called per entity, so it has no terms, filters or Entity. Declare a"
              + " query parameter and iterate over it.",
          callback.getKind());
    }
  }
}
