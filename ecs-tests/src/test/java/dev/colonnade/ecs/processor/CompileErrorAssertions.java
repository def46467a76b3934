package dev.colonnade.ecs.processor;

import static org.assertj.core.api.Assertions.assertThat;

import com.google.testing.compile.Compilation;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Locale;
import javax.tools.Diagnostic;

/** Checks the processor's errors against marker comments in the source. */
final class CompileErrorAssertions {
  private static final String ERROR_MARKER = "//! ";

  /** Components that any source may use. They are appended, which preserves its line numbers. */
  private static final String COMMON_COMPONENTS =
      """
      @Component record Position(float x, float y) {}
      @Component(tracked = true) record Health(int hp) {}
      """;

  private CompileErrorAssertions() {}

  /**
   * Asserts that the processor reports exactly the errors that {@code source} declares. A line
   * {@code //! [ecs:tag] text} declares one on the nearest line of code above, whose message has
   * that tag and contains that text.
   */
  static void assertCompileErrors(String source) {
    assertCompileErrors(
        source,
        TestCompiler.createCompiler()
            .compile(TestCompiler.createSource("game.Game", source + COMMON_COMPONENTS)));
  }

  static void assertCompileErrors(String source, Compilation compilation) {
    List<String> actual =
        compilation.errors().stream()
            .filter(error -> error.getCode().equals("compiler.err.proc.messager"))
            .sorted(Comparator.comparingLong(Diagnostic::getLineNumber))
            .map(error -> error.getLineNumber() + " " + error.getMessage(Locale.ROOT))
            .toList();
    List<String> expected = parseExpectedErrors(source);
    assertThat(actual).as("%s", compilation.diagnostics()).isNotEmpty().hasSameSizeAs(expected);
    for (int index = 0; index < expected.size(); index++) {
      int endOfTag = expected.get(index).indexOf("] ") + 2;
      assertThat(actual.get(index))
          .startsWith(expected.get(index).substring(0, endOfTag))
          .contains(expected.get(index).substring(endOfTag));
    }
  }

  private static List<String> parseExpectedErrors(String source) {
    List<String> lines = source.lines().map(String::strip).toList();
    List<String> expectedErrors = new ArrayList<>();
    int codeLine = 0;
    for (int index = 0; index < lines.size(); index++) {
      if (lines.get(index).startsWith(ERROR_MARKER)) {
        expectedErrors.add(codeLine + " " + lines.get(index).substring(ERROR_MARKER.length()));
      } else {
        codeLine = index + 1;
      }
    }
    return expectedErrors;
  }
}
