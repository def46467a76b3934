package dev.colonnade.ecs.processor.validate;

import com.palantir.javapoet.ClassName;
import dev.colonnade.ecs.processor.diagnostic.Diagnostics;
import dev.colonnade.ecs.processor.diagnostic.ErrorCode;
import dev.colonnade.ecs.processor.model.ApiTypes;
import dev.colonnade.ecs.processor.model.EcsAnnotation;
import dev.colonnade.ecs.processor.model.Mirrors;
import dev.colonnade.ecs.processor.model.RecordDescriptor;
import dev.colonnade.ecs.processor.model.RecordMember;
import dev.colonnade.ecs.processor.model.RecordSchema;
import dev.colonnade.ecs.processor.model.StateModel;
import dev.colonnade.ecs.processor.model.ValueSchema;
import dev.colonnade.ecs.processor.read.RoundContext;
import java.math.BigDecimal;
import java.math.BigInteger;
import java.time.Duration;
import java.time.Instant;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Collection;
import java.util.Deque;
import java.util.EnumMap;
import java.util.EnumSet;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.LinkedList;
import java.util.List;
import java.util.Map;
import java.util.NavigableMap;
import java.util.NavigableSet;
import java.util.Optional;
import java.util.Queue;
import java.util.SequencedCollection;
import java.util.SequencedMap;
import java.util.SequencedSet;
import java.util.Set;
import java.util.SortedMap;
import java.util.SortedSet;
import java.util.TreeMap;
import java.util.TreeSet;
import java.util.UUID;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import javax.lang.model.element.Element;
import javax.lang.model.element.ExecutableElement;
import javax.lang.model.element.TypeElement;
import javax.lang.model.type.PrimitiveType;
import javax.lang.model.type.TypeKind;
import javax.lang.model.type.TypeMirror;
import javax.lang.model.util.Types;

/** Validates codecs, aliases and the field types of a saved record. */
public final class SerializationValidator {
  /** The classes, other than scalars, enums and records, that scenes can construct. */
  private static final Set<ClassName> SAVABLE_CLASSES =
      Stream.concat(
              Stream.of(ApiTypes.PREFAB),
              Stream.<Class<?>>of(
                      Collection.class,
                      SequencedCollection.class,
                      List.class,
                      ArrayList.class,
                      LinkedList.class,
                      Queue.class,
                      Deque.class,
                      ArrayDeque.class,
                      Set.class,
                      SequencedSet.class,
                      HashSet.class,
                      LinkedHashSet.class,
                      SortedSet.class,
                      NavigableSet.class,
                      TreeSet.class,
                      EnumSet.class,
                      Map.class,
                      SequencedMap.class,
                      HashMap.class,
                      LinkedHashMap.class,
                      SortedMap.class,
                      NavigableMap.class,
                      TreeMap.class,
                      EnumMap.class,
                      UUID.class,
                      Duration.class,
                      Instant.class,
                      BigInteger.class,
                      BigDecimal.class)
                  .map(ClassName::get))
          .collect(Collectors.toUnmodifiableSet());

  private final TypeElement root;
  private final List<RecordSchema> records;
  private final RoundContext context;
  private final Diagnostics diagnostics;
  private final AccessValidator access;
  private final Set<Integer> checked = new HashSet<>();

  private SerializationValidator(
      TypeElement root, List<RecordSchema> records, RoundContext context, Diagnostics diagnostics) {
    this.root = root;
    this.records = records;
    this.context = context;
    this.diagnostics = diagnostics;
    this.access = new AccessValidator(context, diagnostics);
  }

  /** Records every error in {@code descriptor}. */
  public static void validate(
      RecordDescriptor descriptor, RoundContext context, Diagnostics diagnostics) {
    SerializationValidator validator =
        new SerializationValidator(
            descriptor.element(), descriptor.records(), context, diagnostics);
    validator.checked.add(0);
    validator.access.checkRecordLayout(descriptor.recordLayout());
    descriptor
        .requires()
        .forEach(each -> validator.access.checkVisible(each, descriptor.element()));
    descriptor.records().forEach(validator::checkMembers);
    if (EcsAnnotation.REPLICATED.isPresentOn(descriptor.element())) {
      new ReplicationValidator(descriptor, diagnostics).validate();
    }
    if (descriptor.getSerialKey().isPresent()) {
      for (RecordSchema.Entry entry : descriptor.records().getFirst().entries()) {
        validator.checkSavable(entry, entry.member().getName(), entry.member().errorElement());
      }
    }
  }

  /** Records every error in the fields of the records of {@code state}. */
  static void validateState(StateModel state, RoundContext context, Diagnostics diagnostics) {
    SerializationValidator validator =
        new SerializationValidator(state.element(), state.records(), context, diagnostics);
    state.records().forEach(validator::checkMembers);
    if (state.getSerialKey().isPresent()) {
      validator.checkSavableState(state.schema());
    }
  }

  private void checkSavableState(ValueSchema type) {
    if (type.kind() == ValueSchema.Kind.SEALED) {
      checkTags(type, root);
    }
    type.permittedTypes().forEach(this::checkSavableState);
    if (type.kind() == ValueSchema.Kind.RECORD) {
      TypeElement record = Mirrors.findTypeElement(type.mirror()).orElseThrow();
      checkSavable(type, Mirrors.getSimpleName(record), record);
    }
  }

