package dev.colonnade.benchmarks.colonnade.unit;

import dev.colonnade.benchmarks.colonnade.component.HealthView;
import dev.colonnade.benchmarks.colonnade.component.PositionView;
import dev.colonnade.benchmarks.colonnade.component.VelocityView;
import dev.colonnade.ecs.annotation.Query;

@Query
interface Unit {
  PositionView position();

  VelocityView velocity();

  HealthView health();

  StaminaView stamina();

  AttackView attack();

  BehaviorView behavior();

  ProgressView progress();

  ProfileView profile();
}
