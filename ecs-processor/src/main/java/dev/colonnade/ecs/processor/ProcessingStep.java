package dev.colonnade.ecs.processor;

import com.palantir.javapoet.TypeSpec;
import dev.colonnade.ecs.processor.diagnostic.Diagnostics;
import dev.colonnade.ecs.processor.model.ComponentLayout;
import dev.colonnade.ecs.processor.model.EcsAnnotation;
import dev.colonnade.ecs.processor.read.BundleReader;
import dev.colonnade.ecs.processor.read.CallbackReader;
import dev.colonnade.ecs.processor.read.DescriptorReader;
import dev.colonnade.ecs.processor.read.LayoutReader;
import dev.colonnade.ecs.processor.read.ModuleReader;
import dev.colonnade.ecs.processor.read.QueryReader;
import dev.colonnade.ecs.processor.read.RoundContext;
import dev.colonnade.ecs.processor.read.SlotReader;
import dev.colonnade.ecs.processor.read.StateReader;
import dev.colonnade.ecs.processor.validate.AnnotationTargetValidator;
import dev.colonnade.ecs.processor.validate.BundleValidator;
import dev.colonnade.ecs.processor.validate.HookValidator;
import dev.colonnade.ecs.processor.validate.LayoutValidator;
import dev.colonnade.ecs.processor.validate.ModuleValidator;
import dev.colonnade.ecs.processor.validate.QueryValidator;
import dev.colonnade.ecs.processor.validate.SerializationValidator;
import dev.colonnade.ecs.processor.validate.SlotValidator;
import dev.colonnade.ecs.processor.validate.StateValidator;
import dev.colonnade.ecs.processor.write.AccessorWriter;
import dev.colonnade.ecs.processor.write.BundleWriter;
import dev.colonnade.ecs.processor.write.ComponentTypeWriter;
import dev.colonnade.ecs.processor.write.ModuleWriter;
import dev.colonnade.ecs.processor.write.ObserverWriter;
import dev.colonnade.ecs.processor.write.QueryWriter;
import dev.colonnade.ecs.processor.write.RecordTypeWriter;
import dev.colonnade.ecs.processor.write.SlotWriter;
import dev.colonnade.ecs.processor.write.StateWriter;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;
import javax.lang.model.element.TypeElement;

/**
 * One step on an annotated type: reads a model, validates it and generates its types. Each round
 * runs the steps in declaration order.
 */
enum ProcessingStep {
  ANNOTATION_TARGETS,
  /** Depends only on a component's fields, so its hooks can have the generated parameter types. */
  ACCESSORS,
  COMPONENT_TYPE,
  RESOURCE,
  STATE,
  SLOT,
  BUNDLE,
  QUERY,
  HOOKS,
  MODULE;

  /** Whether this step applies to {@code type}, which has or encloses a Colonnade annotation. */
  boolean appliesTo(TypeElement type) {
    return switch (this) {
      case ANNOTATION_TARGETS -> true;
      case ACCESSORS, COMPONENT_TYPE, HOOKS -> EcsAnnotation.isComponent(type);
      case RESOURCE ->
          (EcsAnnotation.SAVED.isPresentOn(type) || EcsAnnotation.REPLICATED.isPresentOn(type))
              && !EcsAnnotation.isComponent(type)
              && !STATE.appliesTo(type);
      case STATE -> EcsAnnotation.STATE.isPresentOn(type);
      case SLOT -> EcsAnnotation.SLOT.isPresentOn(type);
      case BUNDLE -> EcsAnnotation.BUNDLE.isPresentOn(type);
      case QUERY -> EcsAnnotation.QUERY.isPresentOn(type);
      case MODULE -> EcsAnnotation.MODULE.isPresentOn(type);
    };
  }

  /** The types to generate: none if an error was recorded. */
  List<TypeSpec> run(TypeElement type, RoundContext context, Diagnostics diagnostics) {
    Pipeline pipeline = new Pipeline(context, diagnostics);
    return switch (this) {
      case ANNOTATION_TARGETS -> {
        AnnotationTargetValidator.validate(type, diagnostics);
        yield List.of();
      }
      case ACCESSORS ->
          pipeline.run(
              new LayoutReader(context, diagnostics).read(type),
              LayoutValidator::validate,
              AccessorWriter::write);
      case COMPONENT_TYPE ->
          new LayoutReader(context, diagnostics)
              .read(type)
              .map(pipeline::generateComponentType)
              .orElse(List.of());
      case RESOURCE ->
          pipeline.run(
              new DescriptorReader(context, diagnostics, type).readResource(),
              SerializationValidator::validate,
              descriptor -> List.of(RecordTypeWriter.writeResourceType(descriptor)));
      case STATE ->
          pipeline.run(
              StateReader.read(type, context, diagnostics),
              StateValidator::validate,
              state -> List.of(StateWriter.write(state)));
      case SLOT ->
          pipeline.run(
              new SlotReader(context, diagnostics).read(type),
              SlotValidator::validate,
              slot -> new SlotWriter(slot).write());
      case BUNDLE ->
          pipeline.run(
              new BundleReader(context, diagnostics).read(type),
              BundleValidator::validate,
              bundle -> List.of(new BundleWriter(bundle).write()));
      case QUERY ->
          pipeline.run(
              new QueryReader(context, diagnostics).read(type),
              QueryValidator::validate,
              query -> new QueryWriter(query).write());
      case HOOKS ->
          pipeline.run(
              Optional.of(
                      new CallbackReader(context, diagnostics).readAll(type, EcsAnnotation.HOOKS))
                  .filter(hooks -> !hooks.isEmpty()),
              HookValidator::validate,
              hooks -> List.of(ObserverWriter.writeHooks(type, hooks)));
      case MODULE ->
          pipeline.run(
              new ModuleReader(context, diagnostics).read(type),
              ModuleValidator::validate,
              module -> List.of(new ModuleWriter(module).write()));
    };
  }

  private interface Validator<M> {
    void validate(M model, RoundContext context, Diagnostics diagnostics);
  }

  /** Validates a model and passes it to its writer only if it is valid. */
  private record Pipeline(RoundContext context, Diagnostics diagnostics) {
    <M> List<TypeSpec> run(
        Optional<M> model, Validator<M> validator, Function<M, List<TypeSpec>> writer) {
      model.ifPresent(read -> validator.validate(read, context, diagnostics));
      return model.filter(read -> diagnostics.canGenerate()).map(writer).orElse(List.of());
    }

    List<TypeSpec> generateComponentType(ComponentLayout layout) {
      LayoutValidator.validate(layout, context, diagnostics);
      return run(
          Optional.of(new DescriptorReader(context, diagnostics, layout.element()).read(layout)),
          SerializationValidator::validate,
          descriptor -> List.of(new ComponentTypeWriter(layout, descriptor).write()));
    }
  }
}
