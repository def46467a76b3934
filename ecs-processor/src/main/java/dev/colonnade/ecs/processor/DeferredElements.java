package dev.colonnade.ecs.processor;

import com.palantir.javapoet.ClassName;
import com.palantir.javapoet.TypeSpec;
import dev.colonnade.ecs.processor.diagnostic.CompileError;
import dev.colonnade.ecs.processor.diagnostic.Diagnostics;
import dev.colonnade.ecs.processor.diagnostic.ErrorCode;
import dev.colonnade.ecs.processor.read.PendingGeneratedTypes;
import dev.colonnade.ecs.processor.read.RoundContext;
import dev.colonnade.ecs.processor.validate.AnnotationTargetValidator;
import dev.colonnade.ecs.processor.validate.CanonicalNameValidator;
import dev.colonnade.ecs.processor.write.SourceFiles;
import java.io.IOException;
import java.util.Arrays;
import java.util.Comparator;
import java.util.HashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeSet;
import java.util.function.BiConsumer;
import javax.annotation.processing.FilerException;
import javax.annotation.processing.ProcessingEnvironment;
import javax.lang.model.element.TypeElement;

/**
 * The pending jobs, stored by type name across rounds. A job with an error is retried in each round
 * and reported only in the last, because reporting an error ends processing, which would hide the
 * errors in sources that depend on types not yet generated.
 */
final class DeferredElements {
  private static final int REPORTED_FRAME_COUNT = 5;

  private record Job(String typeName, ProcessingStep step) {}

  private final ProcessingEnvironment environment;
  private final Set<Job> pendingJobs =
      new TreeSet<>(Comparator.comparing(Job::step).thenComparing(Job::typeName));

  /** The jobs whose files could not be written, each with the action that reports the failure. */
  private final Map<Job, BiConsumer<TypeElement, Diagnostics>> writeFailures = new HashMap<>();

  DeferredElements(ProcessingEnvironment environment) {
    this.environment = environment;
  }

  void addType(TypeElement type) {
    if (!CanonicalNameValidator.isNameable(type, environment.getElementUtils())) {
      // Reported in this round, because a later round cannot look the type up by name.
      Diagnostics diagnostics = new Diagnostics(type);
      CanonicalNameValidator.validate(type, environment.getElementUtils(), diagnostics);
      AnnotationTargetValidator.validate(type, diagnostics);
      diagnostics.getErrors().forEach(error -> error.print(environment.getMessager()));
      return;
    }
    for (ProcessingStep step : ProcessingStep.values()) {
      if (step.appliesTo(type)) {
        pendingJobs.add(new Job(type.getQualifiedName().toString(), step));
      }
    }
  }

  /**
   * Runs every job that can complete in this round. No job is deferred unnecessarily, because ecj
   * drops the files of a round that supplied no missing type if a later round supplies one.
   */
  void processRound() {
    PendingGeneratedTypes pendingTypes = collectPendingTypes();
    runPendingJobs(new RoundContext(environment, pendingTypes, false));
    if (!pendingTypes.hasWrittenAwaitedType()) {
      runPendingJobs(new RoundContext(environment, pendingTypes, true));
    }
  }

  /** Reports the errors of the jobs that are still pending. */
  void reportErrors(boolean errorRaised) {
    RoundContext context = new RoundContext(environment, collectPendingTypes(), false);
    Set<CompileError> errors = new LinkedHashSet<>();

    for (Job job : pendingJobs) {
      TypeElement type = context.getType(job.typeName());
      Diagnostics diagnostics = new Diagnostics(type);
      runStep(job.step(), type, context, diagnostics);
      writeFailures.getOrDefault(job, (_, _) -> {}).accept(type, diagnostics);
      errors.addAll(diagnostics.getErrors());
    }
    for (CompileError error : errors) {
      // After another processor's error, a missing type may be one that it would have generated.
      if (!errorRaised || error.code() != ErrorCode.UNRESOLVED_TYPE) {
        error.print(environment.getMessager());
      }
    }
  }

  private void runPendingJobs(RoundContext context) {
    for (Job job : List.copyOf(pendingJobs)) {
      if (!writeFailures.containsKey(job)) {
        TypeElement type = context.getType(job.typeName());
        Diagnostics diagnostics = new Diagnostics(type);
        for (TypeSpec generated : runStep(job.step(), type, context, diagnostics)) {
          writeType(job, type, generated, context.getPendingTypes());
        }
        if (diagnostics.canGenerate() && !writeFailures.containsKey(job)) {
          pendingJobs.remove(job);
        }
      }
    }
  }

  /** Converts an unexpected exception to an error on {@code type}, so the other jobs still run. */
  private static List<TypeSpec> runStep(
      ProcessingStep step, TypeElement type, RoundContext context, Diagnostics diagnostics) {
    try {
      return step.run(type, context, diagnostics);
    } catch (RuntimeException | AssertionError | StackOverflowError failure) {
      diagnostics.addError(
          ErrorCode.INTERNAL_ERROR,
          type,
          "The processor failed on %s with %s at %s. Fix any other errors in this declaration; if"
              + " this one remains, report it as a bug in Colonnade.",
          type,
          failure,
          Arrays.stream(failure.getStackTrace()).limit(REPORTED_FRAME_COUNT).toList());
      return List.of();
    }
  }

  private void writeType(
      Job job, TypeElement type, TypeSpec generated, PendingGeneratedTypes pendingTypes) {
    try {
      SourceFiles.write(type, generated, environment.getFiler());
      pendingTypes.recordWritten(
          ClassName.get(ClassName.get(type).packageName(), generated.name()));
    } catch (FilerException nameConflict) {
      writeFailures.put(
          job,
          (source, diagnostics) ->
              diagnostics.addError(
                  ErrorCode.NAME_TAKEN,
                  source,
                  "%s generates %s, but its package already has a type of that name. Rename one of"
                      + " them; if that type is an old generated file, delete it.",
                  source,
                  generated.name()));
    } catch (IOException | RuntimeException failure) {
      writeFailures.put(
          job,
          (source, diagnostics) ->
              diagnostics.addError(
                  ErrorCode.WRITE_FAILED,
                  source,
                  "Could not write %s: %s. Check the output directory for generated sources.",
                  generated.name(),
                  failure));
    }
  }

  private PendingGeneratedTypes collectPendingTypes() {
    List<TypeElement> types =
        pendingJobs.stream()
            .map(Job::typeName)
            .distinct()
            .map(environment.getElementUtils()::getTypeElement)
            .toList();
    return new PendingGeneratedTypes(types);
  }
}
