package dev.colonnade.ecs.processor.model;

import java.util.List;
import java.util.Optional;
import java.util.function.Function;
import java.util.stream.Stream;
import javax.lang.model.element.TypeElement;

/**
 * A {@code @Module} class.
 *
 * @param constructors each generates one overload of the import functions
 * @param listedTypes the components and saved resources named in the annotation
 * @param condition the method that the class's {@code @RunIf} names
 * @param callbacks observers and import and restore methods, in source order
 * @param registeredTypes every component and saved resource that the module references, without
 *     duplicates
 */
public record ModuleModel(
    TypeElement element,
    AnnotationUsage annotation,
    List<ModuleConstructor> constructors,
    List<TypeElement> listedTypes,
    List<TypeElement> imports,
    Optional<CallbackMethod> condition,
    List<SystemModel> systems,
    List<CallbackMethod> callbacks,
    List<TypeElement> registeredTypes,
    ModuleStateModel state) {

  /** Every system, condition and other callback. */
  public List<CallbackMethod> getAllMethods() {
    return listMethods(condition, systems, callbacks);
  }

  /** As {@link #getAllMethods}, for a model that is not yet constructed. */
  public static List<CallbackMethod> listMethods(
      Optional<CallbackMethod> condition,
      List<SystemModel> systems,
      List<CallbackMethod> callbacks) {
    return Stream.of(
            condition.stream(),
            systems.stream().flatMap(SystemModel::streamMethods),
            callbacks.stream())
        .flatMap(Function.identity())
        .toList();
  }
}
