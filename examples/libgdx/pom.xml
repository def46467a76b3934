<?xml version="1.0" encoding="UTF-8"?>
<project xmlns="http://maven.apache.org/POM/4.0.0"
         xmlns:xsi="http://www.w3.org/2001/XMLSchema-instance"
         xsi:schemaLocation="http://maven.apache.org/POM/4.0.0 https://maven.apache.org/xsd/maven-4.0.0.xsd">
  <modelVersion>4.0.0</modelVersion>

  <parent>
    <groupId>dev.colonnade</groupId>
    <artifactId>examples</artifactId>
    <version>0.1.0-SNAPSHOT</version>
  </parent>

  <artifactId>libgdx-examples</artifactId>
  <packaging>pom</packaging>
  <name>Colonnade examples on libGDX</name>
  <description>The dependencies, JVM options and profiles of the examples that open a window.</description>

  <properties>
    <gdx.version>1.14.2</gdx.version>
    <platform.jvm.option></platform.jvm.option>
    <!-- libGDX and LWJGL load native libraries. LWJGL's default memory backend calls the deprecated sun.misc.Unsafe. -->
    <game.jvm.options>--enable-native-access=ALL-UNNAMED -Dorg.lwjgl.system.memoryBackend=ffm ${platform.jvm.option}</game.jvm.options>
    <options></options>
    <!-- Each game sets this to false, and sets game.main.class. -->
    <play.skip>true</play.skip>
    <excluded.tags>window</excluded.tags>
  </properties>

  <!-- libGDX declares LWJGL 3.3.3, which does not support the JNI version of JDK 25. -->
  <dependencyManagement>
    <dependencies>
      <dependency>
        <groupId>org.lwjgl</groupId>
        <artifactId>lwjgl-bom</artifactId>
        <version>3.4.3</version>
        <scope>import</scope>
        <type>pom</type>
      </dependency>
    </dependencies>
  </dependencyManagement>

  <dependencies>
    <dependency>
      <groupId>dev.colonnade</groupId>
      <artifactId>ecs-scene</artifactId>
    </dependency>
    <dependency>
      <groupId>com.badlogicgames.gdx</groupId>
      <artifactId>gdx</artifactId>
      <version>${gdx.version}</version>
    </dependency>
    <dependency>
      <groupId>com.badlogicgames.gdx</groupId>
      <artifactId>gdx-backend-lwjgl3</artifactId>
      <version>${gdx.version}</version>
    </dependency>
    <dependency>
      <groupId>com.badlogicgames.gdx</groupId>
      <artifactId>gdx-platform</artifactId>
      <version>${gdx.version}</version>
      <classifier>natives-desktop</classifier>
      <scope>runtime</scope>
    </dependency>
  </dependencies>

  <build>
    <plugins>
      <plugin>
        <artifactId>maven-surefire-plugin</artifactId>
        <configuration>
          <argLine>${game.jvm.options}</argLine>
          <excludedGroups>${excluded.tags}</excludedGroups>
        </configuration>
      </plugin>
    </plugins>
  </build>

  <profiles>
    <!-- Starts the game once it is compiled, in a JVM of its own. -->
    <profile>
      <id>play</id>
      <build>
        <plugins>
          <plugin>
            <groupId>org.codehaus.mojo</groupId>
            <artifactId>exec-maven-plugin</artifactId>
            <executions>
              <execution>
                <phase>compile</phase>
                <goals>
                  <goal>exec</goal>
                </goals>
                <configuration>
                  <skip>${play.skip}</skip>
                  <executable>${java.home}/bin/java</executable>
                  <commandlineArgs>${game.jvm.options} -classpath %classpath ${game.main.class} ${options}</commandlineArgs>
                </configuration>
              </execution>
            </executions>
          </plugin>
        </plugins>
      </build>
    </profile>

    <!-- macOS lets only the first thread of a process open a window. -->
    <profile>
      <id>macos</id>
      <activation>
        <os>
          <family>mac</family>
        </os>
      </activation>
      <properties>
        <platform.jvm.option>-XstartOnFirstThread</platform.jvm.option>
      </properties>
    </profile>

    <!-- Adds the tests that need a display. -->
    <profile>
      <id>integration</id>
      <properties>
        <excluded.tags></excluded.tags>
      </properties>
    </profile>
  </profiles>
</project>
