package dev.colonnade.ecs.tests.model;

import java.util.ArrayList;
import java.util.List;

/** An API call on the real world that has not returned yet. */
final class ApiCall {
  /** The set and event callbacks that must run before this call returns. */
  final List<Command> inCallCommands = new ArrayList<>();

  /** Set callbacks that wait for an add. They may run in this call if that add is being flushed. */
  final List<Command> deferrableCommands = new ArrayList<>();

  /** Runs once when the call's body has ended, before its flush. */
  Runnable afterBody = () -> {};

  /** The first exception that the call's body or callbacks threw, which the call must rethrow. */
  InjectedException firstException;

  /** False if the manual does not say what state the callbacks of this call see. */
  boolean hasSpecifiedState = true;

  void endBody() {
    Runnable action = afterBody;
    afterBody = () -> {};
    action.run();
  }
}
