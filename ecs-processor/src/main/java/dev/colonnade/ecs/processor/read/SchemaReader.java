package dev.colonnade.ecs.processor.read;

import com.palantir.javapoet.ArrayTypeName;
import com.palantir.javapoet.TypeName;
import dev.colonnade.ecs.processor.diagnostic.Diagnostics;
import dev.colonnade.ecs.processor.model.ApiTypes;
import dev.colonnade.ecs.processor.model.EcsAnnotation;
import dev.colonnade.ecs.processor.model.Mirrors;
import dev.colonnade.ecs.processor.model.RecordMember;
import dev.colonnade.ecs.processor.model.RecordSchema;
import dev.colonnade.ecs.processor.model.ValueSchema;
import dev.colonnade.ecs.processor.model.ValueSchema.Kind;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Deque;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeMap;
import java.util.stream.Stream;
import javax.lang.model.element.Element;
import javax.lang.model.element.ElementKind;
import javax.lang.model.element.Modifier;
import javax.lang.model.element.ModuleElement;
import javax.lang.model.element.TypeElement;
import javax.lang.model.type.ArrayType;
import javax.lang.model.type.DeclaredType;
import javax.lang.model.type.TypeMirror;
import javax.lang.model.type.WildcardType;
import javax.lang.model.util.ElementFilter;

/** Describes declared types for one generated class, and collects the records that they contain. */
final class SchemaReader {
  /** Bounds the expansion of a generic record that contains itself with growing type arguments. */
  private static final int MAX_RECURSION_DEPTH = 4;

  private static final Set<String> SCALARS =
      Set.of(
          "java.lang.Boolean",
          "java.lang.Byte",
          "java.lang.Short",
          "java.lang.Character",
          "java.lang.Integer",
          "java.lang.Long",
          "java.lang.Float",
          "java.lang.Double",
          "java.lang.String",
          ApiTypes.ENTITY.canonicalName());

  /** The supertype that gives a JDK container its kind, the most specific first. */
  private static final List<Map.Entry<String, Kind>> CONTAINERS =
      List.of(
          Map.entry("java.util.List", Kind.LIST),
          Map.entry("java.util.Set", Kind.SET),
          Map.entry("java.util.Collection", Kind.COLLECTION),
          Map.entry("java.util.Map", Kind.MAP),
          Map.entry("java.util.Optional", Kind.OPTIONAL));

  private final RoundContext context;
  private final Diagnostics diagnostics;
  private final TypeReader typeReader;
  private final TypeElement root;
  private final Map<String, Integer> recordIndexes = new HashMap<>();
  private final Map<Integer, RecordSchema> records = new TreeMap<>();
  private final Deque<Element> enclosingRecords = new ArrayDeque<>();

  /** Creates a reader for the class that is generated from {@code root}. */
  SchemaReader(RoundContext context, Diagnostics diagnostics, TypeElement root) {
    this.context = context;
    this.diagnostics = diagnostics;
    this.typeReader = new TypeReader(context, diagnostics);
    this.root = root;
  }

  /** The records found so far, by {@link ValueSchema#recordIndex}. */
  List<RecordSchema> getRecords() {
    return List.copyOf(records.values());
  }

  /** Describes {@code record} on first use, and returns its index. */
  int registerRecord(DeclaredType record, TypeName name) {
    Integer existingIndex = recordIndexes.get(name.toString());
    if (existingIndex != null) {
      return existingIndex;
    }
    int recordIndex = recordIndexes.size();
    recordIndexes.put(name.toString(), recordIndex);
    enclosingRecords.push(record.asElement());
    List<RecordSchema.Entry> entries = new ArrayList<>();
    for (RecordMember member : context.getRecordMembers(record)) {
      Optional<TypeElement> codec =
          EcsAnnotation.SAVED_WITH
              .findUsage(member.element())
              .flatMap(usage -> typeReader.readClasses(usage, "value").stream().findFirst());
      ValueSchema schema = readSchema(member.type(), member.errorElement());
      TypeName parameterType =
          record.getTypeArguments().isEmpty()
              ? schema.type()
              : typeReader.readTypeName(getParameterType(member), member.errorElement());
      entries.add(new RecordSchema.Entry(member, schema, parameterType, codec));
    }
    enclosingRecords.pop();
    boolean hasDefaults =
        Mirrors.findNoArgConstructor((TypeElement) record.asElement())
            .filter(each -> isVisible(each) && context.getCheckedExceptions(each).isEmpty())
            .isPresent();
    records.put(recordIndex, new RecordSchema(name, entries, hasDefaults));
    return recordIndex;
  }

  private TypeMirror getParameterType(RecordMember member) {
    return context.types.erasure(member.element().asType());
  }

  /** Describes {@code type}, or {@code Object} if the generated class cannot name it. */
  ValueSchema readSchemaIfVisible(TypeMirror type, Element element) {
    return readSchema(isTypeVisible(type) ? type : getObjectType(), element);
  }

