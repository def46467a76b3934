package dev.colonnade.integration;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;

/** The exit code of {@code command}, and its merged standard output and standard error. */
record CommandResult(List<String> command, int exitCode, String output) {
  /** Asserts that the command succeeded, and returns its output. */
  String assertSuccess() {
    assertThat(exitCode).as("exit code of %s, which printed:%n%s", command, output).isZero();
    return output.strip();
  }

  /** Asserts that the command failed, and returns its output. */
  String assertFailure() {
    assertThat(exitCode).as("exit code of %s, which printed:%n%s", command, output).isNotZero();
    return output.strip();
  }
}