  private void checkMembers(RecordSchema record) {
    Set<String> names = new HashSet<>();
    record.entries().forEach(entry -> names.add(entry.member().getName()));
    for (RecordSchema.Entry entry : record.entries()) {
      entry.codec().ifPresent(codec -> checkCodec(codec, entry.member()));
      for (String alias : entry.getAliases()) {
        if (!names.add(alias)) {
          diagnostics.addError(
              ErrorCode.DUPLICATE_ALIAS,
              entry.member().errorElement(),
              "\"%s\" already names a field of %s, so the key would be ambiguous in a scene file."
                  + " Remove the alias.",
              alias,
              record.type());
        }
      }
    }
  }

  private void checkCodec(TypeElement codec, RecordMember member) {
    Types types = context.getTypeUtils();
    TypeMirror value =
        member.type().getKind().isPrimitive()
            ? types.boxedClass((PrimitiveType) member.type()).asType()
            : member.type();
    Optional<ExecutableElement> constructor = Mirrors.findNoArgConstructor(codec);
    if (EcsAnnotation.TRANSIENT.isPresentOn(member.element())) {
      diagnostics.addError(
          ErrorCode.CONFLICTING_ANNOTATIONS,
          member.errorElement(),
          "%s is marked both @Transient and @SavedWith, but it is either saved or not. Remove one.",
          member.getName());
    } else if ((value.getKind() == TypeKind.DECLARED || value.getKind() == TypeKind.ARRAY)
        && !types.isSubtype(
            codec.asType(),
            types.getDeclaredType(context.getType(ApiTypes.CODEC.canonicalName()), value))) {
      diagnostics.addError(
          ErrorCode.BAD_CODEC,
          member.errorElement(),
          "A codec is for the exact type of its field. Make %s implement Codec<%s>.",
          codec,
          value);
    } else if (!Mirrors.isInstantiable(codec) || constructor.isEmpty()) {
      diagnostics.addError(
          ErrorCode.BAD_CODEC,
          member.errorElement(),
          "Generated code constructs the codec. Make %s a concrete class, static if it is nested,"
              + " with a no-argument constructor.",
          codec);
    } else {
      access.checkVisible(codec, member.errorElement());
      access.checkCallable(constructor.get(), member.errorElement());
    }
  }

  private void checkSavable(RecordSchema.Entry entry, String path, Element element) {
    if (!entry.isTransient() && !EcsAnnotation.SAVED_WITH.isPresentOn(entry.member().element())) {
      checkSavable(entry.schema(), path, element);
    }
  }

  private void checkSavable(ValueSchema value, String path, Element element) {
    if (!hasSceneFormat(value)) {
      if (value.mirror().getKind() != TypeKind.ERROR || diagnostics.canGenerate()) {
        diagnostics.addError(
            ErrorCode.UNSAVABLE_FIELD,
            element,
            "%s is @Saved, but %s holds %s. A save holds primitives, strings, enums, entities, prefabs,"
                + " UUID, Duration, Instant, BigInteger and BigDecimal, and records, sealed interfaces of records, JDK collections, Optional and arrays of those. Mark the field"
                + " @SavedWith(YourCodec.class) or @Transient.",
            root,
            path,
            value.mirror());
      }
    } else if (value.kind() == ValueSchema.Kind.SEALED) {
      checkTags(value, element);
      value.permittedTypes().forEach(permitted -> checkSavable(permitted, path, element));
    } else if (value.kind() == ValueSchema.Kind.ENUM) {
      checkDistinctNames(
          value,
          value
              .streamConstants()
              .flatMap(constant -> streamNames(Mirrors.getSimpleName(constant), constant)),
          element);
    } else if (value.kind() != ValueSchema.Kind.RECORD) {
      value.arguments().forEach(argument -> checkSavable(argument, path, element));
    } else if (checked.add(value.recordIndex())) {
      for (RecordSchema.Entry entry : records.get(value.recordIndex()).entries()) {
        checkSavable(entry, path + "." + entry.member().getName(), element);
      }
    }
  }

  private void checkTags(ValueSchema sealedType, Element element) {
    Map<TypeElement, String> tags = new LinkedHashMap<>();
    sealedType
        .streamPermittedLeaves()
        .filter(leaf -> leaf.kind() == ValueSchema.Kind.RECORD)
        .forEach(leaf -> tags.put(leaf.getElement(), leaf.getSerialName()));
    checkDistinctNames(
        sealedType,
        tags.entrySet().stream().flatMap(tag -> streamNames(tag.getValue(), tag.getKey())),
        element);
  }

  private static Stream<String> streamNames(String name, Element element) {
    return Stream.concat(Stream.of(name), RecordDescriptor.getAliases(element).stream());
  }

  private void checkDistinctNames(ValueSchema type, Stream<String> names, Element element) {
    Set<String> seenNames = new HashSet<>();
    for (String name : names.toList()) {
      if (!seenNames.add(name)) {
        diagnostics.addError(
            ErrorCode.DUPLICATE_ALIAS,
            element,
            "\"%s\" names two alternatives of %s, so it would be ambiguous in a scene file. Change an @Alias, or give one record a @Saved key.",
            name,
            type.mirror());
      }
    }
  }

  static boolean hasSceneFormat(ValueSchema value) {
    return switch (value.kind()) {
      case SCALAR, ENUM, ARRAY, RECORD -> true;
      case SEALED ->
          value.streamPermittedLeaves().allMatch(leaf -> leaf.kind() == ValueSchema.Kind.RECORD);
      // An empty Optional is saved as null, so nested ones would be ambiguous.
      case OPTIONAL -> value.arguments().getFirst().kind() != ValueSchema.Kind.OPTIONAL;
      case LIST, SET, COLLECTION, MAP, OPAQUE ->
          SAVABLE_CLASSES.stream().anyMatch(name -> Mirrors.isClass(value.mirror(), name));
    };
  }
}
