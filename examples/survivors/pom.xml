<?xml version="1.0" encoding="UTF-8"?>
<project xmlns="http://maven.apache.org/POM/4.0.0"
         xmlns:xsi="http://www.w3.org/2001/XMLSchema-instance"
         xsi:schemaLocation="http://maven.apache.org/POM/4.0.0 https://maven.apache.org/xsd/maven-4.0.0.xsd">
  <modelVersion>4.0.0</modelVersion>

  <parent>
    <groupId>dev.colonnade</groupId>
    <artifactId>libgdx-examples</artifactId>
    <version>0.1.0-SNAPSHOT</version>
    <relativePath>../libgdx</relativePath>
  </parent>

  <artifactId>survivors</artifactId>
  <name>Colonnade example: survivors</name>
  <description>A survivors-style shooter on libGDX.</description>

  <properties>
    <game.main.class>dev.colonnade.examples.survivors.Launcher</game.main.class>
    <play.skip>false</play.skip>
  </properties>

  <dependencies>
    <dependency>
      <groupId>dev.colonnade</groupId>
      <artifactId>ecs-inspector</artifactId>
    </dependency>
  </dependencies>
</project>
