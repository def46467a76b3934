package dev.colonnade.ecs.processor.model;

import com.palantir.javapoet.TypeName;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import javax.lang.model.element.TypeElement;

/**
 * A record laid out as columns.
 *
 * @param path the record components that lead here; empty for the component itself
 * @param children one for each argument of the canonical constructor
 * @param defaultsConstructor the constructor that provides default values, if the record has one
 * @param implicitConstructor whether the canonical constructor is known to be implicitly declared
 */
public record RecordLayout(
    TypeElement element,
    TypeName type,
    List<RecordMember> path,
    List<LayoutNode> children,
    Optional<ConstructorSignature> defaultsConstructor,
    boolean implicitConstructor)
    implements LayoutNode {
  /**
   * The {@code boolean} constant in which a record's generated type stores {@link
   * #implicitConstructor} for later compilations, because the record's class file does not.
   */
  public static final String IMPLICIT_CONSTRUCTOR_CONSTANT = "IMPLICIT_CONSTRUCTOR$";

  @Override
  public List<ColumnField> getFields() {
    return children.stream().flatMap(node -> node.getFields().stream()).toList();
  }

  /** This layout and, recursively, those of its embedded records. */
  public Stream<RecordLayout> streamRecordLayouts() {
    return Stream.concat(
        Stream.of(this),
        children.stream()
            .flatMap(node ->
                switch (node) {
                  case RecordLayout embedded -> embedded.streamRecordLayouts();
                  case ColumnField _ -> Stream.empty();
                }));
  }
}
