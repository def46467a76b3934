package dev.colonnade.ecs.architecture;

import static com.tngtech.archunit.base.DescribedPredicate.describe;
import static com.tngtech.archunit.lang.syntax.ArchRuleDefinition.classes;
import static com.tngtech.archunit.lang.syntax.ArchRuleDefinition.noClasses;
import static com.tngtech.archunit.library.Architectures.layeredArchitecture;

import com.tngtech.archunit.core.domain.JavaClasses;
import com.tngtech.archunit.core.importer.ClassFileImporter;
import com.tngtech.archunit.core.importer.ImportOption.DoNotIncludeTests;
import javax.annotation.processing.Filer;
import org.junit.jupiter.api.Test;

class ProcessorStagesTest {
  private static final String ROOT = "dev.colonnade.ecs.processor";
  private static final JavaClasses PROCESSOR =
      new ClassFileImporter().withImportOption(new DoNotIncludeTests()).importPackages(ROOT);

  @Test
  void enforcesStageDependencies() {
    layeredArchitecture()
        .consideringOnlyDependenciesInLayers()
        .layer("driver")
        .definedBy(ROOT)
        .layer("model")
        .definedBy(ROOT + ".model")
        .layer("diagnostic")
        .definedBy(ROOT + ".diagnostic")
        .layer("read")
        .definedBy(ROOT + ".read")
        .layer("validate")
        .definedBy(ROOT + ".validate")
        .layer("write")
        .definedBy(ROOT + ".write")
        .whereLayer("model")
        .mayNotAccessAnyLayer()
        .whereLayer("diagnostic")
        .mayOnlyAccessLayers("model")
        .whereLayer("read")
        .mayOnlyAccessLayers("model", "diagnostic")
        .whereLayer("validate")
        .mayOnlyAccessLayers("model", "diagnostic", "read")
        .whereLayer("write")
        .mayOnlyAccessLayers("model")
        .ensureAllClassesAreContainedInArchitecture()
        .check(PROCESSOR);
  }

  @Test
  void restrictsFilerAccessToSourceFiles() {
    noClasses()
        .that()
        .doNotHaveSimpleName("SourceFiles")
        .should()
        .callMethodWhere(
            describe(
                "a Filer is used",
                call ->
                    call.getTargetOwner().isEquivalentTo(Filer.class)
                        || call.getName().equals("writeTo")))
        .check(PROCESSOR);
  }

  @Test
  void forbidsRuntimeAndCompilerInternalDependencies() {
    classes()
        .should()
        .onlyDependOnClassesThat()
        .resideInAnyPackage(
            ROOT + "..",
            "java..",
            "javax..",
            "com.sun.source..",
            "com.palantir.javapoet",
            "com.google.auto.service",
            "org.jspecify.annotations")
        .check(PROCESSOR);
  }
}
