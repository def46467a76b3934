package dev.colonnade.ecs.processor.read;

import dev.colonnade.ecs.processor.diagnostic.Diagnostics;
import dev.colonnade.ecs.processor.diagnostic.ErrorCode;
import dev.colonnade.ecs.processor.model.BundleModel;
import dev.colonnade.ecs.processor.model.EcsAnnotation;
import dev.colonnade.ecs.processor.model.GeneratedType;
import dev.colonnade.ecs.processor.model.Mirrors;
import dev.colonnade.ecs.processor.model.RecordMember;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import javax.lang.model.element.TypeElement;
import javax.lang.model.type.DeclaredType;

/** Reads a {@code @Bundle} record. */
public final class BundleReader {
  private final RoundContext context;
  private final Diagnostics diagnostics;
  private final TypeReader typeReader;
  private final Set<TypeElement> visitedBundles = new HashSet<>();

  /** Creates a reader for one bundle. */
  public BundleReader(RoundContext context, Diagnostics diagnostics) {
    this.context = context;
    this.diagnostics = diagnostics;
    this.typeReader = new TypeReader(context, diagnostics);
  }

  /** The bundle's model, or empty if {@code element} is not a valid kind of declaration. */
  public Optional<BundleModel> read(TypeElement element) {
    if (!DeclarationChecks.checkRecord(element, EcsAnnotation.BUNDLE, diagnostics)) {
      return Optional.empty();
    }
    visitedBundles.add(element);
    List<BundleModel.Entry> entries = new ArrayList<>();
    for (RecordMember member : context.getRecordMembers((DeclaredType) element.asType())) {
      readEntry(member).ifPresent(entries::add);
    }
    return Optional.of(new BundleModel(element, entries));
  }

  private Optional<BundleModel.Entry> readEntry(RecordMember member) {
    TypeElement type = Mirrors.findTypeElement(member.type()).orElse(null);
    if (type != null && EcsAnnotation.isComponent(type)) {
      typeReader.requireGenerated(GeneratedType.TYPE, type, member.errorElement());
      return Optional.of(new BundleModel.Entry(member, type, List.of(type)));
    } else if (type != null && visitedBundles.contains(type)) {
      diagnostics.addError(
          ErrorCode.DUPLICATE_COMPONENT,
          member.errorElement(),
          "An entity holds a component once, but the bundle %s is included twice, or in itself."
              + " Remove this field.",
          type);
    } else if (type != null && EcsAnnotation.BUNDLE.isPresentOn(type)) {
      typeReader.requireGenerated(GeneratedType.BUNDLE, type, member.errorElement());
      return read(type).map(nested -> new BundleModel.Entry(member, type, nested.getComponents()));
    } else if (typeReader.checkResolved(member.type(), member.errorElement())) {
      diagnostics.addError(
          ErrorCode.NOT_A_COMPONENT,
          member.errorElement(),
          "A bundle holds only components and bundles, and %s is neither. Use a record that is"
              + " marked @Component, @Relation or @Bundle.",
          member.type());
    }
    return Optional.empty();
  }
}
