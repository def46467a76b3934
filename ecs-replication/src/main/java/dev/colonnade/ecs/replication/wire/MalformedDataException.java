package dev.colonnade.ecs.replication.wire;

/** Received bytes are invalid. The public classes rethrow it as a {@code ReplicationException}. */
public final class MalformedDataException extends RuntimeException {
  private static final long serialVersionUID = 1;

  public MalformedDataException(String message) {
    super(message);
  }

  public MalformedDataException(String message, Throwable cause) {
    super(message, cause);
  }
}
