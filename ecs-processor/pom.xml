<?xml version="1.0" encoding="UTF-8"?>
<project xmlns="http://maven.apache.org/POM/4.0.0"
         xmlns:xsi="http://www.w3.org/2001/XMLSchema-instance"
         xsi:schemaLocation="http://maven.apache.org/POM/4.0.0 https://maven.apache.org/xsd/maven-4.0.0.xsd">
  <modelVersion>4.0.0</modelVersion>

  <parent>
    <groupId>dev.colonnade</groupId>
    <artifactId>colonnade-parent</artifactId>
    <version>0.1.0-SNAPSHOT</version>
  </parent>

  <artifactId>ecs-processor</artifactId>
  <name>Colonnade processor</name>
  <description>The annotation processor that writes column accessors, queries and module imports.</description>

  <properties>
    <!-- AutoService writes the META-INF/services entry. -->
    <processor.groupId>com.google.auto.service</processor.groupId>
    <processor.artifactId>auto-service</processor.artifactId>
    <processor.version>${auto-service.version}</processor.version>
  </properties>

  <dependencies>
    <dependency>
      <groupId>com.palantir.javapoet</groupId>
      <artifactId>javapoet</artifactId>
      <version>0.23.0</version>
    </dependency>
    <dependency>
      <groupId>com.google.auto.service</groupId>
      <artifactId>auto-service-annotations</artifactId>
      <version>${auto-service.version}</version>
      <scope>provided</scope>
    </dependency>
  </dependencies>

  <build>
    <plugins>
      <plugin>
        <artifactId>maven-compiler-plugin</artifactId>
        <configuration>
          <!-- The Guava that AutoService declares calls sun.misc.Unsafe, which makes the JDK print a warning. -->
          <annotationProcessorPaths combine.children="append">
            <path>
              <groupId>com.google.guava</groupId>
              <artifactId>guava</artifactId>
              <version>33.8.0-jre</version>
            </path>
          </annotationProcessorPaths>
        </configuration>
      </plugin>
      <plugin>
        <artifactId>maven-jar-plugin</artifactId>
        <configuration>
          <archive>
            <manifestEntries>
              <Automatic-Module-Name>dev.colonnade.ecs.processor</Automatic-Module-Name>
            </manifestEntries>
          </archive>
        </configuration>
      </plugin>
    </plugins>
  </build>
</project>
