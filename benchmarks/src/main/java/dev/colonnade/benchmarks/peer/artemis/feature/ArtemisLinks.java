package dev.colonnade.benchmarks.peer.artemis.feature;

import static com.artemis.Aspect.all;

import com.artemis.ComponentMapper;
import com.artemis.EntitySubscription;
import com.artemis.utils.IntBag;
import dev.colonnade.benchmarks.peer.Components.PeerComponent;
import dev.colonnade.benchmarks.peer.artemis.ArtemisScenario;
import dev.colonnade.benchmarks.workload.LinkGraph;
import dev.colonnade.benchmarks.workload.LinksScenario;
import java.util.Arrays;

/**
 * Links as bags of ids that the application maintains on both ends. An entity for each link would
 * need the same bags to find the sources of a target, plus a create and a delete.
 */
@SuppressWarnings("NullAway.Init") // createWorld() injects the mappers.
public final class ArtemisLinks extends ArtemisScenario implements LinksScenario {
  /** Parallel bags with one element for each link. */
  public static final class Holds extends PeerComponent {
    final IntBag items = new IntBag(LinkGraph.LINKS_PER_SOURCE);
    final IntBag counts = new IntBag(LinkGraph.LINKS_PER_SOURCE);
  }

  public static final class HeldBy extends PeerComponent {
    final IntBag sources = new IntBag();
  }

  ComponentMapper<Holds> holds;
  ComponentMapper<HeldBy> heldBy;

  private final LinkGraph graph = new LinkGraph();
  private final int[] sources;
  private final int[] targets;
  private final EntitySubscription holders;
  private long total;

  public ArtemisLinks() {
    createWorld();
    holders = getSubscription(all(Holds.class));
    sources = spawnBodies(LinkGraph.SOURCE_COUNT);
    targets = spawnBodies(LinkGraph.TARGET_COUNT);
    Arrays.stream(sources).forEach(holds::create);
    Arrays.stream(targets).forEach(heldBy::create);
    world.process();
  }

  @Override
  public void addLinks() {
    for (int source = 0; source < sources.length; source++) {
      for (int link = 0; link < LinkGraph.LINKS_PER_SOURCE; link++) {
        setLink(sources[source], targets[graph.getTargetIndex(source, link)], link + 1);
      }
    }
  }

  private void setLink(int source, int target, int count) {
    Holds links = holds.get(source);
    int index = links.items.indexOf(target);
    if (index >= 0) {
      links.counts.set(index, count);
    } else {
      links.items.add(target);
      links.counts.add(count);
      heldBy.get(target).sources.add(source);
    }
  }

  @Override
  public void visitLinks() {
    IntBag entities = holders.getEntities();
    for (int i = 0, size = entities.size(); i < size; i++) {
      Holds links = holds.get(entities.get(i));
      for (int link = 0; link < links.items.size(); link++) {
        total += (long) links.counts.get(link) * healths.get(links.items.get(link)).hp;
      }
    }
  }

  @Override
  public void visitSources() {
    for (int target : targets) {
      IntBag linkedSources = heldBy.get(target).sources;
      for (int i = 0, size = linkedSources.size(); i < size; i++) {
        total += healths.get(linkedSources.get(i)).hp;
      }
    }
  }

  @Override
  public void removeLinks() {
    for (int source = 0; source < sources.length; source++) {
      for (int link = 0; link < LinkGraph.LINKS_PER_SOURCE; link++) {
        removeLink(sources[source], targets[graph.getTargetIndex(source, link)]);
      }
    }
  }

  private void removeLink(int source, int target) {
    Holds links = holds.get(source);
    int index = links.items.indexOf(target);
    swapRemove(links.items, index);
    swapRemove(links.counts, index);
    IntBag linkedSources = heldBy.get(target).sources;
    swapRemove(linkedSources, linkedSources.indexOf(source));
  }

  private static void swapRemove(IntBag bag, int index) {
    int lastIndex = bag.size() - 1;
    bag.getData()[index] = bag.get(lastIndex);
    bag.setSize(lastIndex);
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
