package dev.colonnade.ecs.processor.model;

import javax.lang.model.element.TypeElement;

/**
 * How a {@code @Related} or {@code @Parent} term finds the entity from which it is taken.
 *
 * @param component the row's component that references the target: {@code ChildOf} for
 *     {@code @Parent}
 * @param fieldIndex the index of the {@code Entity} field in {@link ComponentLayout#fields}
 * @param parentFirst true for {@code @Parent}: the loop visits parents before children, and an
 *     optional term also matches rows that lack {@code component}
 */
public record Join(TypeElement component, int fieldIndex, boolean parentFirst) {}
