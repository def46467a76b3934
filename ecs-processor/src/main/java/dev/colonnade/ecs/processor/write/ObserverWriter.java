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
import dev.colonnade.ecs.processor.model.StateTypes;
import java.util.List;
import java.util.Optional;
import javax.lang.model.element.Modifier;
import javax.lang.model.element.TypeElement;

/** Writes the registration and the body of an observer or a hook. */
public final class ObserverWriter {
  private ObserverWriter() {}

  /** The class that registers a component's hooks. */
  public static TypeSpec writeHooks(TypeElement component, List<CallbackMethod> hooks) {
    TypeSpec.Builder type =
        SpecBuilders.createTopLevelClass(
                GeneratedType.HOOKS, component, "Registers the hooks of {@link $T}.")
            .addMethod(SpecBuilders.createConstructor(Modifier.PRIVATE).build());
    NameAllocator methodNames = new NameAllocator();
    List<Registration> registrations =
        hooks.stream().map(hook -> write(hook, methodNames)).toList();
    MethodSpec.Builder register =
        SpecBuilders.createMethod("register", TypeName.VOID, Modifier.STATIC)
            .addParameter(ApiTypes.WORLD, "world");
    registrations.forEach(each -> register.addStatement("$N(world)", each.entry()));
    type.addMethod(register.build());
    registrations.forEach(each -> each.addTo(type));
    return type.build();
  }

  static Registration write(CallbackMethod callback, NameAllocator methodNames) {
    TypeElement owner = Mirrors.getOwnerType(callback.method());
    boolean isHook = EcsAnnotation.isComponent(owner);
    InvocationWriter invocation =
        new InvocationWriter(callback, InvocationWriter.createNameAllocator());
    String bodyName = Registration.allocateBodyName(callback, methodNames);
    CodeBlock start =
        CodeBlock.of(
            "$T.of(world).$L$L, ",
            SpiTypes.BACKEND,
            isHook
                ? CodeBlock.of(
                    "addHook($L, ",
                    CodeBlocks.createStringLiteral(owner.getQualifiedName().toString()))
                : "addObserver(",
            CodeBlocks.createStringLiteral(callback.getName()));
    List<TypeElement> implied =
        isHook && callback.getKind() == EcsAnnotation.ON_EVENT ? List.of(owner) : List.of();
    MethodSpec entry =
        Registration.createEntryMethod(callback, methodNames)
            .addCode(invocation.generateRegistrationLocals())
            .addStatement(
                "$L$L,\n$L,\n$L)",
                start,
                generateSignal(callback),
                TermsWriter.writeForCallback(callback.signature(), implied),
                invocation.generateObserverLambda(bodyName))
            .build();
    CodeBlock.Builder code = CodeBlock.builder();
    for (TermCursor cursor : invocation.cursors) {
      code.add(
          cursor.generateMove(
              CodeBlock.of("context.getColumns($L)", cursor.index()),
              "context.getRow(" + cursor.index() + ")"));
    }
    code.add(invocation.generateRowCall("context.getEntity()"));
    MethodSpec body =
        invocation
            .createObserverBody(bodyName)
            .addCode(invocation.wrapWithCursors("context", code.build()))
            .build();
    return new Registration(entry, Optional.of(body));
  }

  private static CodeBlock generateSignal(CallbackMethod callback) {
    if (callback.getKind() == EcsAnnotation.ON_EVENT) {
      TypeName event =
          callback.signature().getInjectedBindings(InjectedBinding.Role.EVENT).get(0).type();
      return CodeBlock.of("$T.forEvent($T.class)", SpiTypes.SIGNAL, CodeBlocks.eraseType(event));
    }
    if (callback.isMatchObserver()) {
      return CodeBlock.of(
          "$1T.forMatch($1T.Kind.$2L)",
          SpiTypes.SIGNAL,
          callback.getKind() == EcsAnnotation.ON_MATCH ? "MATCH" : "UNMATCH");
    }
    if (EcsAnnotation.STATE_CALLBACKS.contains(callback.getKind())) {
      return CodeBlock.of(
          "$1T.forState($1T.Kind.$2L, $3T.class)",
          SpiTypes.SIGNAL,
          callback.getKind() == EcsAnnotation.ON_ENTER ? "ENTER" : "EXIT",
          ClassName.get(StateTypes.getNamedTypes(callback.annotation()).getFirst()));
    }
    String kind =
        switch (callback.getKind()) {
          case ON_ADD -> "ADD";
          case ON_REMOVE -> "REMOVE";
          default ->
              callback.signature().getInjectedBindings(InjectedBinding.Role.OLD).isEmpty()
                  ? "SET"
                  : "REPLACE";
        };
    return CodeBlock.of(
        "$1T.forComponent($1T.Kind.$2L, $3L)",
        SpiTypes.SIGNAL,
        kind,
        CodeBlocks.referenceInstance(callback.observed().orElseThrow()));
  }
}
