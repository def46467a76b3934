package game.settings;

import dev.colonnade.ecs.annotation.ShowInEditor;

@ShowInEditor
public record Gravity(float strength) {}
