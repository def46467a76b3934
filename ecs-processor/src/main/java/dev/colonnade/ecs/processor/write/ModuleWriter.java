package dev.colonnade.ecs.processor.write;

import com.palantir.javapoet.ClassName;
import com.palantir.javapoet.CodeBlock;
import com.palantir.javapoet.MethodSpec;
import com.palantir.javapoet.NameAllocator;
import com.palantir.javapoet.TypeName;
import com.palantir.javapoet.TypeSpec;
import dev.colonnade.ecs.processor.model.ApiTypes;
import dev.colonnade.ecs.processor.model.CallbackMethod;
import dev.colonnade.ecs.processor.model.EcsAnnotation;
import dev.colonnade.ecs.processor.model.GeneratedType;
import dev.colonnade.ecs.processor.model.InjectedBinding;
import dev.colonnade.ecs.processor.model.Mirrors;
import dev.colonnade.ecs.processor.model.ModuleConstructor;
import dev.colonnade.ecs.processor.model.ModuleModel;
import java.util.ArrayList;
import java.util.Iterator;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import javax.lang.model.element.Modifier;
import javax.lang.model.element.TypeElement;
import javax.lang.model.element.VariableElement;

/** Writes a module's import functions. */
public final class ModuleWriter {
  /** Keeps each method under 64 KB, and each class within its 65,535 constants. */
  private static final int PART_SIZE = 200;

  private final ModuleModel module;
  private final ClassName source;
  private final TypeName handle;
  private final NameAllocator methodNames = new NameAllocator();

  /** Prepares to write. */
  public ModuleWriter(ModuleModel module) {
    this.module = module;
    this.source = ClassName.get(module.element());
    this.handle = Registration.getHandleType(module.element());
  }

  /** The generated class. */
  public TypeSpec write() {
    TypeSpec.Builder type =
        SpecBuilders.createTopLevelClass(
                GeneratedType.MODULE, module.element(), "Imports {@link $T} into a world.")
            .addMethod(SpecBuilders.createConstructor(Modifier.PRIVATE).build());
    for (ModuleConstructor constructor : module.constructors()) {
      type.addMethod(
              createImportMethod("importInto", true, constructor)
                  .addJavadoc(
                      "Imports the module. If the world has it, returns its handle and ignores the props.\n")
                  .build())
          .addMethod(
              createImportMethod("importDisabled", false, constructor)
                  .addJavadoc(
                      "As {@code importInto}, with the systems and observers switched off.\n")
                  .build());
    }
    ModuleFactsWriter.addMembers(module, type);
    MethodSpec.Builder register = createRegistrationMethod("register");
    module
        .imports()
        .forEach(each ->
            register.addStatement("$T.importInto(world)", GeneratedType.MODULE.getClassName(each)));
    List<Registration> registrations = createRegistrations();
    if (registrations.size() <= PART_SIZE) {
      addAll(registrations, register, type);
      return type.build();
    }
    for (List<Registration> part : partitionList(registrations)) {
      ClassName name =
          SpecBuilders.getNestedName(
              GeneratedType.MODULE.getClassName(source),
              "Part" + registrations.indexOf(part.get(0)));
      TypeSpec.Builder nested = SpecBuilders.createNestedClass(name, Modifier.PRIVATE);
      addAll(part, createRegistrationMethod("register"), nested);
      type.addType(nested.build());
      register.addStatement("$T.register(world, module)", name);
    }
    return type.addMethod(register.build()).build();
  }

  private MethodSpec.Builder createImportMethod(
      String name, boolean enabled, ModuleConstructor constructor) {
    MethodSpec.Builder function =
        SpecBuilders.createPublicStaticMethod(name, handle)
            .addParameter(ApiTypes.WORLD, "world")
            .varargs(constructor.signature().element().isVarArgs());
    NameAllocator names = CodeBlocks.createNameAllocator("world");
    Iterator<InjectedBinding> supplied = constructor.injected().getInjectedBindings().iterator();
    List<CodeBlock> arguments = new ArrayList<>();
    for (VariableElement parameter : constructor.signature().element().getParameters()) {
      if (ModuleConstructor.isProp(parameter)) {
        String prop = names.newName(Mirrors.getSimpleName(parameter));
        function.addParameter(constructor.signature().parameterTypes().get(arguments.size()), prop);
        arguments.add(CodeBlock.of("$N", prop));
      } else {
        arguments.add(InvocationWriter.generateWorldAccess(supplied.next()));
      }
    }
    return function.addStatement(
        "return $6T.of(world).importModule($1T.class, $2L, $3L,\n() -> new $1T($4L),\n$5N -> register(world, $5N))",
        source,
        enabled,
        CodeBlock.of("$N()", ModuleFactsWriter.METHOD_NAME),
        CodeBlocks.joinWithCommas(arguments.stream()),
        names.newName("module"),
        SpiTypes.BACKEND);
  }

