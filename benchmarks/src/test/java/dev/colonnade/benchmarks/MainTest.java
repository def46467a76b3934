package dev.colonnade.benchmarks;

import static org.assertj.core.api.Assertions.assertThat;

import dev.colonnade.benchmarks.report.Measurement;
import dev.colonnade.benchmarks.report.Results;
import java.io.IOException;
import java.io.PrintWriter;
import java.io.StringWriter;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.stream.Stream;
import javax.xml.parsers.DocumentBuilderFactory;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class MainTest {
  @TempDir Path directory;

  private final StringWriter out = new StringWriter();
  private final StringWriter err = new StringWriter();
  private Results results = Results.EMPTY;
  private Path resultsFile;

  @BeforeEach
  void resolveResultsFile() {
    resultsFile = directory.resolve("results.json");
  }

  @Test
  void comparesMediansWithTheFastestPeerAndTheLimit() throws IOException {
    storeFragmentedPeers(1_000);
    storeMeasurement("fragmented/colonnade.system", 9_000, 2_000, 1_000);
    storeMeasurement("fragmented/colonnade.forEach", 4_000);

    assertThat(runReport("fragmented"))
        .contains("| colonnade.system | 2.00 us | 400% (3) | 0 B | 10.0 | 5.00 | 2.00 |\n")
        .contains("| colonnade.forEach | 4.00 us | 0% (1) | 0 B | 5.00 | 2.50 | 4.00 |\n")
        .doesNotContain("Goal", "met", "missed");
  }

  @Test
  void printsGoalStatusesOnRequest() throws IOException {
    storeFragmentedPeers(1_000);
    storeMeasurement("fragmented/colonnade.system", 2_000);
    storeMeasurement("fragmented/colonnade.forEach", 4_000);

    assertThat(runReport("--goals"))
        .contains("colonnade.system | 4x the fastest peer | 2.00 us | 2.50 us | met |")
        .contains("colonnade.forEach | 4x the fastest peer | 4.00 us | 2.50 us | **missed** |")
        .contains("Goals: 1 met, 0 at the limit, 1 **missed**, 0 no reference.");
  }

  @Test
  void reportsAGoalBelowTheArrayTimeAsAtLimitOnlyWithinTolerance() throws IOException {
    storeFragmentedPeers(5_000);
    storeMeasurement("fragmented/colonnade.system", 5_400);
    storeMeasurement("fragmented/colonnade.forEach", 5_600);

    assertThat(runReport("--goals"))
        .contains("5.40 us | 2.50 us | at the limit")
        .contains("5.60 us | 2.50 us | **missed**");
  }

  @Test
  void omitsPeerRatiosIfAPeerHasNoMeasurement() throws IOException {
    storeMeasurement("fragmented/ashley", 90_000);
    storeMeasurement("fragmented/colonnade.system", 1_000);

    assertThat(runReport("--goals"))
        .contains("| colonnade.system | 1.00 us | 0% (1) | 0 B | | | |")
        .contains("4x the fastest peer | 1.00 us | | no reference");
  }

  @Test
  void replacesOnlyTheMeasuredCases() throws IOException {
    Measurement unaffected = createMeasurement("events/colonnade.emit", 5);
    results
        .withMeasurement(unaffected)
        .withMeasurement(createMeasurement("events/arrays", 1, 2, 3))
        .writeFile(resultsFile);

    assertThat(runCommand("events/arrays", "--forks=2", "--warmup=3", "--measure=3")).isZero();

    List<Measurement> stored = Results.readFile(resultsFile).measurements();
    assertThat(stored).hasSize(2).startsWith(unaffected);
    assertThat(stored.getLast().forks()).hasSize(2);
  }

  @Test
  void drawsAWellFormedChart() throws Exception {
    storeFragmentedPeers(1_000);
    storeMeasurement("fragmented/colonnade.system", 2_000);
    Path chart = directory.resolve("chart.svg");

    runReport("--chart=" + chart);

    String text =
        DocumentBuilderFactory.newInstance()
            .newDocumentBuilder()
            .parse(chart.toFile())
            .getDocumentElement()
            .getTextContent();
    assertThat(text).contains("fragmented: system", "5.00", "JDK 25.0.3").doesNotContain("forEach");
  }

  @Test
  void rejectsAFilterThatMatchesNoCase() {
    assertThat(runCommand("nonesuch")).isEqualTo(2);
    assertThat(err.toString()).contains("No case matches 'nonesuch'");
  }

  @ParameterizedTest
  @ValueSource(strings = {"{\"measurements\": [", "{}", "{\"name\": \"another file\"}"})
  void rejectsAnInvalidResultsFileWithoutOverwritingIt(String content) throws IOException {
    Files.writeString(resultsFile, content);

    assertThat(runCommand("events/arrays")).isEqualTo(2);
    assertThat(err.toString()).contains("Cannot read the results file " + resultsFile);
    assertThat(resultsFile).hasContent(content);
  }

  private void storeFragmentedPeers(double limit) {
    storeMeasurement("fragmented/artemis", 20_000);
    storeMeasurement("fragmented/fleks", 10_000);
    storeMeasurement("fragmented/dominion", 30_000);
    storeMeasurement("fragmented/ashley", 40_000);
    storeMeasurement("fragmented/arrays", limit);
  }

  private void storeMeasurement(String id, double... forkNanos) {
    results = results.withMeasurement(createMeasurement(id, forkNanos));
  }

  private static Measurement createMeasurement(String id, double... forkNanos) {
    return new Measurement(
        id,
        "25.0.3",
        Arrays.stream(forkNanos)
            .mapToObj(nanos -> new Measurement.Fork(List.of(nanos), 0))
            .toList());
  }

  private String runReport(String argument) throws IOException {
    results.writeFile(resultsFile);
    assertThat(runCommand("--report", argument)).isZero();
    return out.toString().replaceAll(" +", " ");
  }

  private int runCommand(String... arguments) {
    return Main.executeCommand(
        new PrintWriter(out),
        new PrintWriter(err),
        Stream.concat(Stream.of(arguments), Stream.of("--results=" + resultsFile))
            .toArray(String[]::new));
  }
}