  private ValueSchema readSchema(TypeMirror type, Element element) {
    return switch (type.getKind()) {
      case WILDCARD -> {
        TypeMirror bound = ((WildcardType) type).getExtendsBound();
        yield readSchema(bound == null ? getObjectType() : bound, element);
      }
      case TYPEVAR -> readSchema(getObjectType(), element);
      case ARRAY -> {
        ValueSchema elementSchema = readSchema(((ArrayType) type).getComponentType(), element);
        TypeName name = ArrayTypeName.of(elementSchema.type());
        yield new ValueSchema(Kind.ARRAY, type, name, List.of(elementSchema), List.of(), -1);
      }
      default -> readNamedTypeSchema(type, element);
    };
  }

  private ValueSchema readNamedTypeSchema(TypeMirror type, Element element) {
    TypeName name = typeReader.readTypeName(type, element);
    Kind kind = getSchemaKind(type);
    if (kind == Kind.SCALAR || kind == Kind.ENUM || kind == Kind.OPAQUE) {
      return new ValueSchema(kind, type, name, List.of(), List.of(), -1);
    }
    DeclaredType declared = (DeclaredType) type;
    return new ValueSchema(
        kind,
        type,
        name,
        readTypeArguments(declared, element),
        kind == Kind.SEALED ? readPermittedTypes(declared, element) : List.of(),
        kind == Kind.RECORD ? registerParameterization(declared, element) : -1);
  }

  /** A raw type has {@code Object} for each type parameter. */
  private List<ValueSchema> readTypeArguments(DeclaredType type, Element element) {
    DeclaredType source =
        type.getTypeArguments().isEmpty() ? (DeclaredType) type.asElement().asType() : type;
    return source.getTypeArguments().stream().map(each -> readSchema(each, element)).toList();
  }

  private List<ValueSchema> readPermittedTypes(DeclaredType type, Element element) {
    TypeElement sealedInterface = (TypeElement) type.asElement();
    return sealedInterface.getPermittedSubclasses().stream()
        .map(each -> readSchemaIfVisible(context.types.erasure(each), element))
        .toList();
  }

  /** Without exact type arguments, the generic declaration is described. */
  private int registerParameterization(DeclaredType record, Element element) {
    boolean isExact =
        Mirrors.hasExactTypeArguments(record)
            && Collections.frequency(enclosingRecords, record.asElement()) < MAX_RECURSION_DEPTH;
    DeclaredType described = isExact ? record : (DeclaredType) record.asElement().asType();
    return registerRecord(
        described, typeReader.readTypeName(described, element).withoutAnnotations());
  }

  private Kind getSchemaKind(TypeMirror type) {
    TypeElement element = Mirrors.findTypeElement(type).orElse(null);
    if (element == null) {
      return type.getKind().isPrimitive() ? Kind.SCALAR : Kind.OPAQUE;
    } else if (SCALARS.contains(element.getQualifiedName().toString())) {
      return Kind.SCALAR;
    } else if (element.getKind() == ElementKind.ENUM) {
      return Kind.ENUM;
    } else if (element.getKind() == ElementKind.RECORD) {
      return hasVisibleMembers(element) ? Kind.RECORD : Kind.OPAQUE;
    } else if (element.getKind() == ElementKind.INTERFACE
        && element.getModifiers().contains(Modifier.SEALED)) {
      return Kind.SEALED;
    }
    return getContainerKind(element);
  }

  /** In {@code java.util}, the type parameters of a container are its key and element types. */
  private Kind getContainerKind(TypeElement element) {
    if (element.getTypeParameters().isEmpty()
        || !context.elements.getPackageOf(element).getQualifiedName().contentEquals("java.util")) {
      return Kind.OPAQUE;
    }
    TypeMirror erased = context.types.erasure(element.asType());
    return CONTAINERS.stream()
        .filter(container ->
            context.types.isSubtype(
                erased, context.types.erasure(context.getType(container.getKey()).asType())))
        .map(Map.Entry::getValue)
        .findFirst()
        .orElse(Kind.OPAQUE);
  }

  private boolean hasVisibleMembers(TypeElement record) {
    return context.getRecordMembers((DeclaredType) record.asType()).stream()
        .flatMap(member -> Stream.of(member.type(), getParameterType(member)))
        .allMatch(this::isTypeVisible);
  }

  private boolean isTypeVisible(TypeMirror type) {
    return Mirrors.streamReferencedTypes(type)
        .flatMap(each -> Mirrors.findTypeElement(each).stream())
        .allMatch(each -> isVisible(each) && isExported(each));
  }

  private boolean isVisible(Element element) {
    return Mirrors.isVisible(element, diagnostics.getPackageName());
  }

  /** A sealed interface of a named module may permit a public class that is not exported. */
  private boolean isExported(TypeElement type) {
    ModuleElement module = context.elements.getModuleOf(type);
    ModuleElement reader = context.elements.getModuleOf(root);
    return module == null
        || module.isUnnamed()
        || module.equals(reader)
        || ElementFilter.exportsIn(module.getDirectives()).stream()
            .filter(
                each -> each.getTargetModules() == null || each.getTargetModules().contains(reader))
            .anyMatch(each -> each.getPackage().equals(context.elements.getPackageOf(type)));
  }

  private TypeMirror getObjectType() {
    return context.getType("java.lang.Object").asType();
  }
}
