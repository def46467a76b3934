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
import dev.colonnade.ecs.processor.model.GeneratedType;
import dev.colonnade.ecs.processor.model.InjectedBinding;
import dev.colonnade.ecs.processor.model.Mirrors;
import dev.colonnade.ecs.processor.model.StateTypes;
import dev.colonnade.ecs.processor.model.Term;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.function.Function;
import java.util.stream.Stream;
import javax.lang.model.element.Modifier;

/**
 * Writes a call of a user's method, and what its arguments need. Generated code has the variable
 * {@code world} while registering, and in a module also {@code module}, its handle.
 */
final class InvocationWriter {
  /** Choosing between a cursor and null defeats escape analysis, so this many get a branch each. */
  private static final int MAX_BRANCHED_TERMS = 2;

  private final CallbackMethod callback;
  private final Map<InjectedBinding, String> variables = new LinkedHashMap<>();
  final List<TermCursor> cursors;

  InvocationWriter(CallbackMethod callback, NameAllocator names) {
    this.callback = callback;
    CodeBlocks.reservePackageNames(callback.signature(), names);
    for (InjectedBinding binding : callback.signature().getInjectedBindings()) {
      switch (binding.role()) {
        case TIME, WORLD, RESOURCE, QUERY, SINGLE, LOOKUP, STATE, EVENT_WRITER, EVENT_READER ->
            variables.put(
                binding,
                binding.role() == InjectedBinding.Role.WORLD
                    ? "world"
                    : names.newName(Mirrors.getSimpleName(binding.element())));
        default -> {}
      }
    }
    this.cursors = TermCursor.createAll(callback.signature(), names);
  }

  /** Allocates names that differ from every fixed variable of a registration or a body. */
  static NameAllocator createNameAllocator() {
    NameAllocator names =
        CodeBlocks.createNameAllocator("world", "module", "handle", "context", "payload", "batch");
    RowLoop.VARIABLES.forEach(names::newName);
    return names;
  }

  /** Declares the values that are fetched once, while registering. */
  CodeBlock generateRegistrationLocals() {
    CodeBlock.Builder code = CodeBlock.builder();
    variables.forEach((binding, name) -> {
      switch (binding.role()) {
        case TIME, QUERY, LOOKUP, EVENT_WRITER, EVENT_READER ->
            code.addStatement("$T $N = $L", binding.type(), name, generateWorldAccess(binding));
        case SINGLE ->
            code.addStatement(
                "$1T $2N = $1T.of(world)",
                GeneratedType.QUERY.getClassName(binding.sourceType()),
                name);
        default -> {}
      }
    });
    return code.build();
  }

  /**
   * Gets the world, its clock, a resource, a state, a query, a lookup or an event access from
   * {@code world}.
   */
  static CodeBlock generateWorldAccess(InjectedBinding binding) {
    return switch (binding.role()) {
      case QUERY -> CodeBlock.of("$T.create(world)", binding.type());
      case LOOKUP -> CodeBlock.of("$T.of(world)", binding.type());
      case EVENT_WRITER ->
          CodeBlock.of("world.eventWriter($T.class)", ClassName.get(binding.sourceType()));
      case EVENT_READER ->
          CodeBlock.of("world.eventReader($T.class)", ClassName.get(binding.sourceType()));
      case STATE ->
          binding.isOptional()
              ? CodeBlock.of("world.state($T.class)", binding.type())
              : CodeBlock.of(
                  "$T.of(world).requireState($T.class)", SpiTypes.BACKEND, binding.type());
      default ->
          binding.isOptional()
              ? CodeBlock.of("world.findResource($T.class)", ClassName.get(binding.sourceType()))
              : ConstructorCalls.generateResourceAccess(binding.type());
    };
  }

  /** The conditions under which every row and state that the method cannot do without exists. */
  Stream<CodeBlock> streamPreconditions() {
    Stream<CodeBlock> rows =
        callback.signature().getInjectedBindings(InjectedBinding.Role.SINGLE).stream()
            .filter(single -> !single.isOptional())
            .map(single -> CodeBlock.of("!$N.isEmpty()", getVariableName(single)));
    // A system gets inState calls instead.
    return callback.getKind() == EcsAnnotation.RUN
        ? rows
        : Stream.concat(
            rows,
            streamRequiredStates()
                .map(type -> CodeBlock.of("world.state($T.class) != null", type)));
  }

