package dev.colonnade.ecs.processor.validate;

import dev.colonnade.ecs.processor.diagnostic.Diagnostics;
import dev.colonnade.ecs.processor.diagnostic.ErrorCode;
import dev.colonnade.ecs.processor.model.BundleModel;
import dev.colonnade.ecs.processor.model.EcsAnnotation;
import dev.colonnade.ecs.processor.read.RoundContext;
import java.util.HashSet;
import java.util.Set;
import javax.lang.model.element.TypeElement;

/** Validates a bundle. */
public final class BundleValidator {
  private BundleValidator() {}

  /** Records every error in {@code bundle}. */
  public static void validate(BundleModel bundle, RoundContext context, Diagnostics diagnostics) {
    AccessValidator access = new AccessValidator(context, diagnostics);
    access.checkVisible(bundle.element(), bundle.element());
    Set<TypeElement> seenComponents = new HashSet<>();
    for (BundleModel.Entry entry : bundle.entries()) {
      for (TypeElement component : entry.components()) {
        access.checkVisible(component, entry.member().errorElement());
        if (!seenComponents.add(component) && !EcsAnnotation.isMultiple(component)) {
          diagnostics.addError(
              ErrorCode.DUPLICATE_COMPONENT,
              entry.member().errorElement(),
              "An entity holds a component once, but %s has %s twice. Remove one of the fields.",
              bundle.element(),
              component);
        }
      }
      if (bundle.hasSpawnMany()) {
        QueryValidator.checkBatchAccessor(entry.member().errorElement(), diagnostics);
      }
    }
  }
}
