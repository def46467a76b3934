package dev.colonnade.ecs.processor;

import static org.assertj.core.api.Assertions.assertThat;

import com.google.testing.compile.Compilation;
import dev.colonnade.ecs.processor.diagnostic.ErrorCode;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.regex.Pattern;
import javax.tools.JavaFileObject;
import org.junit.jupiter.api.Test;

/** Checks that the manual's pages on the processor match its behaviour. */
class ManualTest {
  @Test
  void documentsEveryErrorTagOnce() throws IOException {
    assertThat(findMatches("compile-errors.md", "(?m)^\\| `(\\[ecs:[a-z-]+])`"))
        .containsExactlyInAnyOrderElementsOf(
            Arrays.stream(ErrorCode.values()).map(ErrorCode::getTag).toList());
  }

  @Test
  void matchesExcerptsToGeneratedSource() throws IOException {
    String source =
        """
        @Component record Position(float x, float y) {}
        @Component record Velocity(float dx, float dy) {}
        @Module class Physics { @Run void move(PositionRef p, VelocityView v, Time time) {} }
        """;
    Compilation compilation =
        TestCompiler.createCompiler().compile(TestCompiler.createSource("game.Physics", source));
    StringBuilder generated = new StringBuilder();
    for (JavaFileObject file : compilation.generatedSourceFiles()) {
      generated.append(file.getCharContent(false));
    }
    assertThat(findMatches("generated-code.md", "(?s)```text\\R(.*?)```"))
        .isNotEmpty()
        .allSatisfy(excerpt -> assertThat(generated).containsIgnoringWhitespaces(excerpt));
  }

  private static List<String> findMatches(String page, String pattern) throws IOException {
    return Pattern.compile(pattern)
        .matcher(Files.readString(Path.of("..", "docs", page)))
        .results()
        .map(match -> match.group(1))
        .toList();
  }
}
