package dev.colonnade.ecs.processor.write;

import com.palantir.javapoet.ClassName;
import com.palantir.javapoet.MethodSpec;
import com.palantir.javapoet.TypeName;
import com.palantir.javapoet.TypeSpec;
import dev.colonnade.ecs.processor.model.ApiTypes;
import dev.colonnade.ecs.processor.model.ColumnField;
import dev.colonnade.ecs.processor.model.ComponentLayout;
import dev.colonnade.ecs.processor.model.GeneratedType;
import javax.lang.model.element.Modifier;

/** Writes the ref that follows one entity, on top of the component's lookup. */
final class BoundRefWriter {
  private BoundRefWriter() {}

  static TypeSpec write(ComponentLayout layout, ClassName name) {
    ClassName ref = GeneratedType.REF.getClassName(layout.element());
    TypeSpec.Builder bound =
        SpecBuilders.addFieldsAndConstructor(
            SpecBuilders.createNestedClass(name, Modifier.PRIVATE).superclass(ref),
            Modifier.PRIVATE,
            SpecBuilders.createPrivateFinalField(
                GeneratedType.LOOKUP.getClassName(layout.element()), "lookup"),
            SpecBuilders.createPrivateFinalField(ApiTypes.ENTITY, "entity"));
    for (ColumnField field : layout.fields()) {
      bound.addMethod(writeGetter(field.name(), field.type()));
      if (layout.isWritable(field)) {
        MethodSpec.Builder setter =
            SpecBuilders.createOverride(field.name(), ref).addParameter(field.type(), "value");
        if (LookupWriter.isShadowedBySetAll(layout, field)) {
          setter.addStatement("lookup.store.locate(lookup.store.toId(entity))");
        }
        bound.addMethod(
            setter
                .addStatement("lookup.$N(entity, value)", field.name())
                .addStatement("return this")
                .build());
      }
    }
    for (ColumnField field : layout.getFieldsWithIdGetters()) {
      bound.addMethod(writeGetter(field.getIdGetterName(), TypeName.LONG));
    }
    bound.addMethod(writeGetter("get", layout.getClassName()));
    if (layout.isFullyWritable()) {
      bound.addMethod(
          SpecBuilders.createOverride("set", ref)
              .addParameter(layout.getClassName(), "value")
              .addStatement("lookup.store.overwrite(lookup.store.toId(entity), value)")
              .addStatement("return this")
              .build());
    }
    return bound
        .addMethod(SpecBuilders.createToString("lookup.store.describe(lookup.store.toId(entity))"))
        .build();
  }

  private static MethodSpec writeGetter(String name, TypeName type) {
    return SpecBuilders.createOverride(name, type)
        .addStatement("return lookup.$N(entity)", name)
        .build();
  }
}
