// Lets the test build from Maven Central alone. One artifact contains both Kotlin plugins.
pluginManagement {
    repositories {
        mavenCentral()
    }
    resolutionStrategy.eachPlugin {
        if (requested.id.name == "kapt") {
            useModule("org.jetbrains.kotlin.jvm:org.jetbrains.kotlin.jvm.gradle.plugin:${requested.version}")
        }
    }
}
