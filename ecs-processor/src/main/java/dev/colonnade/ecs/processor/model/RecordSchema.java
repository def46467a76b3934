package dev.colonnade.ecs.processor.model;

import com.palantir.javapoet.TypeName;
import java.util.List;
import java.util.Optional;
import javax.lang.model.element.TypeElement;

/**
 * The schema of a record that is decomposed into its members.
 *
 * @param hasDefaults whether generated code can call a no-argument constructor
 */
public record RecordSchema(TypeName type, List<Entry> entries, boolean hasDefaults) {

  /**
   * One member, and how it is saved.
   *
   * @param parameterType the type of the canonical constructor's parameter, before substitution
   */
  public record Entry(
      RecordMember member,
      ValueSchema schema,
      TypeName parameterType,
      Optional<TypeElement> codec) {

    /** The former names that a load accepts. */
    public List<String> getAliases() {
      return RecordDescriptor.getAliases(member.element());
    }

    /** Whether scene files omit the member. */
    public boolean isTransient() {
      return EcsAnnotation.TRANSIENT.isPresentOn(member.element());
    }
  }
}
