package dev.colonnade.ecs.replication;

import dev.colonnade.ecs.replication.wire.MalformedDataException;

/** A packet or message is malformed, or the two sides' schemas differ. Nothing was changed. */
public final class ReplicationException extends RuntimeException {
  private static final long serialVersionUID = 1;

  ReplicationException(MalformedDataException cause) {
    super(cause.getMessage(), cause);
  }
}
