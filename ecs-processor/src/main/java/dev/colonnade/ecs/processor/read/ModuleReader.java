package dev.colonnade.ecs.processor.read;

import dev.colonnade.ecs.processor.diagnostic.Diagnostics;
import dev.colonnade.ecs.processor.diagnostic.ErrorCode;
import dev.colonnade.ecs.processor.model.AnnotationUsage;
import dev.colonnade.ecs.processor.model.Binding;
import dev.colonnade.ecs.processor.model.CallbackMethod;
import dev.colonnade.ecs.processor.model.EcsAnnotation;
import dev.colonnade.ecs.processor.model.GeneratedType;
import dev.colonnade.ecs.processor.model.InjectedBinding;
import dev.colonnade.ecs.processor.model.Mirrors;
import dev.colonnade.ecs.processor.model.ModuleConstructor;
import dev.colonnade.ecs.processor.model.ModuleModel;
import dev.colonnade.ecs.processor.model.OrderConstraint;
import dev.colonnade.ecs.processor.model.QuerySignature;
import dev.colonnade.ecs.processor.model.StateTypes;
import dev.colonnade.ecs.processor.model.SystemModel;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;
import java.util.stream.Stream;
import javax.lang.model.element.ExecutableElement;
import javax.lang.model.element.Modifier;
import javax.lang.model.element.TypeElement;

/** Reads a {@code @Module} class. */
public final class ModuleReader {
  private final RoundContext context;
  private final Diagnostics diagnostics;
  private final TypeReader typeReader;
  private final CallbackReader callbackReader;

  /** Creates a reader that records errors in {@code diagnostics}. */
  public ModuleReader(RoundContext context, Diagnostics diagnostics) {
    this.context = context;
    this.diagnostics = diagnostics;
    this.typeReader = new TypeReader(context, diagnostics);
    this.callbackReader = new CallbackReader(context, diagnostics);
  }

  /** The module's model, or empty if {@code element} is not a valid kind of declaration. */
  public Optional<ModuleModel> read(TypeElement element) {
    if (!DeclarationChecks.checkSingleKindAndNonGeneric(
        element, EcsAnnotation.MODULE, diagnostics)) {
      return Optional.empty();
    }
    typeReader.checkResolved(element.getSuperclass(), element);
    AnnotationUsage annotation = EcsAnnotation.MODULE.findUsage(element).orElseThrow();
    List<SystemModel> systems = new ArrayList<>();
    List<CallbackMethod> callbacks = new ArrayList<>();
    for (CallbackMethod callback : callbackReader.readAll(element, EcsAnnotation.CALLBACKS)) {
      if (callback.getKind() == EcsAnnotation.RUN) {
        systems.add(readSystem(callback));
      } else {
        callbacks.add(callback);
      }
    }
    List<ModuleConstructor> constructors =
        Mirrors.getConstructors(element).stream()
            .filter(each -> !each.getModifiers().contains(Modifier.PRIVATE))
            .map(this::readConstructor)
            .toList();
    List<TypeElement> listedTypes = readListedTypes(annotation);
    Optional<CallbackMethod> condition =
        EcsAnnotation.RUN_IF.findUsage(element).flatMap(this::readCondition);
    EcsAnnotation.IN_STATE.findUsage(element).ifPresent(typeReader::checkStateTypes);
    List<CallbackMethod> allMethods = ModuleModel.listMethods(condition, systems, callbacks);
    allMethods.forEach(
        callback -> StateTypes.findGuarantees(callback).forEach(typeReader::checkStateTypes));
    List<TypeElement> states =
        allMethods.stream().flatMap(ModuleReader::streamStates).distinct().toList();
    states.forEach(state -> typeReader.requireGenerated(GeneratedType.TYPE, state, element));
    String packageName = diagnostics.getPackageName();
    List<TypeElement> registered =
        Stream.of(
                listedTypes.stream(),
                states.stream(),
                constructors.stream()
                    .map(ModuleConstructor::injected)
                    .flatMap(this::streamReferencedTypes),
                allMethods.stream().flatMap(this::streamReferencedTypes))
            .flatMap(Function.identity())
            .distinct()
            .filter(type ->
                GeneratedType.TYPE.isGeneratedFor(type) && Mirrors.isVisible(type, packageName))
            .toList();
    List<TypeElement> imports = readModules(annotation, "imports");
    return Optional.of(
        new ModuleModel(
            element,
            annotation,
            constructors,
            listedTypes,
            imports,
            condition,
            systems,
            callbacks,
            registered,
            new ModuleStateReader(context, diagnostics, element).read(constructors, allMethods)));
  }

