package dev.colonnade.ecs.schedule;

import dev.colonnade.ecs.EventWriter;
import dev.colonnade.ecs.collection.IntList;
import dev.colonnade.ecs.query.Filter;
import dev.colonnade.ecs.query.QueryLoop;
import dev.colonnade.ecs.query.QueryState;
import dev.colonnade.ecs.query.RowSearch;
import dev.colonnade.ecs.scope.Failures;
import dev.colonnade.ecs.scope.ParallelSection;
import dev.colonnade.ecs.scope.Scope;
import dev.colonnade.ecs.spi.LoopBody;
import dev.colonnade.ecs.spi.Terms;
import dev.colonnade.ecs.storage.EntityIndex;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.function.IntConsumer;
import org.jspecify.annotations.Nullable;

/**
 * A system body that splits its rows into chunks for the workers to claim. The chunks depend only
 * on the rows, and all of them run even after an exception, so the result is the same for every
 * thread count.
 */
final class ParallelSystem extends ParallelSection implements SystemBody {
  private static final int TARGET_CHUNK_COUNT = 128;

  /** The state of one worker during a run. */
  private static final class WorkerState {
    final QueryLoop loop;
    volatile @Nullable Thread thread;
    int chunkIndex;

    WorkerState(QueryLoop loop) {
      this.loop = loop;
    }
  }

  private final EntityIndex entities;
  private final Scope scope;
  private final Workers workers;
  private final EventWriter<Object> eventWriter;
  private final QueryState query;
  private final RowSearch search;
  private final LoopKind kind;
  private final LoopBody loopBody;
  private final IntConsumer workerTask = this::runWorker;

  /** For each chunk, its range and its first and end positions. */
  private final IntList chunkRanges = new IntList();

  private final List<WorkerState> workerStates = new ArrayList<>();

  /** Indexed by chunk: the tasks that it passed to {@code world.later}. */
  private final List<List<Runnable>> deferredTasksByChunk = new ArrayList<>();

  /** Indexed by chunk: the buffered events that it wrote. */
  private final List<List<Object>> eventsByChunk = new ArrayList<>();

  private @Nullable QueryLoop sourceLoop;
  private int chunkCount;
  private int nextChunkIndex;

  /** The exception of the lowest chunk that threw, which is {@link #failedChunkIndex}. */
  private @Nullable Throwable firstFailure;

  private int failedChunkIndex;

  ParallelSystem(
      String qualifiedName,
      EntityIndex entities,
      Scope scope,
      Workers workers,
      EventWriter<Object> eventWriter,
      QueryState query,
      LoopKind kind,
      LoopBody loopBody) {
    super(qualifiedName);
    this.entities = entities;
    this.scope = scope;
    this.workers = workers;
    this.eventWriter = eventWriter;
    this.query = query;
    this.search = new RowSearch(query);
    this.kind = kind;
    this.loopBody = loopBody;
  }

  @Override
  public QueryState getQuery() {
    return query;
  }

  @Override
  public void run() {
    int chunkSize =
        kind == LoopKind.BATCHES ? Integer.MAX_VALUE : search.countRows() / TARGET_CHUNK_COUNT + 1;
    QueryLoop loop = query.openLoop(false);
    try {
      splitIntoChunks(loop, chunkSize);
      runChunks(loop);
      submitDeferredWork();
      rethrowFirstFailure();
    } catch (Throwable failure) {
      loop.fail(failure);
    }
    loop.close();
  }

  private void splitIntoChunks(QueryLoop loop, int chunkSize) {
    chunkRanges.clear();
    while (loop.advance()) {
      loop.consumePendingChanges();
      for (int start = loop.getStart(); start < loop.getEnd(); ) {
        int end = start + Math.min(chunkSize, loop.getEnd() - start);
        // All links of one entity belong to one chunk.
        while (end < loop.getEnd() && loop.getRow(end) == loop.getRow(end - 1)) {
          end++;
        }
        chunkRanges.add(loop.getRange());
        chunkRanges.add(start);
        chunkRanges.add(end);
        start = end;
      }
    }
    chunkCount = chunkRanges.size() / 3;
    while (deferredTasksByChunk.size() < chunkCount) {
      deferredTasksByChunk.add(new ArrayList<>());
      eventsByChunk.add(new ArrayList<>());
    }
    while (workerStates.size() < workers.getThreadCount()) {
      workerStates.add(new WorkerState(loop.createChunkLoop()));
    }
  }

