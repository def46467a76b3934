package dev.colonnade.integration;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** TeaVM compiles the runtime and generated code to JavaScript. */
class TeaVmIT {
  private static final int MIN_NODE_VERSION = 26;

  @Test
  void simulationOutputInNodeEqualsJvmOutput(@TempDir Path directory) throws IOException {
    ConsumerProject project = ConsumerProject.create(directory, "simulation");
    String nodeVersion =
        project
            .runCommand(List.of("node", "-p", "parseInt(process.versions.node)"))
            .assertSuccess();
    assertThat(Integer.parseInt(nodeVersion))
        .as("major version of Node.js on the PATH")
        .isGreaterThanOrEqualTo(MIN_NODE_VERSION);

    project.runMaven("process-classes").assertSuccess();
    CommandResult result =
        project.runCommand(
            List.of("node", "-e", "require('./target/javascript/classes.js').main([])"));
    assertThat(result.assertSuccess()).isEqualTo(ExpectedOutput.readSimulation());
  }
}
