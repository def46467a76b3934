package dev.colonnade.benchmarks.colonnade.feature;

import dev.colonnade.benchmarks.colonnade.ColonnadeScenario;
import dev.colonnade.benchmarks.colonnade.component.HealthLookup;
import dev.colonnade.benchmarks.colonnade.component.HealthView;
import dev.colonnade.benchmarks.workload.LinkGraph;
import dev.colonnade.benchmarks.workload.LinksScenario;
import dev.colonnade.ecs.Entity;
import dev.colonnade.ecs.annotation.Query;
import dev.colonnade.ecs.annotation.Related;
import dev.colonnade.ecs.annotation.Relation;

/** Links as a relation with multiple targets. */
public final class ColonnadeLinks extends ColonnadeScenario implements LinksScenario {
  @Relation(multiple = true)
  record Holds(Entity item, int count) {}

  @Query
  interface Link {
    ColonnadeLinks_HoldsView holds();

    @Related(Holds.class)
    HealthView itemHealth();
  }

  private final LinkGraph graph = new LinkGraph();
  private final Entity[] sources = spawnBodies(LinkGraph.SOURCE_COUNT);
  private final Entity[] targets = spawnBodies(LinkGraph.TARGET_COUNT);
  private final ColonnadeLinks_LinkQuery links = ColonnadeLinks_LinkQuery.of(world);
  private final HealthLookup healths = HealthLookup.of(world);
  private long total;

  @Override
  public void addLinks() {
    for (int source = 0; source < sources.length; source++) {
      for (int link = 0; link < LinkGraph.LINKS_PER_SOURCE; link++) {
        sources[source].set(new Holds(targets[graph.getTargetIndex(source, link)], link + 1));
      }
    }
  }

  @Override
  public void visitLinks() {
    links.forEach(link -> total += (long) link.holds().count() * link.itemHealth().hp());
  }

  @Override
  public void visitSources() {
    for (Entity target : targets) {
      target.forEachSource(Holds.class, source -> total += healths.hp(source));
    }
  }

  @Override
  public void removeLinks() {
    for (int source = 0; source < sources.length; source++) {
      for (int link = 0; link < LinkGraph.LINKS_PER_SOURCE; link++) {
        sources[source].remove(Holds.class, targets[graph.getTargetIndex(source, link)]);
      }
    }
  }

  @Override
  public void runOperation() {
    LinksScenario.super.runOperation();
  }

  @Override
  public long computeChecksum() {
    return total;
  }
}
