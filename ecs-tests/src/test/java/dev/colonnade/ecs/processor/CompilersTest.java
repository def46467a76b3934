package dev.colonnade.ecs.processor;

import static java.util.stream.Collectors.joining;
import static org.assertj.core.api.Assertions.assertThat;

import dev.colonnade.ecs.World;
import dev.colonnade.ecs.annotation.Component;
import java.io.File;
import java.io.IOException;
import java.io.PrintWriter;
import java.io.StringWriter;
import java.lang.module.Configuration;
import java.lang.module.ModuleFinder;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.ServiceLoader;
import java.util.Set;
import java.util.spi.ToolProvider;
import org.eclipse.jdt.core.compiler.batch.BatchCompiler;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** The processor as compilers' command lines run it. */
class CompilersTest {
  @TempDir Path sources;
  @TempDir Path output;

  @Test
  void producesSameBehaviourUnderEcj() throws Exception {
    assertThat(
            runEcj(
                writeSource(
                    "game/Main.java",
                    TestCompiler.createSourceText(
                        AllFeaturesProgram.NAME, AllFeaturesProgram.SOURCE))))
        .doesNotContain("ERROR", output.toString());
    assertThat(TestCompiler.runClass(AllFeaturesProgram.NAME, output))
        .isEqualTo(AllFeaturesProgram.RESULT);
  }

  @Test
  void keepsFilesOfEveryRoundUnderEcj() throws Exception {
    String source =
        """
        @Component record Size(int n) {}
        @Component record Node(NodeRef next) {}
        @Query interface Sized { Size copy(); }
        @Module class Count { @Run void count(SizedQuery sized, World world) { world.spawn(sized.single().copy()); } }
        class Main {
          static Object run(World world) {
            CountModule.importInto(world);
            world.spawn(new Size(1), new Node(null));
            world.update(1);
            return world.count();
          }
        }
        """;
    assertThat(
            runEcj(
                writeSource("game/Main.java", TestCompiler.createSourceText("game.Main", source))))
        .doesNotContain("ERROR");
    assertThat(TestCompiler.runClass("game.Main", output)).isEqualTo("2");
  }

  @Test
  void callsDeclaredCanonicalConstructorsUnderEcj() throws Exception {
    String source =
        """
        @Component record Compact(int n) { Compact { n = Math.max(1, n); } }
        @Component record Explicit(int n) { Explicit(int n) { this.n = Math.max(2, n); } }
        class Main {
          static Object run(World world) {
            Entity entity = world.spawn().add(Compact.class, Explicit.class);
            return List.of(CompactView.of(entity).n(), ExplicitView.of(entity).n());
          }
        }
        """;

    assertThat(
            runEcj(
                writeSource("game/Main.java", TestCompiler.createSourceText("game.Main", source))))
        .doesNotContain("ERROR");
    assertThat(TestCompiler.runClass("game.Main", output)).isEqualTo("[1, 2]");
  }

  @Test
  void reportsErrorLocationsUnderEcj() throws IOException {
    String source =
        """
        @Component record Odd(
            int get) {}
        @Component class Mass {}
        @Module class Physics { @Run void move(PositionRef a, PositionView b) {} }
        @Component record Position(float x) {}
        """;
    assertThat(
            runEcj(
                writeSource("game/Main.java", TestCompiler.createSourceText("game.Main", source))))
        .containsPattern("\\[ecs:reserved-name].*\\(in game.Odd\\)")
        .containsPattern("at line 3\\)\\R.*\\R.*\\R\\[ecs:not-a-record]")
        .containsPattern("at line 4\\)\\R.*\\R.*\\R\\[ecs:duplicate-component]");
  }

  @Test
  void runsNamedModuleWithoutExportsOrOpens() throws Exception {
    Path[] libraries = {
      TestCompiler.getCodeLocation(World.class), TestCompiler.getCodeLocation(Component.class)
    };
    String launcher =
        """
        public class Launcher implements java.util.spi.ToolProvider {
          public Launcher() {}
          public String name() { return "showcase"; }
          public int run(java.io.PrintWriter out, java.io.PrintWriter err, String... arguments) {
            try (World world = World.create()) { out.print(Main.run(world)); }
            return 0;
          }
        }
        """;
    compileWithJavac(
        "--module-path",
        TestCompiler.getClassPath().stream()
            .map(File::toString)
            .collect(joining(File.pathSeparator)),
        writeSource(
            "module-info.java",
            """
            module game {
              requires dev.colonnade.ecs;
              provides java.util.spi.ToolProvider with game.Launcher;
            }
            """),
        writeSource(
            "game/Main.java",
            TestCompiler.createSourceText(AllFeaturesProgram.NAME, AllFeaturesProgram.SOURCE)),
        writeSource(
            "game/Launcher.java", TestCompiler.createSourceText("game.Launcher", launcher)));
    Configuration modules =
        ModuleLayer.boot()
            .configuration()
            .resolve(ModuleFinder.of(output), ModuleFinder.of(libraries), Set.of("game"));
    ModuleLayer layer =
        ModuleLayer.boot()
            .defineModulesWithOneLoader(modules, ClassLoader.getPlatformClassLoader());
    StringWriter result = new StringWriter();
    PrintWriter out = new PrintWriter(result);
    ServiceLoader.load(layer, ToolProvider.class).findFirst().orElseThrow().run(out, out);
    assertThat(result).hasToString(AllFeaturesProgram.RESULT);
  }

