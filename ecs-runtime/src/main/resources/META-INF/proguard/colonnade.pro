# The runtime finds a record's generated class by name: Game.Position leads to Game_PositionType.
-keep class * extends dev.colonnade.ecs.spi.RecordDefinition
-keep class * extends dev.colonnade.ecs.spi.BundleDefinition
-keep @dev.colonnade.ecs.annotation.Component class *
-keep @dev.colonnade.ecs.annotation.Relation class *
-keep @dev.colonnade.ecs.annotation.Bundle class *
-keep @dev.colonnade.ecs.annotation.Saved class *
-keep class * extends dev.colonnade.ecs.spi.StateDefinition
-keep @dev.colonnade.ecs.annotation.State class *
-keep class * extends @dev.colonnade.ecs.annotation.State *

# JSpecify is needed at compile time only.
-dontwarn org.jspecify.annotations.**

# A nested record's generated class is named after the classes around it: one rule for each of
# three levels. A record nested deeper must be registered, by a module or by hand.
-keepattributes InnerClasses,EnclosingMethod
-if @dev.colonnade.ecs.annotation.* class **$*
-keep class <2>
-if @dev.colonnade.ecs.annotation.* class **$*$*
-keep class <2>$<3>
-if @dev.colonnade.ecs.annotation.* class **$*$*$*
-keep class <2>$<3>$<4>
