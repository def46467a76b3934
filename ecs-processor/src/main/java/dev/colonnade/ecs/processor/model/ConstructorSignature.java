package dev.colonnade.ecs.processor.model;

import com.palantir.javapoet.TypeName;
import java.util.List;
import javax.lang.model.element.ExecutableElement;

/**
 * A constructor that generated code calls, with its parameter types as generated code writes them.
 */
public record ConstructorSignature(ExecutableElement element, List<TypeName> parameterTypes) {}
