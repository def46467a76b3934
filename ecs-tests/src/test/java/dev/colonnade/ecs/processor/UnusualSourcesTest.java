package dev.colonnade.ecs.processor;

import static org.assertj.core.api.Assertions.assertThat;

import com.google.testing.compile.Compilation;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** Legal but unusual source compiles without a warning, and runs. */
class UnusualSourcesTest {
  @TempDir Path outputDirectory;

  @ParameterizedTest
  @ValueSource(strings = {"Main", "game.Main"})
  void acceptsNestedTypesWithEqualSimpleNames(String name) throws Exception {
    String source =
        """
        class Left { @Component record Size(int n) {} }
        class Right_Side { static class Deep { @Component record Size(int n) {} } }
        class Main {
          @Module static class Copy {
            @Run void copy(Left_SizeView from, Right_Side_Deep_SizeRef to) { to.n(from.n()); }
          }
          static Object run(World world) {
            Main_CopyModule.importInto(world);
            Entity entity = world.spawn(new Left.Size(4), new Right_Side.Deep.Size(0));
            world.update(1);
            return entity.get(Right_Side.Deep.Size.class);
          }
        }
        """;
    assertThat(TestCompiler.compileAndRun(outputDirectory, name, source)).isEqualTo("Size[n=4]");
  }

  @ParameterizedTest
  @ValueSource(strings = {"Main", "game.Main"})
  void acceptsComponentsNamedLikeCommonTypes(String name) throws Exception {
    StringBuilder source = new StringBuilder();
    StringBuilder values = new StringBuilder();
    StringBuilder terms = new StringBuilder();
    StringBuilder parameters = new StringBuilder();
    String[] names = {
      "Object", "String", "List", "Entity", "World", "Query", "Time", "Override", "Record", "Value",
      "Cursor", "Bound", "Row", "Batch", "Loop", "Terms", "Store", "Member", "Columns", "Consumer"
    };
    for (String each : names) {
      source.append("@Component record %s(int n, java.lang.String text) {}\n".formatted(each));
      values.append(", new %s(1, \"\")".formatted(each));
      terms.append("%1$s the%1$s(); ".formatted(each));
      parameters.append(", %1$sRef the%1$s".formatted(each));
    }
    source.append(
        """
        @dev.colonnade.ecs.annotation.Query interface All { dev.colonnade.ecs.Entity self(); %s }
        @Bundle record Both(Object object, List list, Batch batch) {}
        @Module class Count {
          @Run void count(dev.colonnade.ecs.Time time%s) { theCursor.n(theTime.n() + theRow.n()); }
        }
        class Main {
          static java.lang.Object run(dev.colonnade.ecs.World world) {
            CountModule.importInto(world);
            world.spawn(%s);
            world.update(1);
            return AllQuery.of(world).single().theCursor().n();
          }
        }
        """
            .formatted(terms, parameters, values.substring(2)));
    assertThat(TestCompiler.compileAndRun(outputDirectory, name, source.toString())).isEqualTo("2");
  }

  @Test
  void acceptsNamesOfGeneratedVariables() throws Exception {
    String source =
        """
        @Component(tracked = true) record Odd(
            int size, int row, Entity entity, int world, long id, int set, int of, int value,
            int columns, int store, int at, int first, int arrays, int fence, int yield) {}
        @Component record Lone(int set) {}
        @Query interface Odds { OddRef row(); @Maybe LoneView loop(); Entity rows(); }
        @Module class Naming {
          Naming(int world, int module) {}
          @Run void register(OddRef row, LoneView loop, Time module, Entity rows, World end, World world) {
            row.size(1).row(2).entity(rows).world(3).id(4).set(loop.set()).of(6).value(7).yield(8);
          }
        }
        class Main {
          static Object run(World world) {
            NamingModule.importInto(world, 0, 0);
            Entity entity = world.spawn(new Lone(0));
            LoneRef.of(entity).set(5);
            OddLookup odd = OddLookup.of(world);
            odd.set(entity, 0, 0, null, 0, 0, 0, 0, 0, 9, 10, 11, 12, 13, 14, 0);
            world.update(1);
            OddRef ref = OddsQuery.of(world).single().row();
            return List.of(ref.size(), ref.row(), odd.world(entity), odd.id(entity), odd.set(entity),
                odd.of(entity), ref.value(), odd.yield(entity), ref.columns(), ref.store(), ref.at(),
                ref.first(), ref.arrays(), ref.fence(), ref.entity().equals(entity));
          }
        }
        """;
    assertThat(TestCompiler.compileAndRun(outputDirectory, "game.Main", source))
        .isEqualTo("[1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 13, 14, true]");
  }

