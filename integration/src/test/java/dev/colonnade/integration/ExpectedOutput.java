package dev.colonnade.integration;

import java.io.IOException;
import java.nio.file.Files;
import java.util.List;

/** The expected standard output of each consumer program. */
final class ExpectedOutput {
  static final String README = "Position[x=0.5, y=7.5]";
  static final String LAZY = "grams=500 width=3 legs=4 carriers=1";
  static final String LIBRARY_USER = "Position[x=107] Position[age=2, observedX=107]";

  /** Substrings of the output. */
  static final List<String> ALL_MODULES =
      List.of(
          "loaded Health[points=42]",
          "replicated Health[points=7]",
          "/ 200 <!doctype html>",
          "/api/status 200",
          "/api/tables 200",
          "\"value\":\"42\"",
          "\"value\":\"9.5\"");

  private ExpectedOutput() {}

  static String readSimulation() throws IOException {
    return Files.readString(ConsumerProject.CONSUMERS_DIRECTORY.resolve("simulation/expected.txt"))
        .strip();
  }
}
