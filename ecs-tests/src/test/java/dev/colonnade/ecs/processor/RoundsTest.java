package dev.colonnade.ecs.processor;

import static org.assertj.core.api.Assertions.assertThat;

import com.google.testing.compile.Compilation;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.io.Writer;
import java.nio.file.Path;
import java.util.Set;
import javax.annotation.processing.AbstractProcessor;
import javax.annotation.processing.RoundEnvironment;
import javax.annotation.processing.SupportedAnnotationTypes;
import javax.lang.model.SourceVersion;
import javax.lang.model.element.TypeElement;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** Source may reference types that are generated in the same build. */
class RoundsTest {
  @TempDir Path outputDirectory;

  @Test
  void acceptsHookWithItsComponentsGeneratedTypes() throws Exception {
    String source =
        """
        @Query interface Living { HealthView health(); }
        @Component record Health(int hp) {
          @OnAdd static void rank(HealthRef own, LivingQuery living, HealthLookup all, Entity self) {
            own.hp(all.hp(self) + living.count());
          }
        }
        class Main {
          static Object run(World world) {
            world.spawn(new Health(10));
            return world.spawn(new Health(10)).get(Health.class);
          }
        }
        """;
    assertThat(TestCompiler.compileAndRun(outputDirectory, "game.Main", source))
        .isEqualTo("Health[hp=12]");
  }

  @Test
  void acceptsOverloadedHooks() throws Exception {
    String source =
        """
        @Component record Count(int n) {
          @OnAdd static void bump(CountRef count) { count.n(count.n() + 1); }
          @OnAdd static void bump(CountRef count, Entity self) { count.n(count.n() * 10); }
        }
        class Main {
          static Object run(World world) { return world.spawn(new Count(1)).get(Count.class); }
        }
        """;
    assertThat(TestCompiler.compileAndRun(outputDirectory, "game.Main", source))
        .isEqualTo("Count[n=20]");
  }

  @Test
  void resolvesCyclicGeneratedFieldTypes() throws Exception {
    String source =
        """
        @Component record Hen(int age, EggRef egg, FlockQuery flock) {}
        @Component record Egg(List<HenView> hens) {}
        @Query interface Flock { HenRef hen(); }
        class Main {
          static Object run(World world) {
            Entity egg = world.spawn(new Egg(new ArrayList<>()));
            Entity hen = world.spawn(new Hen(3, EggRef.of(egg), FlockQuery.of(world)));
            EggView.of(egg).hens().add(HenView.of(hen));
            return HenView.of(hen).flock().single().hen().egg().hens().get(0).age();
          }
        }
        """;
    assertThat(TestCompiler.compileAndRun(outputDirectory, "game.Main", source)).isEqualTo("3");
  }

  @Test
  void defersUntilAnotherProcessorGeneratesType() throws Exception {
    String source =
        """
        @Component(requires = Late.class) record Early(Late copy) {}
        @Query @With(Late.class) interface Both { EarlyView early(); }
        @Module class Count {
          @Run void count(LateRef late, BothQuery both) { late.n(both.count()); }
        }
        class Main {
          static Object run(World world) {
            CountModule.importInto(world);
            Entity entity = world.spawn(new Early(null));
            world.update(1);
            return entity.get(Late.class);
          }
        }
        """;
    Compilation compilation =
        TestCompiler.createCompiler()
            .withProcessors(new ThirdRoundProcessor(), TestCompiler.createProcessor())
            .compile(TestCompiler.createSource("game.Main", source));
    assertThat(
            TestCompiler.runClass(
                "game.Main", TestCompiler.saveClassFiles(compilation, outputDirectory)))
        .isEqualTo("Late[n=1]");
  }

  @Test
  void acceptsOrderConstraintOnBuilderSystem() throws Exception {
    String source =
        """
        @Module class Steps {
          final List<String> log = new ArrayList<>();
          @Run @After("builderSystem") void annotated() { log.add("annotated"); }
          @OnImport void setUp(World world) { world.system("builderSystem").run(() -> log.add("builderSystem")); }
        }
        class Main {
          static Object run(World world) {
            Steps steps = StepsModule.importInto(world).instance();
            world.update(1);
            return steps.log;
          }
        }
        """;
    assertThat(TestCompiler.compileAndRun(outputDirectory, "game.Main", source))
        .isEqualTo("[builderSystem, annotated]");
  }

  /** Generates the component {@code Late} in its third round. */
  @SupportedAnnotationTypes("*")
  private static final class ThirdRoundProcessor extends AbstractProcessor {
    private int rounds;

    @Override
    public SourceVersion getSupportedSourceVersion() {
      return SourceVersion.latestSupported();
    }

    @Override
    public boolean process(Set<? extends TypeElement> annotations, RoundEnvironment round) {
      rounds++;
      if (rounds < 3) {
        write("game.Step" + rounds, "class Step" + rounds + " {}");
      } else if (rounds == 3) {
        write("game.Late", "@Component record Late(int n) {}");
      }
      return false;
    }

    private void write(String name, String body) {
      try (Writer writer = processingEnv.getFiler().createSourceFile(name).openWriter()) {
        writer.write(TestCompiler.createSourceText(name, body));
      } catch (IOException failure) {
        throw new UncheckedIOException(failure);
      }
    }
  }
}
