package dev.colonnade.benchmarks.report;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.util.List;
import java.util.Optional;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import tools.jackson.core.JacksonException;
import tools.jackson.databind.DeserializationFeature;
import tools.jackson.databind.SerializationFeature;
import tools.jackson.databind.json.JsonMapper;

/** The content of the JSON results file: one measurement for each case id. */
public record Results(List<Measurement> measurements) {
  public static final Results EMPTY = new Results(List.of());

  private static final JsonMapper JSON =
      JsonMapper.builder()
          .enable(DeserializationFeature.FAIL_ON_NULL_CREATOR_PROPERTIES)
          .enable(SerializationFeature.INDENT_OUTPUT)
          .build();

  public static Results readFile(Path file) throws IOException {
    try {
      return JSON.readValue(file, Results.class);
    } catch (JacksonException e) {
      throw new IOException("Cannot read the results file " + file + ": " + e.getMessage(), e);
    }
  }

  /** Replaces {@code file} atomically, so that an interrupted run leaves valid JSON. */
  public void writeFile(Path file) throws IOException {
    Files.createDirectories(file.toAbsolutePath().getParent());
    Path temporaryFile = file.resolveSibling(file.getFileName() + ".partial");
    Files.write(temporaryFile, JSON.writeValueAsBytes(this));
    Files.move(temporaryFile, file, StandardCopyOption.ATOMIC_MOVE);
  }

  /** Returns a copy in which {@code measurement} replaces any entry with the same case id. */
  public Results withMeasurement(Measurement measurement) {
    Stream<Measurement> others =
        measurements.stream().filter(other -> !other.id().equals(measurement.id()));
    return new Results(Stream.concat(others, Stream.of(measurement)).toList());
  }

  /** Lists every JDK version in the file, because an update can fall between two partial runs. */
  String formatJdkVersions() {
    return measurements.stream()
        .map(Measurement::jdk)
        .distinct()
        .sorted()
        .collect(Collectors.joining(", ", "JDK ", ""));
  }

  Optional<Measurement> findMeasurement(String caseId) {
    return measurements.stream().filter(measurement -> measurement.id().equals(caseId)).findFirst();
  }
}
