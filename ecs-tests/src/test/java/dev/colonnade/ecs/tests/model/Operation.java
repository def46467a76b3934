package dev.colonnade.ecs.tests.model;

import java.util.List;

/**
 * One step of a script. Its arguments are drawn from {@code seed} when it runs, so it stays valid
 * when shrinking deletes other steps.
 *
 * @param repeatCount how many times it runs, with the same components on different entities
 * @param kinds the components that it may use
 * @param body the operations that run in its scope or callback
 */
record Operation(
    OperationType type,
    long seed,
    int repeatCount,
    List<ComponentKind> kinds,
    List<Operation> body) {
  Operation withBody(List<Operation> newBody) {
    return new Operation(type, seed, repeatCount, kinds, newBody);
  }

  Operation withRepeatCount(int newCount) {
    return new Operation(type, seed, newCount, kinds, body);
  }
}
