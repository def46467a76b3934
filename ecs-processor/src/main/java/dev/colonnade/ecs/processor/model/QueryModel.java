package dev.colonnade.ecs.processor.model;

import javax.lang.model.element.TypeElement;

/** A {@code @Query} interface. The signature has one binding for each abstract method. */
public record QueryModel(TypeElement element, QuerySignature signature) {}
