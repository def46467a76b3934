package dev.colonnade.ecs.processor.read;

import dev.colonnade.ecs.processor.diagnostic.Diagnostics;
import dev.colonnade.ecs.processor.diagnostic.ErrorCode;
import dev.colonnade.ecs.processor.model.AbstractMethod;
import dev.colonnade.ecs.processor.model.Binding;
import dev.colonnade.ecs.processor.model.EcsAnnotation;
import dev.colonnade.ecs.processor.model.Mirrors;
import dev.colonnade.ecs.processor.model.QueryModel;
import dev.colonnade.ecs.processor.model.QuerySignature;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import javax.lang.model.element.TypeElement;

/** Reads a {@code @Query} interface. */
public final class QueryReader {
  private final RoundContext context;
  private final Diagnostics diagnostics;

  /** Creates a reader that records errors in {@code diagnostics}. */
  public QueryReader(RoundContext context, Diagnostics diagnostics) {
    this.context = context;
    this.diagnostics = diagnostics;
  }

  /** The query's model, or empty if {@code element} is not a valid kind of declaration. */
  public Optional<QueryModel> read(TypeElement element) {
    return DeclarationChecks.checkInterface(element, EcsAnnotation.QUERY, diagnostics)
        ? Optional.of(new QueryModel(element, readSignature(element)))
        : Optional.empty();
  }

  QuerySignature readSignature(TypeElement query) {
    BindingReader reader = new BindingReader(context, diagnostics);
    List<Optional<Binding>> bindings = new ArrayList<>();
    for (AbstractMethod method : context.getAbstractMethods(query)) {
      if (method.parameterTypes().isEmpty() && method.element().getTypeParameters().isEmpty()) {
        bindings.add(reader.read(method.element(), method.returnType()));
      } else {
        diagnostics.addError(
            ErrorCode.BAD_QUERY_METHOD,
            method.element(),
            "An abstract method of a query is a term, so it takes no parameters. Remove them from"
                + " %s, or give it a default body.",
            method.element());
      }
    }
    QuerySignature declaredSignature = reader.readSignature(query, bindings);
    List<TypeElement> with = new ArrayList<>(declaredSignature.with());
    List<TypeElement> without = new ArrayList<>(declaredSignature.without());
    List<List<TypeElement>> anyOf = new ArrayList<>(declaredSignature.anyOf());
    for (TypeElement ancestor : streamSuperinterfaces(query).distinct().toList()) {
      QuerySignature inherited = reader.readSignature(ancestor, List.of());
      with.addAll(inherited.with());
      without.addAll(inherited.without());
      anyOf.addAll(inherited.anyOf());
    }
    return new QuerySignature(
        query, declaredSignature.bindings(), with, without, anyOf, declaredSignature.complete());
  }

  /** The interfaces that a query extends, whose filters it inherits along with their terms. */
  private Stream<TypeElement> streamSuperinterfaces(TypeElement type) {
    return type.getInterfaces().stream()
        .filter(parent -> new TypeReader(context, diagnostics).checkResolved(parent, type))
        .flatMap(parent -> Mirrors.findTypeElement(parent).stream())
        .flatMap(parent -> Stream.concat(Stream.of(parent), streamSuperinterfaces(parent)));
  }
}
