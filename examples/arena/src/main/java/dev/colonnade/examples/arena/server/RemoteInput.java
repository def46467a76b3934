package dev.colonnade.examples.arena.server;

import dev.colonnade.ecs.annotation.Component;

/** Connects a unit to its client's inputs. It is not replicated. */
@Component
record RemoteInput(InputQueue queue) {}
