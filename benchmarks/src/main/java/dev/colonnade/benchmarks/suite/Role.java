package dev.colonnade.benchmarks.suite;

/** The role of a case in a comparison. */
public enum Role {
  COLONNADE,
  PEER,
  LIMIT
}
