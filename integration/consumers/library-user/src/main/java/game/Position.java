package game;

import dev.colonnade.ecs.annotation.Component;
import engine.Aging;

/** Shares its simple name, and so its key, with a component of the library. */
@Component(provides = Aging.class)
record Position(int age, int observedX) {}
