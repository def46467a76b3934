package dev.colonnade.ecs.processor;

import static dev.colonnade.ecs.processor.TestCompiler.createCompiler;
import static dev.colonnade.ecs.processor.TestCompiler.createSource;
import static org.assertj.core.api.Assertions.assertThat;

import com.google.testing.compile.Compilation;
import dev.colonnade.ecs.processor.diagnostic.Diagnostics;
import dev.colonnade.ecs.processor.model.ComponentLayout;
import dev.colonnade.ecs.processor.model.RecordLayout;
import dev.colonnade.ecs.processor.read.BundleReader;
import dev.colonnade.ecs.processor.read.LayoutReader;
import dev.colonnade.ecs.processor.read.PendingGeneratedTypes;
import dev.colonnade.ecs.processor.read.RoundContext;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.Set;
import javax.annotation.processing.AbstractProcessor;
import javax.annotation.processing.RoundEnvironment;
import javax.annotation.processing.SupportedAnnotationTypes;
import javax.annotation.processing.SupportedSourceVersion;
import javax.lang.model.SourceVersion;
import javax.lang.model.element.TypeElement;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** The models that the readers build from valid source. */
class ModelTest {
  @TempDir Path library;

  @Test
  void resolvesJoinsToComponentAndFlattenedFieldIndex() {
    String source =
        """
        record Point(float x, float y) {}
        @Component(tracked = true) record Size(int n) {}
        @Component(tracked = true) record Duel(@Embedded Point point, Entity first, Entity second) {}
        @Query interface Subject {
          Size own();
          @Changed @Related(Duel.class) Size first();
          @Maybe @Related(value = Duel.class, field = "second") Size second();
          @Changed @Parent Size parent();
        }
        """;

    List<String> joins =
        readModel(
            source,
            (type, context, diagnostics) ->
                context.getQuerySignature(type).getTerms().stream()
                    .map(term ->
                        term.join()
                            .map(join ->
                                join.component().getSimpleName()
                                    + " "
                                    + join.fieldIndex()
                                    + " "
                                    + join.parentFirst())
                            .orElse("own"))
                    .toList());

    assertThat(joins).containsExactly("own", "Duel 2 false", "Duel 3 false", "ChildOf 0 true");
  }

  @Test
  void marksIndexedFieldsReadOnlyAndNamesTheirFinders() {
    String source =
        """
        record Key(@Indexed long key) {}
        @Component record Subject(@Indexed(unique = true) int id, @Embedded(prefix = "cell") Key key, int n) {}
        """;

    List<String> fields =
        readModel(
            source,
            (type, context, diagnostics) -> {
              ComponentLayout layout =
                  new LayoutReader(context, diagnostics).read(type).orElseThrow();
              return layout.fields().stream()
                  .map(field ->
                      layout.isWritable(field)
                          + " "
                          + field.getFinders().stream()
                              .map(finder -> finder.getMethodName(field))
                              .toList())
                  .toList();
            });

    assertThat(fields)
        .containsExactly(
            "false [findById]", "false [findAllByCellKey, forEachByCellKey]", "true []");
  }

  @ParameterizedTest
  @CsvSource({
    "@Relation, true",
    "@Relation(sparse = true), false",
    "@Relation(multiple = true), false"
  })
  void omitsSpawnManyForSparseAndMultipleComponents(String annotation, boolean expected) {
    String source =
        annotation
            + " record Link(Entity target) {} @Bundle record Inner(Link link) {} @Bundle record"
            + " Subject(Inner inner) {}";

    boolean hasSpawnMany =
        readModel(
            source,
            (type, context, diagnostics) ->
                new BundleReader(context, diagnostics).read(type).orElseThrow().hasSpawnMany());

    assertThat(hasSpawnMany).isEqualTo(expected);
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      value = {
        "false | record Subject(int n) { Subject() { this(1); } }",
        "true  | record Subject(int n) { Subject { n++; } }",
        "true  | record Subject(int n) { Subject(int n) { this.n = -n; } }",
        "false | record Subject(@Embedded Inner inner) {} record Inner(int n) {}",
        "true  | record Subject(@Embedded Inner inner) {} record Inner(int n) { Inner { n++; } }",
        "false | record Subject(Inner inner) {} record Inner(int n) { Inner { n++; } }",
      })
  void detectsDeclaredCanonicalConstructorInSource(boolean expected, String source) {
    assertThat(readModel("@Component " + source, ModelTest::declaresCanonicalConstructor))
        .isEqualTo(expected);
  }

  @ParameterizedTest
  @CsvSource({"Implicit, false", "Declared, true", "WithoutConstant, true", "NotAComponent, true"})
  void readsDeclaredCanonicalConstructorFromGeneratedClassFile(String embedded, boolean expected)
      throws IOException {
    String records =
        """
        @Component record Implicit(int n) {}
        class ImplicitType { static final boolean CONSTANT = true; }
        @Component record Declared(int n) { Declared { n++; } }
        class DeclaredType { static final boolean CONSTANT = false; }
        @Component record WithoutConstant(int n) {}
        class WithoutConstantType {}
        record NotAComponent(int n) { NotAComponent { n++; } }
        class NotAComponentType { static final boolean CONSTANT = true; }
        """
            .replace("CONSTANT", RecordLayout.IMPLICIT_CONSTRUCTOR_CONSTANT);
    TestCompiler.saveClassFiles(
        createCompiler()
            .withProcessors()
            .withOptions("-proc:none")
            .compile(createSource("game.Library", records)),
        library);
    String source = "@Component record Subject(@Embedded " + embedded + " inner) {}";

    assertThat(readModel(source, ModelTest::declaresCanonicalConstructor)).isEqualTo(expected);
  }

  private static boolean declaresCanonicalConstructor(
      TypeElement type, RoundContext context, Diagnostics diagnostics) {
    return new LayoutReader(context, diagnostics)
        .read(type)
        .orElseThrow()
        .declaresCanonicalConstructor();
  }

  private interface ModelReader<T> {
    T read(TypeElement type, RoundContext context, Diagnostics diagnostics);
  }

  /** Asserts that the processor accepts {@code source}, and reads its type {@code Subject}. */
  private <T> T readModel(String source, ModelReader<T> reader) {
    ModelProcessor<T> modelProcessor = new ModelProcessor<>(reader);
    Compilation compilation =
        createCompiler(library)
            .withProcessors(modelProcessor, TestCompiler.createProcessor())
            .withOptions("-proc:only")
            .compile(createSource("game.Subject", source));
    assertThat(compilation.errors()).isEmpty();
    return modelProcessor.result;
  }

  /** Applies a reader in the last round, when all generated types exist. */
  @SupportedAnnotationTypes("*")
  @SupportedSourceVersion(SourceVersion.RELEASE_25)
  private static final class ModelProcessor<T> extends AbstractProcessor {
    private final ModelReader<T> reader;
    private T result;

    ModelProcessor(ModelReader<T> reader) {
      this.reader = reader;
    }

    @Override
    public boolean process(Set<? extends TypeElement> annotations, RoundEnvironment round) {
      if (round.processingOver()) {
        RoundContext context =
            new RoundContext(processingEnv, new PendingGeneratedTypes(List.of()), false);
        TypeElement type = context.getType("game.Subject");
        result = reader.read(type, context, new Diagnostics(type));
      }
      return false;
    }
  }
}
