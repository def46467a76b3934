package dev.colonnade.benchmarks.peer.fleks.unit

import com.github.quillraven.fleks.Component
import com.github.quillraven.fleks.ComponentType
import dev.colonnade.benchmarks.workload.Inputs
import dev.colonnade.benchmarks.workload.Stance
import dev.colonnade.benchmarks.workload.UnitInputs

class Stamina(index: Int) : Component<Stamina> {
  var level = UnitInputs.getStaminaLevel(index)
  val recoveryRate = UnitInputs.getRecoveryRate(index)

  override fun type() = Stamina

  companion object : ComponentType<Stamina>()
}

class Attack(index: Int) : Component<Attack> {
  var cooldown = UnitInputs.getCooldown(index)
  var damage = UnitInputs.getDamage(index)
  val range = UnitInputs.getRange(index)

  override fun type() = Attack

  companion object : ComponentType<Attack>()
}

class Behavior(index: Int) : Component<Behavior> {
  var stance: Stance = UnitInputs.getStance(index)
  var timer = UnitInputs.getTimer(index)
  var alert = UnitInputs.isAlert(index)

  override fun type() = Behavior

  companion object : ComponentType<Behavior>()
}

class Progress(index: Int) : Component<Progress> {
  var experience = UnitInputs.getExperience(index)
  var pathLength = 0.0
  var rank = UnitInputs.getRank(index)

  override fun type() = Progress

  companion object : ComponentType<Progress>()
}

class Profile(val index: Int) : Component<Profile> {
  val name: String = Inputs.getLabel(index)
  val team = UnitInputs.getTeam(index)
  val maxHp = UnitInputs.getMaxHp(index)

  override fun type() = Profile

  companion object : ComponentType<Profile>()
}