  @Test
  void preservesGenericsArraysAndTypeAnnotations() throws Exception {
    String source =
        """
        import org.jspecify.annotations.Nullable;
        record Pair<A, B>(A a, B b) {}
        record Growing<T>(T value, Growing<List<T>> more) {}
        @Component record Bag(
            @Nullable String note, List<@Nullable String> tags, Map<String, ? extends Number>[] maps,
            int[][] grid, @Embedded Pair<String, Long> pair, Growing<String> growing, int... rest) {}
        class Main {
          static Object run(World world) {
            BagRef bag = BagRef.of(world.spawn().add(Bag.class));
            bag.tags(List.of("tag")).grid(new int[][] {{7}}).b(3L);
            String tag = bag.tags().get(0);
            return tag + bag.grid()[0][0] + bag.get().pair() + BagType.INSTANCE.createValueType().members().size();
          }
        }
        """;
    Compilation compilation =
        TestCompiler.createCompiler().compile(TestCompiler.createSource("game.Main", source));
    assertThat(compilation.generatedSourceFile("game.BagView").orElseThrow().getCharContent(true))
        .contains("@Nullable String note()", "List<@Nullable String> tags()");
    assertThat(
            TestCompiler.runClass(
                "game.Main", TestCompiler.saveClassFiles(compilation, outputDirectory)))
        .isEqualTo("tag7Pair[a=, b=3]7");
  }

  @Test
  void suppressesDeprecationAndRawTypeWarnings() throws Exception {
    String source =
        """
        @Deprecated(forRemoval = true) class Legacy {}
        @SuppressWarnings({"removal", "rawtypes"}) @Component record Holder(Legacy legacy, List raw) {}
        @Module class Tidy {
          @SafeVarargs Tidy(List<String>... lists) {}
          @Deprecated @Run static void tidy(HolderRef holder, @Res List<?> names) { holder.raw(names); }
        }
        class Main {
          static Object run(World world) {
            world.setResource(List.class, List.of("name"));
            @SuppressWarnings("unchecked") Object handle = TidyModule.importInto(world);
            Entity entity = world.spawn().add(Holder.class);
            world.update(1);
            return entity.get(Holder.class);
          }
        }
        """;
    assertThat(TestCompiler.compileAndRun(outputDirectory, "game.Main", source))
        .isEqualTo("Holder[legacy=null, raw=[name]]");
  }

  @Test
  void escapesAnnotationStrings() throws Exception {
    String literal =
        "\"\\\"); */ $L $$ %s \\\\u0022 \\\\ \\r\\n \\0 \\u00e9 \\ud83d\\ude00 \\ud800\"";
    String source =
        """
        @Component(key = Main.TEXT) @Saved(Main.TEXT) @Alias(Main.TEXT)
        record Odd(@Alias(Main.TEXT) int n) {}
        @Module class Late { @Run(Main.TEXT) void count(OddRef odd) { odd.n(odd.n() + 1); } }
        class Main {
          static final String TEXT = LITERAL;
          static Object run(World world) {
            world.addPhaseAfter(TEXT, Phase.UPDATE);
            LateModule.importInto(world);
            Entity entity = world.spawn(new Odd(0));
            world.update(1);
            OddType type = OddType.INSTANCE;
            return List.of(type.key(), type.serialKey(), type.getAliases().get(0),
                type.createValueType().members().get(0).aliases().get(0))
                .equals(Collections.nCopies(4, TEXT)) + " " + entity.get(Odd.class);
          }
        }
        """
            .replace("LITERAL", literal);
    assertThat(TestCompiler.compileAndRun(outputDirectory, "game.Main", source))
        .isEqualTo("true Odd[n=1]");
  }

  @Test
  void createsDefaultsWithCanonicalConstructor() throws Exception {
    String source =
        """
        enum Never {}
        @Component record Lives(int left) { Lives { left = Math.max(1, left); } }
        @Component record Mixed(byte small, Never never, Object any) {
          Mixed(int small, Never never, Object any) { this((byte) 9, never, any); }
        }
        class Main {
          static Object run(World world) {
            Entity entity = world.spawn().add(Lives.class, Mixed.class);
            return LivesView.of(entity).left() + " " + entity.get(Mixed.class);
          }
        }
        """;
    assertThat(TestCompiler.compileAndRun(outputDirectory, "game.Main", source))
        .isEqualTo("1 Mixed[small=0, never=null, any=null]");
  }

  @Test
  void acceptsJava25Syntax() throws Exception {
    String source =
        """
        import module java.base;
        @Component record Size(int n) {
          Size() { int initial = 2; this(initial); }
        }
        class Base { Base(int factor) {} }
        @Module class Growth extends Base {
          final int factor;
          Growth(int factor) { this.factor = Math.abs(factor); super(factor); }
          /// Multiplies each size.
          @Run void grow(SizeRef size) { if (size.get() instanceof Size(int _)) size.n(size.n() * factor); }
        }
        """;
    String compactMain =
        """
        static Object run(World world) {
          GrowthModule.importInto(world, -3);
          Entity entity = world.spawn().add(Size.class);
          world.update(1);
          return entity.get(Size.class);
        }
        void main() {}
        """;
    Compilation compilation =
        TestCompiler.createCompiler()
            .compile(
                TestCompiler.createSource("Growth", source),
                TestCompiler.createSource("Main", compactMain));

    assertThat(
            TestCompiler.runClass(
                "Main", TestCompiler.saveClassFiles(compilation, outputDirectory)))
        .isEqualTo("Size[n=6]");
  }
}
