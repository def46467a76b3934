package dev.colonnade.ecs.architecture;

import static com.tngtech.archunit.base.DescribedPredicate.describe;
import static com.tngtech.archunit.base.DescribedPredicate.not;
import static com.tngtech.archunit.core.domain.JavaClass.Predicates.resideInAPackage;
import static com.tngtech.archunit.core.domain.JavaClass.Predicates.resideInAnyPackage;
import static com.tngtech.archunit.lang.syntax.ArchRuleDefinition.classes;
import static com.tngtech.archunit.lang.syntax.ArchRuleDefinition.fields;
import static com.tngtech.archunit.lang.syntax.ArchRuleDefinition.noClasses;
import static org.assertj.core.api.Assertions.assertThat;

import com.tngtech.archunit.base.DescribedPredicate;
import com.tngtech.archunit.core.domain.JavaClass;
import com.tngtech.archunit.core.domain.JavaClasses;
import com.tngtech.archunit.core.importer.ClassFileImporter;
import dev.colonnade.ecs.World;
import dev.colonnade.ecs.schedule.PooledWorkers;
import dev.colonnade.ecs.world.DefaultWorldBuilder;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.FieldSource;

class RuntimeLayersTest {
  private static final String API = "dev.colonnade.ecs";
  private static final String SPI = API + ".spi";

  /** From the bottom up. A package depends only on those before it. */
  private static final List<String> LAYERS =
      Stream.of(
              "",
              ".spi",
              ".collection",
              ".value",
              ".storage",
              ".resource",
              ".scope",
              ".event",
              ".query",
              ".observer",
              ".command",
              ".state",
              ".schedule",
              ".module",
              ".snapshot",
              ".world")
          .map(suffix -> API + suffix)
          .toList();

  static final List<String> LOWER_LAYERS = LAYERS.subList(0, LAYERS.size() - 1);

  /**
   * The accessors that the processor generates for the built-in components. They lie in the package
   * of their records and use the SPI, as those of any user's component do.
   */
  private static final DescribedPredicate<JavaClass> BUILT_IN_ACCESSORS =
      describe(
          "are generated",
          type ->
              type.getName()
                  .matches(
                      "dev\\.colonnade\\.ecs\\.(ChildOf|Disabled|DespawnOnExit)(Type|View|Ref|Columns|Lookup)(\\$.*)?"));

  private static final JavaClasses RUNTIME =
      new ClassFileImporter()
          .importUrl(World.class.getProtectionDomain().getCodeSource().getLocation());

  @Test
  void everyPackageIsALayer() {
    assertThat(RUNTIME.stream().map(JavaClass::getPackageName).distinct())
        .containsExactlyInAnyOrderElementsOf(LAYERS);
  }

  @ParameterizedTest
  @FieldSource("LOWER_LAYERS")
  void aLayerDoesNotDependOnThoseAboveIt(String layer) {
    String[] above =
        LAYERS.subList(LAYERS.indexOf(layer) + 1, LAYERS.size()).toArray(String[]::new);
    noClasses()
        .that(resideInAPackage(layer).and(not(BUILT_IN_ACCESSORS)))
        .should()
        .dependOnClassesThat()
        .resideInAnyPackage(above)
        .check(RUNTIME);
  }

  @Test
  void theBuiltInAccessorsAreALayerBetweenTheSpiAndTheStorage() {
    classes()
        .that(BUILT_IN_ACCESSORS)
        .should()
        .onlyDependOnClassesThat()
        .resideInAnyPackage("java..", API, SPI, API + ".annotation")
        .check(RUNTIME);
    noClasses()
        .that(resideInAnyPackage(API, SPI).and(not(BUILT_IN_ACCESSORS)))
        .should()
        .dependOnClassesThat(BUILT_IN_ACCESSORS)
        .check(RUNTIME);
  }

  @Test
  void noLayerReachesUpThroughTheWorld() {
    noClasses()
        .that()
        .resideOutsideOfPackages(API, SPI, API + ".world")
        .should()
        .accessTargetWhere(
            describe(
                "a member of World is used",
                access -> access.getTargetOwner().isEquivalentTo(World.class)))
        .check(RUNTIME);
  }

  @Test
  void theRuntimeNeedsOnlyTheJdk() {
    classes()
        .should()
        .onlyDependOnClassesThat()
        .resideInAnyPackage("java..", API + "..", "org.jspecify.annotations")
        .check(RUNTIME);
  }

  @Test
  void nothingReflectsOnMembers() {
    noClasses()
        .should()
        .dependOnClassesThat(
            resideInAPackage("java.lang.invoke")
                .or(
                    resideInAPackage("java.lang.reflect")
                        .and(
                            describe(
                                "are not Array", type -> !type.getSimpleName().equals("Array")))))
        .check(RUNTIME);
  }

  @Test
  void noStaticFieldCanBeReassigned() {
    fields().that().areStatic().should().beFinal().check(RUNTIME);
  }

  /** TeaVM has no executors or locks, and compiles only what a program can reach. */
  @Test
  void onlyTheWorldBuilderReachesTheThreadPool() {
    noClasses()
        .that()
        .doNotBelongToAnyOf(PooledWorkers.class)
        .should()
        .dependOnClassesThat()
        .resideInAnyPackage("java.util.concurrent", "java.util.concurrent.locks")
        .check(RUNTIME);
    noClasses()
        .that()
        .doNotBelongToAnyOf(DefaultWorldBuilder.class, PooledWorkers.class)
        .should()
        .dependOnClassesThat()
        .belongToAnyOf(PooledWorkers.class)
        .check(RUNTIME);
  }
}