  private static Stream<TypeElement> streamStates(CallbackMethod callback) {
    return Stream.concat(
            StateTypes.findGuarantees(callback).stream()
                .flatMap(usage -> StateTypes.getNamedTypes(usage).stream()),
            callback.signature().getInjectedBindings(InjectedBinding.Role.STATE).stream()
                .map(InjectedBinding::sourceType))
        .flatMap(type -> StateTypes.findStateInterfaces(type).stream());
  }

  private Stream<TypeElement> streamReferencedTypes(CallbackMethod callback) {
    return Stream.concat(callback.observed().stream(), streamReferencedTypes(callback.signature()));
  }

  private Stream<TypeElement> streamReferencedTypes(QuerySignature signature) {
    Stream<TypeElement> injected =
        signature.getInjectedBindings().stream()
            .flatMap(binding ->
                switch (binding.role()) {
                  case QUERY, SINGLE, BATCH ->
                      context.getQuerySignature(binding.sourceType()).streamComponentTypes();
                  case LOOKUP, RESOURCE -> Stream.of(binding.sourceType());
                  default -> Stream.empty();
                });
    return Stream.concat(signature.streamComponentTypes(), injected);
  }

  private ModuleConstructor readConstructor(ExecutableElement constructor) {
    BindingReader reader = new BindingReader(context, diagnostics);
    List<Optional<Binding>> injected =
        constructor.getParameters().stream()
            .filter(parameter -> !ModuleConstructor.isProp(parameter))
            .map(parameter -> reader.read(parameter, parameter.asType()))
            .toList();
    return new ModuleConstructor(
        typeReader.readConstructorSignature(constructor),
        reader.readSignature(constructor, injected));
  }

  private SystemModel readSystem(CallbackMethod callback) {
    for (EcsAnnotation annotationType : List.of(EcsAnnotation.AFTER, EcsAnnotation.BEFORE)) {
      for (AnnotationUsage usage : annotationType.findUsages(callback.method())) {
        readModules(usage, "module");
        if (usage.getValues("value").isEmpty() && usage.getValues("module").isEmpty()) {
          diagnostics.addError(
              ErrorCode.UNKNOWN_SYSTEM,
              usage,
              "%s names no system and no module. Name a system, or write module = Other.class for"
                  + " all systems of that module.",
              annotationType);
        }
      }
    }
    return new SystemModel(
        callback,
        OrderConstraint.readAll(callback.method()),
        EcsAnnotation.RUN_IF.findUsage(callback.method()).flatMap(this::readCondition));
  }

  private Optional<CallbackMethod> readCondition(AnnotationUsage runIf) {
    String name = runIf.findString("value").orElse("");
    TypeElement module = Mirrors.getOwnerType(runIf.element());
    List<ExecutableElement> matchingMethods =
        Mirrors.getMethods(module).stream()
            .filter(each -> Mirrors.getSimpleName(each).equals(name))
            .toList();
    if (matchingMethods.size() != 1) {
      diagnostics.addError(
          ErrorCode.BAD_CONDITION,
          runIf,
          "@RunIf names one method of its module, but %s declares %s named \"%s\". Declare exactly"
              + " one, returning boolean.",
          module,
          matchingMethods.isEmpty() ? "none" : "several",
          name);
      return Optional.empty();
    }
    return Optional.of(callbackReader.read(matchingMethods.getFirst(), runIf));
  }

  private List<TypeElement> readListedTypes(AnnotationUsage annotation) {
    List<TypeElement> listedTypes = new ArrayList<>();
    for (TypeElement type : typeReader.readClasses(annotation, "components")) {
      if (GeneratedType.TYPE.isGeneratedFor(type)) {
        typeReader.requireGenerated(GeneratedType.TYPE, type, annotation.element());
        listedTypes.add(type);
      } else {
        diagnostics.addError(
            ErrorCode.NOT_A_COMPONENT,
            annotation,
            "@Module lists %s, which is not a component. List records that are marked @Component,"
                + " @Relation, @Saved or @Replicated.",
            type);
      }
    }
    return listedTypes;
  }

  private List<TypeElement> readModules(AnnotationUsage usage, String member) {
    List<TypeElement> modules = new ArrayList<>();
    for (TypeElement type : typeReader.readClasses(usage, member)) {
      if (EcsAnnotation.MODULE.isPresentOn(type)) {
        typeReader.requireGenerated(GeneratedType.MODULE, type, usage.element());
        modules.add(type);
      } else {
        diagnostics.addError(
            ErrorCode.NOT_A_MODULE,
            usage,
            "%s names %s, which is not a module. Name a class that is marked @Module.",
            usage.kind(),
            type);
      }
    }
    return modules;
  }
}
