package dev.colonnade.ecs.processor.read;

import dev.colonnade.ecs.processor.diagnostic.Diagnostics;
import dev.colonnade.ecs.processor.model.ComponentLayout;
import dev.colonnade.ecs.processor.model.EcsAnnotation;
import dev.colonnade.ecs.processor.model.RecordDescriptor;
import dev.colonnade.ecs.processor.model.RecordLayout;
import java.util.List;
import java.util.Optional;
import javax.lang.model.element.TypeElement;
import javax.lang.model.type.DeclaredType;

/** Reads the schema of a component or saved resource, and of every record reachable from it. */
public final class DescriptorReader {
  private final RoundContext context;
  private final Diagnostics diagnostics;
  private final TypeReader typeReader;
  private final TypeElement root;

  /** Creates a reader for the record {@code root}. */
  public DescriptorReader(RoundContext context, Diagnostics diagnostics, TypeElement root) {
    this.context = context;
    this.diagnostics = diagnostics;
    this.typeReader = new TypeReader(context, diagnostics);
    this.root = root;
  }

  /** The descriptor of a component. */
  public RecordDescriptor read(ComponentLayout layout) {
    return createDescriptor(
        layout.recordLayout(), typeReader.readComponents(layout.annotation(), "requires"));
  }

  /**
   * The descriptor of a resource or message, or empty if {@code root} is not a valid kind of
   * declaration.
   */
  public Optional<RecordDescriptor> readResource() {
    EcsAnnotation annotation =
        EcsAnnotation.SAVED.isPresentOn(root) ? EcsAnnotation.SAVED : EcsAnnotation.REPLICATED;
    if (!DeclarationChecks.checkRecord(root, annotation, diagnostics)) {
      return Optional.empty();
    }
    RecordLayout recordLayout =
        new LayoutReader(context, diagnostics)
            .readRecordLayout((DeclaredType) root.asType(), List.of(), "");
    return Optional.of(createDescriptor(recordLayout, List.of()));
  }

  private RecordDescriptor createDescriptor(RecordLayout recordLayout, List<TypeElement> requires) {
    SchemaReader schemaReader = new SchemaReader(context, diagnostics, root);
    schemaReader.registerRecord((DeclaredType) root.asType(), recordLayout.type());
    return new RecordDescriptor(root, recordLayout, schemaReader.getRecords(), requires);
  }
}