  /** The types of the state parameters that may have no value, and are not {@code @Maybe}. */
  Stream<TypeName> streamRequiredStates() {
    return callback.signature().getInjectedBindings(InjectedBinding.Role.STATE).stream()
        .filter(
            state -> !state.isOptional() && !StateTypes.isGuaranteed(state.sourceType(), callback))
        .map(InjectedBinding::type);
  }

  /** The variables of the {@code EventReader} parameters. */
  Stream<String> streamEventReaders() {
    return callback.signature().getInjectedBindings(InjectedBinding.Role.EVENT_READER).stream()
        .map(this::getVariableName);
  }

  /** The expression that evaluates a {@code @RunIf} method. */
  CodeBlock generateCondition() {
    return Stream.concat(streamPreconditions(), Stream.of(generateDirectCall()))
        .collect(CodeBlock.joining(" && "));
  }

  /** A direct call, for a method without a row. */
  CodeBlock generateDirectCall() {
    return generateCall(
        "module.instance()",
        callback.signature().getInjectedBindings().stream().map(this::generateValueAccess));
  }

  /** Starts the method that holds an observer's body. It takes the per-run values. */
  MethodSpec.Builder createObserverBody(String name) {
    MethodSpec.Builder body = SpecBuilders.createPrivateStaticMethod(name, TypeName.VOID);
    if (!callback.isStatic()) {
      body.addParameter(getOwnerName(), "module");
    }
    body.addParameter(SpiTypes.CALLBACK_CONTEXT, "context").addParameter(Object.class, "payload");
    streamPerRunBindings()
        .forEach(binding -> body.addParameter(binding.type(), getVariableName(binding)));
    return body;
  }

  /** The lambda that fetches the per-run values and enters an observer's body. */
  CodeBlock generateObserverLambda(String name) {
    Stream<CodeBlock> leading =
        Stream.of(
            CodeBlock.of(
                callback.isStatic() ? "context, payload" : "module.instance(), context, payload"));
    CodeBlock entry =
        CodeBlock.of(
            "$N($L)",
            name,
            CodeBlocks.joinWithCommas(
                Stream.concat(leading, streamPerRunBindings().map(this::generateValueAccess))));
    CodeBlock guard = streamPreconditions().collect(CodeBlock.joining(" && "));
    return guard.isEmpty()
        ? CodeBlock.of("(context, payload) -> $L", entry)
        : CodeBlock.of("(context, payload) -> { if ($L) { $L; } }", guard, entry);
  }

  /**
   * What a system's loop keeps from its registration: the world, the module's handle and prepared
   * values.
   */
  List<FieldSpec> createCapturedFields() {
    List<FieldSpec> fields = new ArrayList<>();
    fields.add(SpecBuilders.createPrivateFinalField(ApiTypes.WORLD, "world"));
    fields.add(
        SpecBuilders.createPrivateFinalField(
            Registration.getHandleType(Mirrors.getOwnerType(callback.method())), "handle"));
    variables.forEach((binding, name) -> {
      switch (binding.role()) {
        case TIME, QUERY, LOOKUP, EVENT_WRITER, EVENT_READER ->
            fields.add(SpecBuilders.createPrivateFinalField(binding.type(), name));
        case SINGLE ->
            fields.add(
                SpecBuilders.createPrivateFinalField(
                    GeneratedType.QUERY.getClassName(binding.sourceType()), name));
        default -> {}
      }
    });
    return fields;
  }

  /**
   * Has a system's loop hold the module itself, which saves each run two loads from cold memory.
   */
  void addModuleField(TypeSpec.Builder loop) {
    if (!callback.isStatic()) {
      loop.addField(getOwnerName(), "module", Modifier.PRIVATE)
          .addMethod(
              SpecBuilders.createOverride("reloadModule", TypeName.VOID)
                  .addStatement("module = handle.instance()")
                  .build());
    }
  }

  /** Declares the per-run values, from the fields of {@link #createCapturedFields}. */
  CodeBlock generatePerRunLocals() {
    CodeBlock.Builder code = CodeBlock.builder();
    if (!callback.isStatic()) {
      code.addStatement("$T module = this.module", getOwnerName());
    }
    streamPerRunBindings()
        .filter(binding -> binding.role() != InjectedBinding.Role.WORLD)
        .forEach(binding ->
            code.addStatement(
                "$T $N = $L",
                binding.type(),
                getVariableName(binding),
                generateValueAccess(binding, "this.")));
    return code.build();
  }

