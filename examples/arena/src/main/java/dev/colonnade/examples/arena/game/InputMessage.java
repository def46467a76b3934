package dev.colonnade.examples.arena.game;

import dev.colonnade.ecs.annotation.Replicated;
import java.util.List;

/**
 * All inputs that the server has not yet confirmed, so that a lost message needs no retransmission.
 *
 * @param firstIndex the number of inputs that precede {@code inputs}
 */
@Replicated
public record InputMessage(int firstIndex, List<Input> inputs) {}
