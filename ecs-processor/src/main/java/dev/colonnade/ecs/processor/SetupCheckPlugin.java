package dev.colonnade.ecs.processor;

import com.google.auto.service.AutoService;
import com.sun.source.util.JavacTask;
import com.sun.source.util.Plugin;

/**
 * Reports the annotated types that javac does not pass to the processor: all of them if annotation
 * processing is off, and local ones always. Since JDK 23 javac runs no processor from the class
 * path, but it still starts plug-ins from there.
 */
@AutoService(Plugin.class)
public final class SetupCheckPlugin implements Plugin {
  /** Called by the compiler. */
  public SetupCheckPlugin() {}

  @Override
  public String getName() {
    return "ColonnadeSetUpCheck";
  }

  @Override
  public boolean autoStart() {
    return true;
  }

  @Override
  public void init(JavacTask task, String... arguments) {
    task.addTaskListener(new UnprocessedTypeListener(task));
  }
}
