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

  <artifactId>ecs-replication</artifactId>
  <name>Colonnade replication</name>
  <description>Keeps client worlds in step with a server world.</description>

  <dependencies>
    <dependency>
      <groupId>dev.colonnade</groupId>
      <artifactId>ecs-runtime</artifactId>
    </dependency>
    <dependency>
      <groupId>dev.colonnade</groupId>
      <artifactId>ecs-scene</artifactId>
      <scope>test</scope>
    </dependency>
    <dependency>
      <groupId>com.code-intelligence</groupId>
      <artifactId>jazzer</artifactId>
      <version>0.30.0</version>
      <scope>test</scope>
    </dependency>
  </dependencies>
</project>
