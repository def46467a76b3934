package dev.colonnade.ecs.storage;

import dev.colonnade.ecs.collection.LongIntMap;
import java.util.List;
import java.util.function.BooleanSupplier;

/** Which changes one system or query has seen. */
public final class ChangeReader {
  /** One change term. {@code isOwn} is false if its value belongs to a link or a related entity. */
  public record Term(ComponentStorage component, boolean addedOnly, boolean isOwn) {}

  // An element of ChangeTicks.writerIds is the id of the reader whose loop made the last write.
  // If that write replaced a change that the reader had not seen, the bits above the id hold the
  // number of ticks from the start of that loop to the write.
  private static final int ID_BITS = 40;
  private static final long ID_MASK = (1L << ID_BITS) - 1;

  final long id;
  final BooleanSupplier isOutsideRollback;

  /** By entity id, one bit for each term that has an unseen change at or below the baseline. */
  final LongIntMap pendingChanges = new LongIntMap();

  /** Changes up to this tick were seen, except those in {@link #pendingChanges}. */
  long baseline;

  /** Grows whenever the baseline or a pending change does. */
  int version;

  List<Term> terms = List.of();

  private final ChangeClock clock;
  private final EntityIndex entities;
  private int pruneThreshold = 64;

  ChangeReader(
      ChangeClock clock, EntityIndex entities, long id, BooleanSupplier isOutsideRollback) {
    this.clock = clock;
    this.entities = entities;
    this.id = id;
    this.isOutsideRollback = isOutsideRollback;
  }

  public void setTerms(List<Term> terms) {
    this.terms = terms;
  }

  public long getBaseline() {
    return baseline;
  }

  public int getVersion() {
    return version;
  }

  public boolean hasPendingChanges() {
    return pendingChanges.size() != 0;
  }

  /** Whether a change of the entity is pending for the change term at {@code position}. */
  public boolean isPending(int entity, int position) {
    return (Math.max(0, pendingChanges.get(entities.getId(entity))) & toBit(position)) != 0;
  }

  /** Keeps a change unseen although the baseline passes it, as for a disabled entity. */
  public void addPendingChange(int entity, int position) {
    if (pendingChanges.size() >= pruneThreshold) {
      for (long entityId : pendingChanges.copyKeys()) {
        if (!entities.isAlive(entityId)) {
          pendingChanges.remove(entityId);
        }
      }
      pruneThreshold = Math.max(64, pendingChanges.size() * 2);
    }
    long entityId = entities.getId(entity);
    pendingChanges.put(entityId, Math.max(0, pendingChanges.get(entityId)) | toBit(position));
  }

  public void releaseChanges(int entity) {
    pendingChanges.remove(entities.getId(entity));
  }

  /** Terms beyond the 31st share one bit. */
  private static int toBit(int position) {
    return 1 << Math.min(position, Integer.SIZE - 2);
  }

  public Pass createPass() {
    return new Pass();
  }

  /** One loop of the reader. Loops may nest, so each has its own start. */
  public final class Pass {
    private long startTick = Long.MAX_VALUE;

    private Pass() {}

    public void begin() {
      startTick = clock.advance();
    }

    /** Only a loop that {@code reachedEnd} advances the baseline, so that no change is lost. */
    public void end(boolean reachedEnd) {
      if (reachedEnd) {
        baseline = Math.max(baseline, startTick);
        version++;
      }
      startTick = Long.MAX_VALUE;
    }

    public boolean isRunning() {
      return startTick != Long.MAX_VALUE;
    }

    public boolean isAdded(ChangeTicks ticks, int row) {
      return ticks.addedTicks[row] > baseline;
    }

    /** Whether the row has an unseen write that is not the reader's own. */
    public boolean isChanged(ChangeTicks ticks, int row) {
      return getForeignTick(ticks, row) > baseline;
    }

    /** As {@link #isChanged}, but counts the reader's own writes too. */
    public boolean isWritten(ChangeTicks ticks, int row) {
      return ticks.changedTicks[row] > baseline;
    }

    /** Returns a tick that the baseline must reach before the row counts as seen. */
    private long getForeignTick(ChangeTicks ticks, int row) {
      long writer = ticks.writerIds[row];
      return writer == id
          ? 0
          : ticks.changedTicks[row] - ((writer & ID_MASK) == id ? writer >>> ID_BITS : 0);
    }

    /** Whether anything wrote the row since this pass began, its own cursors included. */
    public boolean isWrittenDuringPass(ChangeTicks ticks, int row) {
      return ticks.changedTicks[row] > startTick;
    }

    /** The reader's own write hides neither an unseen change nor one made since the pass began. */
    long getWriterId(ChangeTicks ticks, int row) {
      long foreignTick = getForeignTick(ticks, row);
      long age = clock.tick - startTick;
      if (foreignTick <= baseline) {
        return id;
      }
      return foreignTick > startTick || age >>> (Long.SIZE - ID_BITS) != 0
          ? 0
          : age << ID_BITS | id;
    }
  }
}