  /** Components, then systems and callbacks in source order, then the import methods. */
  private List<Registration> createRegistrations() {
    List<Registration> all = new ArrayList<>();
    for (List<TypeElement> types : partitionList(module.registeredTypes())) {
      MethodSpec entry =
          createRegistrationMethod("addTypes" + all.size())
              .addStatement("world.register($L)", CodeBlocks.referenceInstances(types))
              .build();
      all.add(new Registration(entry, Optional.empty()));
    }
    SystemWriter.generateInStateCall(module.element())
        .ifPresent(call ->
            all.add(createStatementRegistration("addModuleState", CodeBlock.of("module$L", call))));
    module.condition().ifPresent(condition -> all.add(createCallbackRegistration(condition)));
    module.systems().forEach(system -> all.add(SystemWriter.write(system, methodNames)));
    Map<Boolean, List<CallbackMethod>> callbacksByIsImport =
        module.callbacks().stream()
            .collect(
                Collectors.partitioningBy(
                    callback -> callback.getKind() == EcsAnnotation.ON_IMPORT));
    callbacksByIsImport
        .getOrDefault(false, List.of())
        .forEach(callback -> all.add(createCallbackRegistration(callback)));
    if (module.callbacks().stream().anyMatch(CallbackMethod::isMatchObserver)) {
      all.add(
          createStatementRegistration(
              "activateMatchObservers",
              CodeBlock.of("$T.of(world).activateMatchObservers()", SpiTypes.BACKEND)));
    }
    callbacksByIsImport
        .getOrDefault(true, List.of())
        .forEach(callback -> all.add(createCallbackRegistration(callback)));
    return all;
  }

  private Registration createStatementRegistration(String name, CodeBlock statement) {
    return new Registration(
        createRegistrationMethod(name).addStatement(statement).build(), Optional.empty());
  }

  private Registration createCallbackRegistration(CallbackMethod callback) {
    if (EcsAnnotation.OBSERVERS.contains(callback.getKind())
        || EcsAnnotation.STATE_CALLBACKS.contains(callback.getKind())) {
      return ObserverWriter.write(callback, methodNames);
    }
    InvocationWriter invocation =
        new InvocationWriter(callback, InvocationWriter.createNameAllocator());
    MethodSpec entry =
        Registration.createEntryMethod(callback, methodNames)
            .addCode(invocation.generateRegistrationLocals())
            .addStatement(
                switch (callback.getKind()) {
                  case ON_RESTORE ->
                      CodeBlock.of("world.onRestore(() -> $L)", invocation.generateDirectCall());
                  case RUN_IF ->
                      CodeBlock.of("module.runIf(() -> $L)", invocation.generateCondition());
                  default -> invocation.generateDirectCall();
                })
            .build();
    return new Registration(entry, Optional.empty());
  }

  private MethodSpec.Builder createRegistrationMethod(String name) {
    return SpecBuilders.createPrivateStaticMethod(name, TypeName.VOID)
        .addParameter(ApiTypes.WORLD, "world")
        .addParameter(handle, "module");
  }

  private static void addAll(
      List<Registration> registrations, MethodSpec.Builder register, TypeSpec.Builder type) {
    registrations.forEach(each -> register.addStatement("$N(world, module)", each.entry()));
    type.addMethod(register.build());
    registrations.forEach(each -> each.addTo(type));
  }

  private static <T> List<List<T>> partitionList(List<T> all) {
    return IntStream.iterate(0, from -> from < all.size(), from -> from + PART_SIZE)
        .mapToObj(from -> all.subList(from, Math.min(all.size(), from + PART_SIZE)))
        .toList();
  }
}
