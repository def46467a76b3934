plugins {
    kotlin("jvm") version "2.5.0"
    kotlin("kapt") version "2.5.0"
    application
}

repositories {
    mavenLocal()
    mavenCentral()
}

dependencies {
    implementation("dev.colonnade:ecs-runtime:0.1.0-SNAPSHOT")
    kapt("dev.colonnade:ecs-processor:0.1.0-SNAPSHOT")
}

kapt {
    correctErrorTypes = true
}

application {
    mainClass = "game.MainKt"
}
