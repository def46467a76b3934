package dev.colonnade.ecs.processor.read;

import dev.colonnade.ecs.processor.diagnostic.Diagnostics;
import dev.colonnade.ecs.processor.diagnostic.ErrorCode;
import dev.colonnade.ecs.processor.model.AnnotationUsage;
import dev.colonnade.ecs.processor.model.ApiTypes;
import dev.colonnade.ecs.processor.model.ColumnField;
import dev.colonnade.ecs.processor.model.ComponentLayout;
import dev.colonnade.ecs.processor.model.EcsAnnotation;
import dev.colonnade.ecs.processor.model.FieldKind;
import dev.colonnade.ecs.processor.model.GeneratedType;
import dev.colonnade.ecs.processor.model.Join;
import dev.colonnade.ecs.processor.model.Term;
import java.util.List;
import java.util.Optional;
import java.util.stream.Collectors;
import javax.lang.model.element.TypeElement;

/** Resolves a term's {@code @Related} or {@code @Parent} annotation to a join. */
final class JoinReader {
  private final RoundContext context;
  private final Diagnostics diagnostics;
  private final TypeReader typeReader;

  JoinReader(RoundContext context, Diagnostics diagnostics) {
    this.context = context;
    this.diagnostics = diagnostics;
    this.typeReader = new TypeReader(context, diagnostics);
  }

  /** {@code term} with the join that it declares, if any; empty if that join is invalid. */
  Optional<Term> addJoin(Term term) {
    if (term.modifiers().contains(EcsAnnotation.PARENT)) {
      TypeElement childOf = context.getType(ApiTypes.CHILD_OF.canonicalName());
      return Optional.of(term.withJoin(new Join(childOf, 0, true)));
    }
    Optional<AnnotationUsage> related = EcsAnnotation.RELATED.findUsage(term.element());
    if (related.isEmpty()) {
      return Optional.of(term);
    }
    return typeReader.readComponents(related.get(), "value").stream()
        .findFirst()
        .flatMap(component -> readLayout(component, term))
        .flatMap(layout -> readJoin(layout, related.get()))
        .map(term::withJoin);
  }

  /** The errors of {@code component} are discarded here, because its own job reports them. */
  private Optional<ComponentLayout> readLayout(TypeElement component, Term term) {
    // Field indexes are final only once the component's type has been generated.
    typeReader.awaitGenerated(GeneratedType.TYPE, component, term.element());
    return new LayoutReader(context, new Diagnostics(component)).read(component);
  }

  private Optional<Join> readJoin(ComponentLayout layout, AnnotationUsage related) {
    List<ColumnField> entityFields =
        layout.fields().stream().filter(field -> field.kind() == FieldKind.ENTITY).toList();
    if (entityFields.isEmpty()) {
      diagnostics.addError(
          ErrorCode.BAD_JOIN,
          related.element(),
          "@Related follows an Entity field, and %s has none. Add one, or name another component.",
          layout.element());
      return Optional.empty();
    }
    String fieldName = related.findString("field").orElse(entityFields.getFirst().name());
    Optional<ColumnField> joinField =
        entityFields.stream().filter(field -> field.name().equals(fieldName)).findFirst();
    if (joinField.isEmpty()) {
      diagnostics.addError(
          ErrorCode.BAD_JOIN,
          related.element(),
          "%s has no Entity field named \"%s\". Set 'field' to one of: %s.",
          layout.element(),
          fieldName,
          entityFields.stream().map(ColumnField::name).collect(Collectors.joining(", ")));
    }
    return joinField.map(
        field -> new Join(layout.element(), layout.fields().indexOf(field), false));
  }
}
