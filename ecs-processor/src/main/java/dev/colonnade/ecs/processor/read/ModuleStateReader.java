package dev.colonnade.ecs.processor.read;

import com.palantir.javapoet.ClassName;
import dev.colonnade.ecs.processor.diagnostic.Diagnostics;
import dev.colonnade.ecs.processor.model.ApiTypes;
import dev.colonnade.ecs.processor.model.CallbackMethod;
import dev.colonnade.ecs.processor.model.EcsAnnotation;
import dev.colonnade.ecs.processor.model.InjectedBinding;
import dev.colonnade.ecs.processor.model.Mirrors;
import dev.colonnade.ecs.processor.model.ModuleConstructor;
import dev.colonnade.ecs.processor.model.ModuleStateModel;
import dev.colonnade.ecs.processor.model.QuerySignature;
import dev.colonnade.ecs.processor.model.ValueSchema;
import java.util.List;
import java.util.Set;
import java.util.stream.Stream;
import javax.lang.model.element.ElementKind;
import javax.lang.model.element.Modifier;
import javax.lang.model.element.TypeElement;
import javax.lang.model.element.VariableElement;
import javax.lang.model.type.DeclaredType;
import javax.lang.model.type.TypeMirror;
import javax.lang.model.util.ElementFilter;

/** Reads the types of a module's fields and of the resources that it uses. */
final class ModuleStateReader {
  /** The bindings whose values a snapshot holds. */
  private static final Set<InjectedBinding.Role> DESCRIBED_ROLES =
      Set.of(
          InjectedBinding.Role.RESOURCE,
          InjectedBinding.Role.EVENT_WRITER,
          InjectedBinding.Role.EVENT_READER);

  private final RoundContext context;
  private final Diagnostics diagnostics;
  private final TypeElement module;
  private final SchemaReader schemaReader;

  ModuleStateReader(RoundContext context, Diagnostics diagnostics, TypeElement module) {
    this.context = context;
    this.diagnostics = diagnostics;
    this.module = module;
    this.schemaReader = new SchemaReader(context, diagnostics, module);
  }

  ModuleStateModel read(List<ModuleConstructor> constructors, List<CallbackMethod> methods) {
    List<VariableElement> instanceFields =
        Stream.concat(Stream.of(module), Mirrors.getSuperclasses(module).stream())
            .flatMap(type -> ElementFilter.fieldsIn(type.getEnclosedElements()).stream())
            .filter(field -> !field.getModifiers().contains(Modifier.STATIC))
            .toList();
    List<InjectedBinding> constructorResources =
        constructors.stream().flatMap(each -> streamResources(each.injected())).toList();
    List<ModuleStateModel.Field> fields =
        instanceFields.stream()
            .filter(this::canHoldState)
            .map(field -> readField(field, constructorResources))
            .toList();
    List<ValueSchema> resourceTypes =
        Stream.concat(
                constructors.stream().map(ModuleConstructor::injected),
                methods.stream().map(CallbackMethod::signature))
            .flatMap(signature -> signature.getInjectedBindings().stream())
            .filter(binding -> DESCRIBED_ROLES.contains(binding.role()))
            .map(InjectedBinding::sourceType)
            .distinct()
            .map(type -> schemaReader.readSchemaIfVisible(type.asType(), module))
            .filter(schema -> schema.kind() != ValueSchema.Kind.OPAQUE)
            .toList();
    return new ModuleStateModel(
        !instanceFields.stream().allMatch(ModuleStateReader::isFinal),
        fields,
        resourceTypes,
        schemaReader.getRecords());
  }

  private static Stream<InjectedBinding> streamResources(QuerySignature signature) {
    return signature.getInjectedBindings().stream()
        .filter(binding -> binding.role() == InjectedBinding.Role.RESOURCE);
  }

  private ModuleStateModel.Field readField(
      VariableElement field, List<InjectedBinding> constructorResources) {
    TypeMirror type = getFieldType(field);
    TypeElement typeElement = Mirrors.findTypeElement(type).orElse(null);
    return new ModuleStateModel.Field(
        field,
        schemaReader.readSchemaIfVisible(type, field),
        isFinal(field),
        constructorResources.stream().anyMatch(each -> each.sourceType().equals(typeElement)),
        Mirrors.isVisible(field, diagnostics.getPackageName()));
  }

  private boolean canHoldState(VariableElement field) {
    TypeMirror type = getFieldType(field);
    TypeElement typeElement = Mirrors.findTypeElement(type).orElse(null);
    if (typeElement != null && isHandle(typeElement)) {
      return false;
    }
    boolean isScalar =
        type.getKind().isPrimitive()
            || (typeElement != null && typeElement.getKind() == ElementKind.ENUM);
    return !(isScalar && isFinal(field));
  }

  /** Whether objects of {@code type} only give access to state that the world owns. */
  private boolean isHandle(TypeElement type) {
    ClassName name = ClassName.get(type);
    boolean isValue =
        type.getKind() == ElementKind.RECORD
            || type.getKind() == ElementKind.ENUM
            || name.equals(ApiTypes.ENTITY)
            || name.equals(ApiTypes.PREFAB);
    return (name.packageName().equals(ApiTypes.PACKAGE) && !isValue)
        || EcsAnnotation.SLOT.isPresentOn(type)
        || EcsAnnotation.QUERY.isPresentOn(type)
        || context.resolver.findOrigin(type).isPresent();
  }

  private TypeMirror getFieldType(VariableElement field) {
    return Mirrors.getOwnerType(field).getTypeParameters().isEmpty()
        ? field.asType()
        : context.types.asMemberOf((DeclaredType) module.asType(), field);
  }

  private static boolean isFinal(VariableElement field) {
    return field.getModifiers().contains(Modifier.FINAL);
  }
}
