package dev.colonnade.ecs.processor.validate;

import dev.colonnade.ecs.processor.diagnostic.Diagnostics;
import dev.colonnade.ecs.processor.diagnostic.ErrorCode;
import dev.colonnade.ecs.processor.model.InjectedBinding;
import dev.colonnade.ecs.processor.model.QueryModel;
import dev.colonnade.ecs.processor.model.QuerySignature;
import dev.colonnade.ecs.processor.read.RoundContext;
import javax.lang.model.element.Element;

/** Validates a query interface. */
public final class QueryValidator {
  private QueryValidator() {}

  /** Records every error in {@code query}. */
  public static void validate(QueryModel query, RoundContext context, Diagnostics diagnostics) {
    QuerySignature signature = query.signature();
    AccessValidator access = new AccessValidator(context, diagnostics);
    access.checkVisible(query.element(), query.element());
    TermValidator.validate(signature, access, diagnostics);
    for (InjectedBinding binding : signature.getInjectedBindings()) {
      if (binding.role() != InjectedBinding.Role.SELF) {
        diagnostics.addError(
            ErrorCode.BAD_QUERY_METHOD,
            binding.element(),
            "An abstract method of a query returns a term or the row's Entity, not %s. Declare that"
                + " as a parameter of the system instead.",
            binding.type());
      }
    }
    if (signature.hasBatches()) {
      signature.getTerms().forEach(term -> checkBatchAccessor(term.element(), diagnostics));
    }
  }

  /** Checks the name of an element that becomes a columns accessor of a batch. */
  static void checkBatchAccessor(Element element, Diagnostics diagnostics) {
    if (element.getSimpleName().contentEquals("size")) {
      diagnostics.addError(
          ErrorCode.RESERVED_NAME,
          element,
          "The accessor for the columns of size would conflict with the batch's size(). Rename"
              + " it.");
    }
  }
}
