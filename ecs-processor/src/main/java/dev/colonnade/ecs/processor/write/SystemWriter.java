package dev.colonnade.ecs.processor.write;

import com.palantir.javapoet.ClassName;
import com.palantir.javapoet.CodeBlock;
import com.palantir.javapoet.FieldSpec;
import com.palantir.javapoet.MethodSpec;
import com.palantir.javapoet.NameAllocator;
import com.palantir.javapoet.TypeName;
import com.palantir.javapoet.TypeSpec;
import dev.colonnade.ecs.processor.model.ApiTypes;
import dev.colonnade.ecs.processor.model.CallbackMethod;
import dev.colonnade.ecs.processor.model.EcsAnnotation;
import dev.colonnade.ecs.processor.model.Identifiers;
import dev.colonnade.ecs.processor.model.InjectedBinding;
import dev.colonnade.ecs.processor.model.Mirrors;
import dev.colonnade.ecs.processor.model.OrderConstraint;
import dev.colonnade.ecs.processor.model.QuerySignature;
import dev.colonnade.ecs.processor.model.StateTypes;
import dev.colonnade.ecs.processor.model.SystemModel;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import javax.lang.model.element.Element;
import javax.lang.model.element.Modifier;

/**
 * Writes a system's registration and its own loop, with the cursors as locals that the JIT can
 * eliminate.
 */
final class SystemWriter {
  private SystemWriter() {}

  static Registration write(SystemModel system, NameAllocator methodNames) {
    CallbackMethod callback = system.callback();
    NameAllocator names = InvocationWriter.createNameAllocator();
    InvocationWriter invocation = new InvocationWriter(callback, names);
    Optional<InvocationWriter> condition =
        system.condition().map(each -> new InvocationWriter(each, names));
    MethodSpec.Builder entry =
        Registration.createEntryMethod(callback, methodNames)
            .addCode(invocation.generateRegistrationLocals());
    CodeBlock.Builder chain = generateSchedule(system);
    generateInStateCall(callback.method()).ifPresent(call -> chain.add("\n$L", call));
    invocation.streamRequiredStates().forEach(type -> chain.add("\n.inState($T.class)", type));
    invocation.streamEventReaders().forEach(reader -> chain.add("\n.reads($N)", reader));
    condition.ifPresent(each -> entry.addCode(each.generateRegistrationLocals()));
    CodeBlock conditions =
        Stream.concat(
                condition.map(InvocationWriter::generateCondition).stream(),
                invocation.streamPreconditions())
            .collect(CodeBlock.joining(" && "));
    if (!conditions.isEmpty()) {
      chain.add("\n.runIf(() -> $L)", conditions);
    }
    if (system.findBatch().isEmpty() && !callback.signature().isPerEntity()) {
      chain.add("\n.run(() -> $L)", invocation.generateDirectCall());
      return new Registration(entry.addStatement(chain.build()).build(), Optional.empty());
    }
    // The name ends in $ so that it hides none of the user's types.
    String loopName = methodNames.newName(Identifiers.capitalize(callback.getName()) + "Loop$");
    List<FieldSpec> captured = invocation.createCapturedFields();
    CodeBlock terms =
        system
            .findBatch()
            .map(batch ->
                TermsWriter.writeWithSystemFilters(batch.sourceType(), callback.signature()))
            .orElseGet(() -> TermsWriter.write(callback.signature()));
    entry.addStatement(
        "$T.of(world).addSystem($L,\n$L,\n$L,$W$L)",
        SpiTypes.BACKEND,
        chain.build(),
        terms,
        system.findBatch().isPresent(),
        CodeBlock.of(
            "new $N($L)",
            loopName,
            CodeBlocks.joinWithCommas(
                captured.stream()
                    .map(field ->
                        CodeBlock.of(
                            "$N", field.name().equals("handle") ? "module" : field.name())))));
    CodeBlock loop =
        system
            .findBatch()
            .map(
                batch -> BatchWriter.generateLoop(batch.type(), invocation.generateRowCall("null")))
            .orElseGet(() -> generateRowLoop(system, invocation));
    TypeSpec.Builder type =
        TypeSpec.classBuilder(loopName)
            .addModifiers(Modifier.PRIVATE, Modifier.STATIC, Modifier.FINAL)
            .superclass(SpiTypes.LOOP_BODY);
    invocation.addModuleField(type);
    SpecBuilders.addFieldsAndConstructor(type, Modifier.PRIVATE, captured.toArray(FieldSpec[]::new))
        .addMethod(
            SpecBuilders.createOverride("run", TypeName.VOID)
                .addParameter(SpiTypes.LOOP, "loop")
                .addCode(invocation.generatePerRunLocals())
                .addCode(loop)
                .build());
    return new Registration(entry.build(), Optional.empty(), Optional.of(type.build()));
  }

