package dev.colonnade.ecs.processor.write;

import com.palantir.javapoet.ClassName;
import com.palantir.javapoet.MethodSpec;
import com.palantir.javapoet.NameAllocator;
import com.palantir.javapoet.ParameterizedTypeName;
import com.palantir.javapoet.TypeName;
import com.palantir.javapoet.TypeSpec;
import dev.colonnade.ecs.processor.model.ApiTypes;
import dev.colonnade.ecs.processor.model.CallbackMethod;
import dev.colonnade.ecs.processor.model.EcsAnnotation;
import dev.colonnade.ecs.processor.model.Identifiers;
import dev.colonnade.ecs.processor.model.Mirrors;
import java.util.Optional;
import javax.lang.model.element.TypeElement;

/**
 * The generated methods of one system, observer or other callback.
 *
 * @param entry registers it
 * @param body moves an observer's cursors to the entity
 * @param loop holds a system's loop
 */
record Registration(MethodSpec entry, Optional<MethodSpec> body, Optional<TypeSpec> loop) {

  Registration(MethodSpec entry, Optional<MethodSpec> body) {
    this(entry, body, Optional.empty());
  }

  /** Starts an entry, which takes {@code world}, and in a module also {@code module}. */
  static MethodSpec.Builder createEntryMethod(CallbackMethod callback, NameAllocator methodNames) {
    TypeElement owner = Mirrors.getOwnerType(callback.method());
    MethodSpec.Builder entry =
        SpecBuilders.createPrivateStaticMethod(
                methodNames.newName("register" + Identifiers.capitalize(callback.getName())),
                TypeName.VOID)
            .addParameter(ApiTypes.WORLD, "world");
    return EcsAnnotation.MODULE.isPresentOn(owner)
        ? entry.addParameter(getHandleType(owner), "module")
        : entry;
  }

  /** A name for the body, which shows in stack traces and profiles. */
  static String allocateBodyName(CallbackMethod callback, NameAllocator methodNames) {
    return methodNames.newName("run" + Identifiers.capitalize(callback.getName()));
  }

  static TypeName getHandleType(TypeElement module) {
    return ParameterizedTypeName.get(SpiTypes.MODULE_HANDLE, ClassName.get(module));
  }

  void addTo(TypeSpec.Builder type) {
    type.addMethod(entry);
    body.ifPresent(type::addMethod);
    loop.ifPresent(type::addType);
  }
}
