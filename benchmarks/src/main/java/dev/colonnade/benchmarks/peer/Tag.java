package dev.colonnade.benchmarks.peer;

import dev.colonnade.benchmarks.workload.ClassCopies;

/** The template class for the peers' generated tag types; see {@link ClassCopies}. */
public final class Tag extends Components.PeerComponent {}