  /** The call inside a body, where {@code self} is the row's entity. */
  CodeBlock generateRowCall(String self) {
    List<TermCursor> optional =
        cursors.stream()
            .filter(each -> each.term().isOptional() && each.term().access() != Term.Access.COPY)
            .toList();
    return generateOptionalBranches(
        optional.size() > MAX_BRANCHED_TERMS ? List.of() : optional, Map.of(), self);
  }

  /** Creates the cursors, runs the code, and closes them however it ends. */
  CodeBlock wrapWithCursors(String source, CodeBlock code) {
    if (cursors.isEmpty()) {
      return code;
    }
    CodeBlock.Builder block = TermCursor.generateGuardDeclaration(source).toBuilder();
    for (TermCursor cursor : cursors) {
      block.add(cursor.generateDeclaration(source, callback.signature(), "null"));
      if (cursor.term().isOptional()) {
        block.addStatement("boolean $N", cursor.presence());
      }
    }
    CodeBlock close =
        cursors.stream()
            .map(cursor -> CursorWriter.generateClose(cursor.variable()))
            .collect(CodeBlock.joining(""));
    return block.add(CodeBlocks.wrapWithFinally(code, close)).build();
  }

  private CodeBlock generateOptionalBranches(
      List<TermCursor> undecided, Map<Term, CodeBlock> decided, String self) {
    if (undecided.isEmpty()) {
      Stream<CodeBlock> arguments =
          callback.signature().bindings().stream()
              .map(binding ->
                  binding instanceof Term term
                      ? decided.getOrDefault(
                          term, TermCursor.getForTerm(term, cursors).generateValue())
                      : generateInjectedArgument((InjectedBinding) binding, self));
      return CodeBlock.builder().addStatement(generateCall("module", arguments)).build();
    }
    TermCursor cursor = undecided.get(0);
    Function<CodeBlock, CodeBlock> given =
        value -> {
          Map<Term, CodeBlock> more = new HashMap<>(decided);
          more.put(cursor.term(), value);
          return generateOptionalBranches(undecided.subList(1, undecided.size()), more, self);
        };
    return CodeBlock.builder()
        .beginControlFlow("if ($N)", cursor.presence())
        .add(given.apply(cursor.generatePresentValue()))
        .nextControlFlow("else")
        .add(given.apply(CodeBlock.of("($T) null", cursor.term().getDeclaredType())))
        .endControlFlow()
        .build();
  }

  private CodeBlock generateInjectedArgument(InjectedBinding binding, String self) {
    return switch (binding.role()) {
      case SELF -> CodeBlock.of("$L", self);
      case BATCH -> CodeBlock.of("batch");
      case EVENT -> CodeBlock.of("($T) payload", binding.type());
      case OLD -> CodeBlock.of("($T) payload", binding.type());
      case CAUSE -> CodeBlock.of("context.getRemoveCause()");
      case ADD_CAUSE -> CodeBlock.of("context.getAddCause()");
      case TIME, WORLD, RESOURCE, QUERY, SINGLE, LOOKUP, STATE, EVENT_WRITER, EVENT_READER ->
          CodeBlock.of("$N", getVariableName(binding));
    };
  }

  /** The per-run values, with the world once however often it is asked for. */
  private Stream<InjectedBinding> streamPerRunBindings() {
    Set<String> seen = new HashSet<>();
    return variables.keySet().stream().filter(binding -> seen.add(getVariableName(binding)));
  }

  private CodeBlock generateValueAccess(InjectedBinding binding) {
    return generateValueAccess(binding, "");
  }

  private CodeBlock generateValueAccess(InjectedBinding binding, String holder) {
    String field = holder + getVariableName(binding);
    return switch (binding.role()) {
      case RESOURCE, STATE -> generateWorldAccess(binding);
      case SINGLE ->
          CodeBlock.of(
              EcsAnnotation.MAYBE.isPresentOn(binding.element())
                  ? "$1L.isEmpty() ? null : $1L.single()"
                  : "$1L.single()",
              field);
      default -> CodeBlock.of("$L", field);
    };
  }

  private String getVariableName(InjectedBinding binding) {
    return Objects.requireNonNull(variables.get(binding));
  }

  private CodeBlock generateCall(String instance, Stream<CodeBlock> arguments) {
    CodeBlock target =
        callback.isStatic() ? CodeBlock.of("$T", getOwnerName()) : CodeBlock.of(instance);
    return CodeBlock.of(
        "$L.$N($L)", target, callback.getName(), CodeBlocks.joinWithCommas(arguments));
  }

  private ClassName getOwnerName() {
    return ClassName.get(Mirrors.getOwnerType(callback.method()));
  }
}