  private void runChunks(QueryLoop loop) {
    sourceLoop = loop;
    nextChunkIndex = 0;
    entities.growHandleCache();
    query.prepareConcurrentWrites();
    scope.beginParallel(this);
    try {
      setWrittenComponentsReadable(false);
      checkJoins();
      if (chunkCount > 1) {
        workers.runOnAllWorkers(workerTask);
      } else {
        runWorker(0);
      }
    } finally {
      setWrittenComponentsReadable(true);
      scope.endParallel();
    }
  }

  private void submitDeferredWork() {
    for (int chunkIndex = 0; chunkIndex < chunkCount; chunkIndex++) {
      List<Runnable> tasks = deferredTasksByChunk.get(chunkIndex);
      for (int index = 0; index < tasks.size(); index++) {
        scope.runLater(tasks.get(index));
      }
      tasks.clear();
      List<Object> events = eventsByChunk.get(chunkIndex);
      for (int index = 0; index < events.size(); index++) {
        eventWriter.write(events.get(index));
      }
      events.clear();
    }
  }

  private void rethrowFirstFailure() {
    Throwable failure = firstFailure;
    firstFailure = null;
    Failures.throwIfPresent(failure);
  }

  private void setWrittenComponentsReadable(boolean readable) {
    Filter filter = query.getFilter();
    for (int termIndex = 0; termIndex < filter.components.length; termIndex++) {
      if (filter.hasMode(termIndex, Terms.Mode.WRITE)) {
        filter.components[termIndex].setReadable(readable);
      }
    }
  }

  private void checkJoins() {
    Filter filter = query.getFilter();
    for (int termIndex = 0; termIndex < filter.components.length; termIndex++) {
      if (filter.joins[termIndex] != null && !filter.components[termIndex].isReadable()) {
        throw createReadException(
            filter.components[termIndex]
                + (filter.hasMode(termIndex, Terms.Mode.PARENT)
                    ? " of the parent"
                    : " of a related entity"));
      }
    }
  }

  private void runWorker(int workerIndex) {
    WorkerState worker = workerStates.get(workerIndex);
    worker.thread = Thread.currentThread();
    for (int chunkIndex = claimChunk(); chunkIndex < chunkCount; chunkIndex = claimChunk()) {
      worker.chunkIndex = chunkIndex;
      worker.loop.bindChunk(
          Objects.requireNonNull(sourceLoop),
          chunkRanges.get(chunkIndex * 3),
          chunkRanges.get(chunkIndex * 3 + 1),
          chunkRanges.get(chunkIndex * 3 + 2));
      try {
        loopBody.run(worker.loop);
      } catch (Throwable failure) {
        recordFailure(chunkIndex, failure);
      }
    }
    worker.thread = null;
  }

  private synchronized int claimChunk() {
    return nextChunkIndex++;
  }

  private synchronized void recordFailure(int chunkIndex, Throwable failure) {
    if (firstFailure == null || chunkIndex < failedChunkIndex) {
      firstFailure = failure;
      failedChunkIndex = chunkIndex;
    }
  }

  @SuppressWarnings("ReferenceEquality") // Threads are compared by identity.
  private WorkerState getCurrentWorker() {
    for (int index = 0; index < workerStates.size(); index++) {
      if (workerStates.get(index).thread == Thread.currentThread()) {
        return workerStates.get(index);
      }
    }
    throw new IllegalStateException(
        "The world is running a parallel system, and the thread "
            + Thread.currentThread().getName()
            + " is not one of its workers. Use world.post.");
  }

  @Override
  protected void deferTask(Runnable task) {
    deferredTasksByChunk.get(getCurrentWorker().chunkIndex).add(task);
  }

  @Override
  public void deferEvent(Object event) {
    eventsByChunk.get(getCurrentWorker().chunkIndex).add(event);
  }

  @Override
  public boolean isOwnEntity(int entityIndex) {
    // A query's row object does not report its entity to the loop, but one worker owns its chunk.
    QueryLoop loop = getCurrentWorker().loop;
    return kind == LoopKind.QUERY_ROWS
        ? loop.containsRow(entities.getRecord(entityIndex))
        : loop.isClaimed(entityIndex);
  }
}
