package dev.colonnade.ecs.storage;

import dev.colonnade.ecs.collection.CircularLists;
import dev.colonnade.ecs.collection.IntArray;
import dev.colonnade.ecs.collection.LongIntMap;

/**
 * The links of one multiple relation by source, and their values. A link is live from the call that
 * creates it to the call that removes it, and calls on entities see it then. It is applied while
 * {@link #values} holds it, and queries see it then.
 */
public final class LinkTable {
  /** Stands for the link of a row whose optional term has none. No set contains it. */
  public static final int NO_LINK = -2;

  private static final int NONE = EntityRecord.NONE;

  /** Up to this many links of a source are searched in its list, which misses the cache less. */
  private static final int MAX_SCANNED_LINKS = 16;

  /** The values of the applied links. */
  public final SparseSet values;

  /** By link, its source index. For a free link, the next free link. */
  private final IntArray sources = new IntArray(NONE);

  /** By link, its target index while it is live, otherwise NONE. */
  private final IntArray liveTargets = new IntArray(NONE);

  /** By link, the last queued command that stages a value for it, until that command is done. */
  private final IntArray stagingCommands = new IntArray(NONE);

  /** By source index, its first link, live or not. */
  private final IntArray firstLinks = new IntArray(NONE);

  /** By source index, the number of its live links. */
  private final IntArray liveCounts = new IntArray(0);

  /** By source index, the number of its links, live or not. */
  private final IntArray linkCounts = new IntArray(0);

  private final CircularLists linksBySource = new CircularLists();

  /** Has only the sources with more than {@link #MAX_SCANNED_LINKS} links. */
  private final LongIntMap liveLinksByPair = new LongIntMap();

  private int firstFreeLink = NONE;
  private int linkLimit;

  LinkTable(SparseSet values) {
    this.values = values;
  }

  public int getSource(int link) {
    return sources.get(link);
  }

  public int getFirstLink(int source) {
    return firstLinks.get(source);
  }

  /** Returns the next link from the same source, live or not, or NONE. */
  public int getNextLink(int link) {
    return linksBySource.getNext(getFirstLink(getSource(link)), link);
  }

  /**
   * Returns the source's first live link, or NONE. It searches from the end, past no older link.
   */
  public int findFirstLiveLink(int source) {
    int link = getLiveCount(source) == 0 ? NONE : getFirstLink(source);
    for (int remaining = getLiveCount(source); remaining > 0; remaining -= isLive(link) ? 1 : 0) {
      link = linksBySource.getPrevious(link);
    }
    return link;
  }

  /** Whether the source has a link that is removed but not yet freed. */
  public boolean hasRemovedLinks(int source) {
    return linkCounts.get(source) != getLiveCount(source);
  }

  public boolean isLive(int link) {
    return liveTargets.get(link) != NONE;
  }

  public int getLiveCount(int source) {
    return liveCounts.get(source);
  }

  /** Returns the live link from {@code source} to {@code target}, or NONE. */
  public int findLink(int source, int target) {
    if (isHashed(source)) {
      return liveLinksByPair.get(toPair(source, target));
    }
    int first = getFirstLink(source);
    int link = first;
    while (link != NONE && liveTargets.get(link) != target) {
      link = linksBySource.getNext(first, link);
    }
    return link;
  }

  private boolean isHashed(int source) {
    return linkCounts.get(source) > MAX_SCANNED_LINKS;
  }

  /** Adds the live links of {@code source} to the hash map, or removes them from it. */
  private void setHashed(int source, boolean hashed) {
    for (int link = getFirstLink(source); link != NONE; link = getNextLink(link)) {
      if (hashed && isLive(link)) {
        liveLinksByPair.put(toPair(source, liveTargets.get(link)), link);
      } else if (isLive(link)) {
        liveLinksByPair.remove(toPair(source, liveTargets.get(link)));
      }
    }
  }

  /** Returns the live link from {@code source} to {@code target}. A new one has no value yet. */
  public int findOrCreateLink(int source, int target) {
    int link = findLink(source, target);
    if (link != NONE) {
      return link;
    }
    if (firstFreeLink == NONE) {
      link = linkLimit++;
    } else {
      link = firstFreeLink;
      firstFreeLink = sources.get(link);
    }
    sources.set(link, source);
    liveTargets.set(link, target);
    firstLinks.set(source, linksBySource.append(getFirstLink(source), link));
    liveCounts.increment(source, 1);
    linkCounts.increment(source, 1);
    if (linkCounts.get(source) == MAX_SCANNED_LINKS + 1) {
      setHashed(source, true);
    } else if (isHashed(source)) {
      liveLinksByPair.put(toPair(source, target), link);
    }
    return link;
  }

  /** Hides a link from calls on entities. Its value stays until {@link #freeLink}. */
  public void markRemoved(int link) {
    if (isLive(link)) {
      if (isHashed(getSource(link))) {
        liveLinksByPair.remove(toPair(getSource(link), liveTargets.get(link)));
      }
      liveCounts.increment(getSource(link), -1);
      liveTargets.set(link, NONE);
    }
  }

  /** Removes a link and its value. */
  public void freeLink(int link) {
    int source = getSource(link);
    markRemoved(link);
    values.remove(link);
    firstLinks.set(source, linksBySource.remove(getFirstLink(source), link));
    linkCounts.increment(source, -1);
    if (linkCounts.get(source) == MAX_SCANNED_LINKS) {
      setHashed(source, false);
    }
    sources.set(link, firstFreeLink);
    firstFreeLink = link;
  }

  /** Returns the queued command that holds the link's latest value, or NONE. */
  public int getStagingCommand(int link) {
    return stagingCommands.get(link);
  }

  public void setStagingCommand(int link, int command) {
    stagingCommands.set(link, command);
  }

  private static long toPair(int source, int target) {
    return (long) source << Integer.SIZE | target;
  }

  /** Copies everything but {@link #values}. No command may be queued. */
  void copyFrom(LinkTable source) {
    sources.copyFrom(source.sources);
    liveTargets.copyFrom(source.liveTargets);
    firstLinks.copyFrom(source.firstLinks);
    liveCounts.copyFrom(source.liveCounts);
    linkCounts.copyFrom(source.linkCounts);
    linksBySource.copyFrom(source.linksBySource);
    liveLinksByPair.copyFrom(source.liveLinksByPair);
    firstFreeLink = source.firstFreeLink;
    linkLimit = source.linkLimit;
  }

  void compact() {
    if (values.table.size() == 0) {
      copyFrom(new LinkTable(values));
    }
    values.compact();
    sources.compact();
    liveTargets.compact();
    stagingCommands.compact();
    firstLinks.compact();
    liveCounts.compact();
    linkCounts.compact();
    linksBySource.compact();
    liveLinksByPair.compact();
  }
}
