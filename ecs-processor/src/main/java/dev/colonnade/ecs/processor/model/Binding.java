package dev.colonnade.ecs.processor.model;

import javax.lang.model.element.Element;

/** A value that generated code provides: a callback's parameter or a query's abstract method. */
public sealed interface Binding permits Term, InjectedBinding {
  /** The parameter or the query's method. */
  Element element();
}
