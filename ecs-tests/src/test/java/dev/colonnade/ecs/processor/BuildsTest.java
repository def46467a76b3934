package dev.colonnade.ecs.processor;

import static dev.colonnade.ecs.processor.TestCompiler.createCompiler;
import static dev.colonnade.ecs.processor.TestCompiler.createSource;
import static dev.colonnade.ecs.processor.TestCompiler.runClass;
import static dev.colonnade.ecs.processor.TestCompiler.saveClassFiles;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import com.google.testing.compile.Compilation;
import java.io.IOException;
import java.nio.file.Path;
import java.util.Locale;
import java.util.Map;
import java.util.TreeMap;
import javax.tools.JavaFileObject;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** The processor in multi-jar builds, large builds and other locales. */
class BuildsTest {
  @TempDir Path library;
  @TempDir Path game;

  @Test
  void compilesEveryDeclarationKindWithoutWarnings() throws Exception {
    assertThat(TestCompiler.compileAndRun(game, AllFeaturesProgram.NAME, AllFeaturesProgram.SOURCE))
        .isEqualTo(AllFeaturesProgram.RESULT);
  }

  @Test
  void readsDeclarationsFromAnotherJar() throws Exception {
    saveClassFiles(
        createCompiler()
            .compile(
                createSource("lib.Size", "@Component(tracked = true) public record Size(int n) {}"),
                createSource("lib.Vec", "public record Vec(int x, @Transient Object cache) {}"),
                createSource(
                    "lib.Box", "public record Box(@Embedded(prefix = \"min\") Vec min) {}"),
                createSource(
                    "lib.Sized",
                    """
                    @Component record Hidden() {}
                    @Query @Without(Hidden.class) public interface Sized { SizeRef size0(); }
                    """),
                createSource(
                    "lib.Growth",
                    "@Module public class Growth { @Run void grow(SizeRef s) { s.n(s.n() + 1); }"
                        + " }")),
        library);
    String main =
        """
        @Saved @Component record Size(int n, @Embedded lib.Box box) {}
        @Module(imports = lib.Growth.class) class Copy {
          @Run @Before(value = "grow", module = lib.Growth.class) void twice(lib.SizedBatch batch) {
            batch.size0().n()[0] *= 2;
          }
          @Run void copy(@Changed lib.Size lib, SizeRef game) { game.minX(lib.n()); }
        }
        class Main {
          static Object run(World world) {
            CopyModule.importInto(world);
            Entity entity = world.spawn(new lib.Size(5)).add(Size.class);
            world.update(1);
            return SizeView.of(entity).minX();
          }
        }
        """;
    saveClassFiles(createCompiler(library).compile(createSource("game.Main", main)), game);
    assertThat(runClass("game.Main", game, library)).isEqualTo("11");
  }

  @Test
  void shadowsWildcardImportWithGeneratedType() throws Exception {
    saveClassFiles(
        createCompiler()
            .compile(createSource("lib.Size", "@Component public record Size(int n) {}")),
        library);
    String main =
        """
        import lib.*;
        @Component record Size(int n) {}
        @Module class Growth { @Run void grow(SizeRef size) { size.n(2); } }
        class Main {
          static Object run(World world) {
            GrowthModule.importInto(world);
            Entity entity = world.spawn(new Size(1), new lib.Size(1));
            world.update(1);
            return List.of(entity.get(Size.class).n(), entity.get(lib.Size.class).n());
          }
        }
        """;
    saveClassFiles(createCompiler(library).compile(createSource("game.Main", main)), game);
    assertThat(runClass("game.Main", game, library)).isEqualTo("[2, 1]");
  }

  @Test
  void reportsLibraryCompiledWithoutProcessor() throws IOException {
    compileWithoutGeneratedTypes("lib.Size", "@Component public record Size(int n) {}");
    String main =
        """
        @Module class Growth {
          @Run void grow(lib.Size size) {}
          //! [ecs:not-generated] Size was compiled without Colonnade's processor, so SizeType is
        }
        """;
    CompileErrorAssertions.assertCompileErrors(
        main, createCompiler(library).compile(createSource("game.Main", main)));
  }

  @Test
  void reportsDisabledAnnotationProcessing() {
    String main =
        """
        @Component record Size(int n) {}
        //! [ecs:processor-off] List dev.colonnade:ecs-processor under annotationProcessorPaths
        """;
    CompileErrorAssertions.assertCompileErrors(
        main,
        createCompiler()
            .withProcessors()
            .withOptions("-proc:none")
            .compile(createSource("game.Main", main)));
  }

  @Test
  void throwsForProgramCompiledWithoutProcessor() throws IOException {
    compileWithoutGeneratedTypes(
        "game.Main",
        """
        @Component record Size(int n) {}
        class Main { static Object run(World world) { return world.spawn(new Size(1)); } }
        """);
    assertThatThrownBy(() -> runClass("game.Main", library))
        .cause()
        .hasMessageContainingAll("Size", "processor");
  }

  @Test
  void compilesModuleWithThousandSystems() throws Exception {
    StringBuilder components = new StringBuilder();
    StringBuilder systems = new StringBuilder();
    for (int n = 0; n < 1000; n++) {
      components.append("@Component record C%d(int n) {}\n".formatted(n));
      String order = n == 0 ? "" : "@After(\"s%d\")".formatted(n - 1);
      systems.append("@Run %s void s%2$d(C%2$dRef c) { c.n(%2$d); }\n".formatted(order, n));
    }
    String main =
        """
        %s
        @Module class Huge { %s }
        class Main {
          static Object run(World world) {
            ModuleHandle<Huge> huge = HugeModule.importInto(world);
            Entity entity = world.spawn(new C1(0), new C999(0));
            world.update(1);
            return List.of(huge.systems().size(), entity.get(C1.class), entity.get(C999.class));
          }
        }
        """
            .formatted(components, systems);
    assertThat(TestCompiler.compileAndRun(game, "game.Main", main))
        .isEqualTo("[1000, C1[n=1], C999[n=999]]");
  }

  @Test
  void generatesSameSourceInTurkishLocale() throws IOException {
    Map<String, String> expectedSources = generateAllFeatureSources();
    Locale before = Locale.getDefault();
    Locale.setDefault(Locale.forLanguageTag("tr-TR"));
    try {
      assertThat(generateAllFeatureSources()).isNotEmpty().isEqualTo(expectedSources);
    } finally {
      Locale.setDefault(before);
    }
  }

  private static Map<String, String> generateAllFeatureSources() throws IOException {
    Compilation compilation =
        createCompiler().compile(createSource(AllFeaturesProgram.NAME, AllFeaturesProgram.SOURCE));
    Map<String, String> files = new TreeMap<>();
    for (JavaFileObject file : compilation.generatedSourceFiles()) {
      files.put(file.getName(), file.getCharContent(false).toString());
    }
    return files;
  }

  /** Saves the classes of a source that declares the component {@code Size}, and no others. */
  private void compileWithoutGeneratedTypes(String name, String body) throws IOException {
    saveClassFiles(createCompiler().compile(createSource(name, body)), library);
    TestCompiler.deleteFiles(library, "Size[A-Z].*");
  }
}