  /** The call for the {@code @InState} of a system or a module, if it has one. */
  static Optional<CodeBlock> generateInStateCall(Element element) {
    return EcsAnnotation.IN_STATE
        .findUsage(element)
        .map(usage ->
            CodeBlock.of(
                ".inState($L)",
                CodeBlocks.joinWithCommas(
                    StateTypes.getNamedTypes(usage).stream()
                        .map(type -> CodeBlock.of("$T.class", ClassName.get(type))))));
  }

  private static CodeBlock.Builder generateSchedule(SystemModel system) {
    CodeBlock.Builder chain =
        CodeBlock.builder()
            .add("world.system($L)", CodeBlocks.createStringLiteral(system.callback().getName()))
            .add("\n.phase($L)", CodeBlocks.createStringLiteral(system.getPhase()));
    for (OrderConstraint constraint : system.orderConstraints()) {
      List<CodeBlock> arguments = new ArrayList<>();
      if (!constraint.wholeModule()) {
        arguments.add(CodeBlocks.createStringLiteral(constraint.systemName()));
      }
      if (constraint.wholeModule()
          || !constraint.module().equals(Mirrors.getOwnerType(system.callback().method()))) {
        arguments.add(CodeBlock.of("$T.class", ClassName.get(constraint.module())));
      }
      chain.add(
          "\n.$L($L)",
          constraint.isAfter() ? "after" : "before",
          CodeBlocks.joinWithCommas(arguments.stream()));
    }
    if (system.getIntervalSeconds() > 0) {
      chain.add("\n.every($Lf)", system.getIntervalSeconds());
    }
    return chain.add(system.isParallel() ? "\n.parallel()" : "");
  }

  private static CodeBlock generateRowLoop(SystemModel system, InvocationWriter invocation) {
    QuerySignature signature = system.callback().signature();
    RowLoop tableForm = system.isParallel() ? RowLoop.RANGES : RowLoop.WHOLE_TABLES;
    if (RowLoop.selectsRows(signature)) {
      return generateRowLoop(system, invocation, RowLoop.SELECTED);
    } else if (!RowLoop.hasSlots(signature)) {
      return generateRowLoop(system, invocation, tableForm);
    }
    return CodeBlock.builder()
        .beginControlFlow("if (loop.isSelected())")
        .add(generateRowLoop(system, invocation, RowLoop.SELECTED))
        .nextControlFlow("else")
        .add(generateRowLoop(system, invocation, tableForm))
        .endControlFlow()
        .build();
  }

  private static CodeBlock generateRowLoop(
      SystemModel system, InvocationWriter invocation, RowLoop form) {
    QuerySignature signature = system.callback().signature();
    boolean cachesEntities =
        !system.isParallel() && !signature.getInjectedBindings(InjectedBinding.Role.SELF).isEmpty();
    String self = cachesEntities ? "handles$[keys$[row]]" : "loop.claimEntity(row)";
    if (form == RowLoop.SELECTED && cachesEntities) { // A selection may be a small part of a table.
      cachesEntities = false;
      self = "rows.getEntity(row)";
    }
    return invocation.wrapWithCursors(
        "loop",
        form.write(
            signature,
            invocation.cursors,
            cachesEntities
                ? CodeBlock.of(
                    "$T[] handles$$ = rows.cacheEntities();\nint[] keys$$ = rows.getKeys();\n",
                    ApiTypes.ENTITY)
                : CodeBlock.of(""),
            invocation.generateRowCall(self)));
  }
}
