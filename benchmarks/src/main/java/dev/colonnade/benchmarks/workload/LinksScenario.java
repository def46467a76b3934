package dev.colonnade.benchmarks.workload;

import java.util.List;

/** A scenario that adds the links of a {@link LinkGraph}, reads them both ways and removes them. */
public interface LinksScenario extends Scenario {
  /** Adds each link, with a count of its link index plus 1. */
  void addLinks();

  /** Sums each link's count times its target's hp. */
  void visitLinks();

  /** Sums the hp of each target's sources. */
  void visitSources();

  /** Removes each link individually, by source and target. */
  void removeLinks();

  @Override
  default void runOperation() {
    addLinks();
    visitLinks();
    visitSources();
    removeLinks();
  }

  @Override
  default List<Runnable> getSteps() {
    return List.of(
        this::addLinks,
        this::visitLinks,
        this::visitSources,
        this::removeLinks,
        this::visitLinks,
        this::visitSources);
  }
}
