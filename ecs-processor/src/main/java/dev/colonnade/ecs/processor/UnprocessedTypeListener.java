package dev.colonnade.ecs.processor;

import com.sun.source.tree.ClassTree;
import com.sun.source.util.JavacTask;
import com.sun.source.util.TaskEvent;
import com.sun.source.util.TaskListener;
import com.sun.source.util.TreePath;
import com.sun.source.util.TreePathScanner;
import com.sun.source.util.Trees;
import dev.colonnade.ecs.processor.diagnostic.Diagnostics;
import dev.colonnade.ecs.processor.diagnostic.ErrorCode;
import dev.colonnade.ecs.processor.model.GeneratedType;
import dev.colonnade.ecs.processor.validate.CanonicalNameValidator;
import java.util.stream.Stream;
import javax.lang.model.element.TypeElement;
import javax.lang.model.util.ElementFilter;
import javax.tools.Diagnostic;
import org.jspecify.annotations.Nullable;

/** Reports annotated types for which no code was generated, with the cause. */
final class UnprocessedTypeListener implements TaskListener {
  private static final String SOURCE_LAUNCHER_PACKAGE = "com.sun.tools.javac.launcher.";

  private final JavacTask task;
  private boolean processingStarted;
  private boolean processorOffReported;

  UnprocessedTypeListener(JavacTask task) {
    this.task = task;
  }

  @Override
  public void started(TaskEvent event) {
    processingStarted |= event.getKind() == TaskEvent.Kind.ANNOTATION_PROCESSING;
  }

  @Override
  public void finished(TaskEvent event) {
    if (event.getKind() == TaskEvent.Kind.ENTER && !processingStarted) {
      TreePath file = new TreePath(event.getCompilationUnit());
      event.getCompilationUnit().getTypeDecls().stream()
          .map(declaration -> Trees.instance(task).getElement(new TreePath(file, declaration)))
          .filter(TypeElement.class::isInstance)
          .flatMap(type -> streamNestedTypes((TypeElement) type))
          .forEach(type -> checkGenerated(type, event));
    } else if (event.getKind() == TaskEvent.Kind.ANALYZE) {
      checkLocalTypes(event);
    }
  }

  private static Stream<TypeElement> streamNestedTypes(TypeElement type) {
    return Stream.concat(
        Stream.of(type),
        ElementFilter.typesIn(type.getEnclosedElements()).stream()
            .flatMap(UnprocessedTypeListener::streamNestedTypes));
  }

  private void checkGenerated(TypeElement type, TaskEvent event) {
    if (!CanonicalNameValidator.isNameable(type, task.getElements())) {
      checkNameable(type, Trees.instance(task).getTree(type), event);
    } else if (!processorOffReported && lacksGeneratedCode(type)) {
      processorOffReported = true;
      printError(
          ErrorCode.PROCESSOR_OFF.getTag()
              + " Nothing was generated for "
              + type.getSimpleName()
              + ", because "
              + describeDisabledProcessing(),
          Trees.instance(task).getTree(type),
          event);
    }
  }

  /** False in a build that generates first and then compiles with {@code -proc:none}. */
  private boolean lacksGeneratedCode(TypeElement type) {
    return GeneratedType.findFirstFor(type)
        .filter(
            first -> task.getElements().getTypeElement(first.getClassName(type).toString()) == null)
        .isPresent();
  }

  private static String describeDisabledProcessing() {
    boolean inSourceLauncher =
        StackWalker.getInstance()
            .walk(frames ->
                frames.anyMatch(frame -> frame.getClassName().startsWith(SOURCE_LAUNCHER_PACKAGE)));
    return inSourceLauncher
        ? "the source launcher (java Main.java) never runs annotation processors. Compile with"
            + " Maven, Gradle or javac, with dev.colonnade:ecs-processor on the processor path,"
            + " then run the compiled class."
        : "annotation processing is off: since JDK 23 javac does not run processors from the class"
            + " path. List dev.colonnade:ecs-processor under annotationProcessorPaths in Maven,"
            + " as annotationProcessor in Gradle, or after --processor-path for javac, and do not"
            + " pass -proc:none.";
  }

  /** Local types have elements only after their top-level class has been analyzed. */
  private void checkLocalTypes(TaskEvent event) {
    Trees trees = Trees.instance(task);
    // There is no class tree for package-info or module-info.
    TreePath topLevelClass =
        event.getTypeElement() == null ? null : trees.getPath(event.getTypeElement());
    if (topLevelClass == null) {
      return;
    }
    new TreePathScanner<@Nullable Void, @Nullable Void>() {
      @Override
      public @Nullable Void visitClass(ClassTree tree, @Nullable Void unused) {
        if (!tree.getModifiers().getAnnotations().isEmpty()
            && trees.getElement(getCurrentPath()) instanceof TypeElement type
            && CanonicalNameValidator.isInLocalScope(type)) {
          checkNameable(type, tree, event);
        }
        return super.visitClass(tree, null);
      }
    }.scan(topLevelClass, null);
  }

  private void checkNameable(TypeElement type, ClassTree tree, TaskEvent event) {
    Diagnostics diagnostics = new Diagnostics(type);
    CanonicalNameValidator.validate(type, task.getElements(), diagnostics);
    diagnostics.getErrors().forEach(error -> printError(error.getText(), tree, event));
  }

  private void printError(String text, ClassTree tree, TaskEvent event) {
    Trees.instance(task)
        .printMessage(Diagnostic.Kind.ERROR, text, tree, event.getCompilationUnit());
  }
}
