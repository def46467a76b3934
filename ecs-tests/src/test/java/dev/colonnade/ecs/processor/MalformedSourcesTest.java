package dev.colonnade.ecs.processor;

import static dev.colonnade.ecs.processor.CompileErrorAssertions.assertCompileErrors;
import static dev.colonnade.ecs.processor.TestCompiler.createCompiler;
import static dev.colonnade.ecs.processor.TestCompiler.createSource;
import static org.assertj.core.api.Assertions.assertThat;

import com.google.testing.compile.Compilation;
import com.google.testing.compile.Compiler;
import com.google.testing.compile.JavaFileObjects;
import java.lang.reflect.Method;
import java.lang.reflect.Proxy;
import java.util.Locale;
import javax.annotation.processing.ProcessingEnvironment;
import javax.annotation.processing.Processor;
import javax.lang.model.util.Types;
import javax.tools.Diagnostic;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** Unsupported and erroneous source gives compile errors, and never crashes the processor. */
class MalformedSourcesTest {
  @ParameterizedTest
  @ValueSource(booleans = {true, false})
  void rejectsDeclarationsInCompactSourceFile(boolean processingEnabled) {
    String source =
        """
        @Component record Size(int n) {}
        //! [ecs:inaccessible] cannot name Size, because a compact source file
        @Module static class Growth { @Run void grow(Size size) {} }
        //! [ecs:inaccessible] Move the type to its own file, or enclose the top-level methods
        void main() {}
        """;
    Compiler compiler =
        processingEnabled
            ? createCompiler()
            : createCompiler().withProcessors().withOptions("-proc:none");
    assertCompileErrors(source, compiler.compile(createSource("Main", source)));
  }

  @Test
  void rejectsSystemAtTopLevelOfCompactSourceFile() {
    String source =
        """
        void main() {}
        @Run void tick() {}
        //! [ecs:misplaced-annotation] It belongs on a method of a @Module class
        """;
    assertCompileErrors(source, createCompiler().compile(createSource("Main", source)));
  }

  @Test
  void rejectsLocalDeclarations() {
    assertCompileErrors(
        """
        class Game {
          void start() {
            @Component record Local(int n) {}
            //! [ecs:inaccessible] cannot name Local, because it is declared in a block
            class Outer { @Query interface Nested {} }
            //! [ecs:inaccessible] cannot name Nested
          }
          Object anonymous = new Object() {
            @Bundle record Enclosed() {}
            //! [ecs:inaccessible] Declare it as a top-level type or as a member of one.
          };
          Runnable lambda = () -> { @Module class InLambda {} };
          //! [ecs:inaccessible] cannot name InLambda
        }
        """);
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "@Component record A(int n) {} @Component record A(long n) {}",
        "class O { @Component record A(int n) {} @Component record A(long n) {} }",
        "class O { @Component record O(int n) {} }",
        "@Component record A(int n, int n) {}",
        "@Component record A(int _) {}",
        "@Component record A(void n) {}",
        "@Component record A(Missing<String>[] n, @Embedded Missing m, List<? extends Missing> l)"
            + " {}",
        "@Component record A(List<int> n, Map<String> m, String<Long> s) {}",
        "@Component record A(int n) implements Missing { A(Missing m) throws Absent { this(1); } }",
        "@Component(key = 1, tracked = \"yes\", requires = 3, provides = int[].class) record A()"
            + " {}",
        "@Component(key = MISSING, requires = {Missing.class, null}) record A() {}",
        "@Component @Component record A() {}",
        "@Component enum A {} @Query @interface B {} @Module interface C {} @Module enum D {}",
        "record A<@Component T>(@Run int n) {}",
        "class A { @Component int field; @Module void method(@Query int n) {} }",
        "@Query interface A extends A {}",
        "@Query interface A extends B {} interface B extends A {}",
        "@Query interface A extends Missing { void run(); <T> T any(); int[] array(); }",
        "@Slot interface A extends A { void x(); Missing y(); <T> T z(); }",
        "@Slot interface A { void x(); } @Component(provides = A.class) record B(int x) {}",
        "@Module class A extends A {}",
        "@Module class A extends Missing { A(Missing m) {} <T> A(T t, int n) {} }",
        "@Module class A { @Run void a(Time _) {} }",
        "@Module class A { @Run <T> void a(T t, @Res T r) throws Missing {} @OnEvent <T> void b(T"
            + " t) {} }",
        "@Module class A { @Run(every = \"1\") @After(1) @Before(module = 2) @RunIf void a() {} }",
        "@Module class A { @OnAdd(void.class) void a() {} @OnEvent void b(int n) {} @Run Missing"
            + " c() {} }",
        "@Saved record A(@SavedWith(Missing.class) int n, @SavedWith int m, @Alias int k) {}",
        "@Saved record A(@SavedWith(String.class) Missing[] n, @SavedWith(A.class) void v) {}",
        "@Module class A { @Run void a(@Related B b, @Related(value = B.class, field = 1) B c) {} }"
            + " @Component class B {}",
        "@Component record A(@Indexed Missing m, @Indexed(unique = 1) int n, @Indexed void v) {}",
        "@Bundle record A(int n, Missing m, A[] all) {}",
        "import module dev.colonnade.missing; @Component record A(int n) {}",
      })
  void reportsErrorsWithoutCrashing(String source) {
    Compilation compilation = createCompiler().compile(createSource("game.Game", source));

    assertThat(compilation.errors())
        .isNotEmpty()
        .noneMatch(error -> error.getMessage(Locale.ROOT).contains("[ecs:internal-error]"));
  }

  @Test
  void leavesAnnotatedPackageToTheCompiler() {
    Compilation compilation =
        createCompiler()
            .compile(
                JavaFileObjects.forSourceString(
                    "game.package-info", "@dev.colonnade.ecs.annotation.Component package game;"));

    assertThat(compilation.errors())
        .extracting(Diagnostic::getCode)
        .containsExactly("compiler.err.annotation.type.not.applicable");
  }

  @Test
  void reportsUnexpectedExceptionOnItsDeclarationAndContinues() {
    String source =
        """
        @Query interface Sized { Entity self(); }
        //! [ecs:internal-error] failed on Sized with java.lang.IllegalStateException: injected
        @Component class Mass {}
        //! [ecs:not-a-record] Mass
        """;
    Processor processor = TestCompiler.createProcessor();
    Processor failing =
        intercept(
            Processor.class,
            (method, arguments) -> {
              if (method.getName().equals("init")) {
                arguments[0] = injectTypesFailure((ProcessingEnvironment) arguments[0]);
              }
              return method.invoke(processor, arguments);
            });

    assertCompileErrors(
        source,
        createCompiler().withProcessors(failing).compile(createSource("game.Game", source)));
  }

  private static ProcessingEnvironment injectTypesFailure(ProcessingEnvironment environment) {
    Types types =
        intercept(
            Types.class,
            (_, _) -> {
              throw new IllegalStateException("injected");
            });
    return intercept(
        ProcessingEnvironment.class,
        (method, arguments) ->
            method.getName().equals("getTypeUtils")
                ? types
                : method.invoke(environment, arguments));
  }

  private interface Interceptor {
    Object invoke(Method method, Object[] arguments) throws ReflectiveOperationException;
  }

  private static <T> T intercept(Class<T> type, Interceptor interceptor) {
    return type.cast(
        Proxy.newProxyInstance(
            MalformedSourcesTest.class.getClassLoader(),
            new Class<?>[] {type},
            (_, method, arguments) -> interceptor.invoke(method, arguments)));
  }
}
