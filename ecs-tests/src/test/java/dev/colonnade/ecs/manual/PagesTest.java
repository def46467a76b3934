package dev.colonnade.ecs.manual;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

/** The examples and links of the README and the manual work. */
class PagesTest {
  private static final Path ROOT = Path.of("..");

  @TempDir Path directory;

  private static List<String> listManualPages() throws IOException {
    try (Stream<Path> files = Files.list(ROOT.resolve("docs"))) {
      return files
          .map(file -> "docs/" + file.getFileName())
          .filter(name -> name.endsWith(".md"))
          .sorted()
          .toList();
    }
  }

  static Stream<String> listPages() throws IOException {
    return Stream.concat(Stream.of("README.md", "CHANGELOG.md"), listManualPages().stream());
  }

  @ParameterizedTest
  @MethodSource("listPages")
  void examplesCompileAndTheirAssertionsHold(String page) throws Exception {
    Examples.compileAndRun(new Page(ROOT.resolve(page)).getJavaBlocks(), directory);
  }

  @ParameterizedTest
  @MethodSource("listPages")
  void relativeLinksResolve(String page) throws IOException {
    assertThat(new Page(ROOT.resolve(page)).findBrokenLinks()).as(page).isEmpty();
  }

  @Test
  void theReadmeLinksToEveryPage() throws IOException {
    assertThat(new Page(ROOT.resolve("README.md")).getRelativeLinks())
        .containsAll(listManualPages());
  }

  /** The module examples/tutorial compiles and runs these files. */
  @Test
  void theTutorialListsEverySourceFileOfItsExample() throws IOException {
    Path sourceDirectory = ROOT.resolve("examples/tutorial/src");
    Map<String, String> expectedListings = new HashMap<>();
    try (Stream<Path> files = Files.walk(sourceDirectory)) {
      for (Path file : files.filter(path -> path.toString().endsWith(".java")).toList()) {
        if (!file.endsWith("WindowTest.java")) {
          expectedListings.put(
              file.getFileName().toString(),
              Files.readString(file).replaceAll("(?m)^(package|import) .*", "").stripLeading());
        }
      }
    }
    assertThat(new Page(ROOT.resolve("docs/tutorial.md")).getFileListings())
        .isNotEmpty()
        .containsExactlyInAnyOrderEntriesOf(expectedListings);
  }

  @Test
  void aFalseAssertionFailsWithItsLine() throws IOException {
    Page page = writePage("# Title\n\n```java\nassert List.of().size() == 1;\n```\n");
    assertThatThrownBy(() -> Examples.compileAndRun(page.getJavaBlocks(), directory))
        .hasMessage("The example at line 3 failed.")
        .hasCauseInstanceOf(AssertionError.class);
  }

  @Test
  void aCompileErrorFailsWithItsLine() throws IOException {
    Page page = writePage("# Title\n\n```java\n@Component class Position {}\n```\n");
    assertThatThrownBy(() -> Examples.compileAndRun(page.getJavaBlocks(), directory))
        .hasMessageContainingAll("Line3.java:4:", "[ecs:not-a-record]");
  }

  @Test
  void aMissingFileOrHeadingIsABrokenLink() throws IOException {
    Page page = writePage("# A `for` loop\n[a](#a-for-loop) [b](page.md#other) ![c](absent.png)\n");
    assertThat(page.findBrokenLinks()).containsExactly("page.md#other", "absent.png");
  }

  private Page writePage(String markdown) throws IOException {
    return new Page(Files.writeString(directory.resolve("page.md"), markdown));
  }
}
