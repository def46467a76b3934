package dev.colonnade.examples.arena.net;

/** The kind of a datagram's payload. Its ordinal is the datagram's first byte. */
public enum Channel {
  REPLICATION,
  MESSAGE
}