  /**
   * An incremental build deletes stale generated files, and names the class files to process again.
   */
  @Test
  void reprocessesClassFilesWithoutParameterNames() throws Exception {
    compileWithJavac(
        "-cp",
        getClassPath(),
        writeSource(
            "game/Main.java",
            TestCompiler.createSourceText(AllFeaturesProgram.NAME, AllFeaturesProgram.SOURCE)));
    TestCompiler.deleteFiles(output, "Main_(.*Module|.*Hooks|.*Bundle).*");
    compileWithJavac("-Xlint:-processing", "-cp", getClassPath(output), AllFeaturesProgram.NAME);
    assertThat(output.resolve("game/Main_RulesModule.java")).content().contains("arg0");
    assertThat(TestCompiler.runClass(AllFeaturesProgram.NAME, output))
        .isEqualTo(AllFeaturesProgram.RESULT);
  }

  @Test
  void reportsWriteFailureOnSourceType() throws IOException {
    Files.writeString(
        output.resolve("game"), "a regular file at the path of the package's directory");
    String source = TestCompiler.createSourceText("game.Size", "@Component record Size(int n) {}");
    assertThat(runJavac("-cp", getClassPath(), writeSource("game/Size.java", source)))
        .contains("Size.java:1: error: [ecs:write-failed] Could not write SizeType");
  }

  @Test
  void rejectsTypeNameDeclaredInTwoJavaModules() throws IOException {
    String size = TestCompiler.createSourceText("game.Size", "@Component record Size(int n) {}");
    for (String module : List.of("first", "second")) {
      writeSource(
          module + "/module-info.java", "module " + module + " { requires dev.colonnade.ecs; }");
      writeSource(module + "/game/Size.java", size);
    }

    assertThat(
            runJavac(
                "--module-path",
                getClassPath(),
                "--module-source-path",
                sources.toString(),
                "--module",
                "first,second"))
        .contains("Size.java:1: error: [ecs:inaccessible]", "several Java modules");
  }

  @Test
  void explainsThatSourceLauncherRunsNoProcessors() throws Exception {
    String source = "@Component record Size(int n) {} class Main { void main() {} }";
    Process launcher =
        new ProcessBuilder(
                Path.of(System.getProperty("java.home"), "bin", "java").toString(),
                "-cp",
                System.getProperty("java.class.path"),
                writeSource("Main.java", TestCompiler.createSourceText("Main", source)))
            .redirectErrorStream(true)
            .start();

    assertThat(launcher.inputReader().readAllAsString())
        .contains(
            "Main.java:1: error: [ecs:processor-off]",
            "the source launcher (java Main.java) never runs annotation processors")
        .doesNotContain("--processor-path");
    assertThat(launcher.waitFor()).isNotZero();
  }

  private String writeSource(String path, String text) throws IOException {
    Path file = sources.resolve(path);
    Files.createDirectories(file.getParent());
    return Files.writeString(file, text).toString();
  }

  private void compileWithJavac(String... arguments) {
    assertThat(runJavac(arguments)).isEmpty();
  }

  private String runJavac(String... arguments) {
    StringWriter log = new StringWriter();
    PrintWriter out = new PrintWriter(log);
    ToolProvider.findFirst("javac")
        .orElseThrow()
        .run(out, out, createCommandLine(List.of("-Xlint:all,-path", "-Werror"), arguments));
    return log.toString();
  }

  private String runEcj(String file) {
    StringWriter log = new StringWriter();
    PrintWriter out = new PrintWriter(log);
    BatchCompiler.compile(
        createCommandLine(List.of("-25", "-cp", getClassPath(), "-s", output.toString()), file),
        out,
        out,
        null);
    return log.toString();
  }

  private String[] createCommandLine(List<String> options, String... rest) {
    List<String> line = new ArrayList<>(options);
    line.addAll(List.of("-processorpath", System.getProperty("java.class.path")));
    line.addAll(
        List.of(
            "-processor",
            TestCompiler.createProcessor().getClass().getName(),
            "-d",
            output.toString()));
    line.addAll(List.of(rest));
    return line.toArray(String[]::new);
  }

  private static String getClassPath(Path... libraries) {
    return TestCompiler.getClassPath(libraries).stream()
        .map(File::toString)
        .collect(joining(File.pathSeparator));
  }
}
