<?xml version="1.0" encoding="UTF-8"?>
<project xmlns="http://maven.apache.org/POM/4.0.0"
         xmlns:xsi="http://www.w3.org/2001/XMLSchema-instance"
         xsi:schemaLocation="http://maven.apache.org/POM/4.0.0 https://maven.apache.org/xsd/maven-4.0.0.xsd">
  <modelVersion>4.0.0</modelVersion>

  <groupId>dev.colonnade</groupId>
  <artifactId>colonnade-parent</artifactId>
  <version>0.1.0-SNAPSHOT</version>
  <packaging>pom</packaging>
  <name>Colonnade</name>
  <description>An entity component system for Java games and simulations.</description>

  <modules>
    <module>ecs-annotations</module>
    <module>ecs-processor</module>
    <module>ecs-runtime</module>
    <module>ecs-scene</module>
    <module>ecs-replication</module>
    <module>ecs-inspector</module>
    <module>ecs-tests</module>
    <module>examples</module>
    <module>benchmarks</module>
  </modules>

  <properties>
    <maven.compiler.release>25</maven.compiler.release>
    <project.build.sourceEncoding>UTF-8</project.build.sourceEncoding>
    <project.build.outputTimestamp>2027-01-01T00:00:00Z</project.build.outputTimestamp>

    <!-- A module that sets this is not published, and gets no sources, Javadoc or flat POM. -->
    <maven.install.skip>false</maven.install.skip>

    <!-- What goes on the processor path. The modules built before ecs-processor override it. -->
    <processor.groupId>dev.colonnade</processor.groupId>
    <processor.artifactId>ecs-processor</processor.artifactId>
    <processor.version>${project.version}</processor.version>

    <auto-service.version>1.1.1</auto-service.version>
    <jspecify.version>1.0.1</jspecify.version>
    <error-prone.version>2.54.0</error-prone.version>
    <google-java-format.version>2.0.0</google-java-format.version>
    <error-prone.plugin>-Xplugin:ErrorProne -XepExcludedPaths:.*/target/generated-.* -XepOpt:NullAway:AnnotatedPackages=dev.colonnade</error-prone.plugin>
  </properties>

  <dependencyManagement>
    <dependencies>
      <dependency>
        <groupId>dev.colonnade</groupId>
        <artifactId>ecs-annotations</artifactId>
        <version>${project.version}</version>
      </dependency>
      <dependency>
        <groupId>dev.colonnade</groupId>
        <artifactId>ecs-processor</artifactId>
        <version>${project.version}</version>
      </dependency>
      <dependency>
        <groupId>dev.colonnade</groupId>
        <artifactId>ecs-runtime</artifactId>
        <version>${project.version}</version>
      </dependency>
      <dependency>
        <groupId>dev.colonnade</groupId>
        <artifactId>ecs-scene</artifactId>
        <version>${project.version}</version>
      </dependency>
      <dependency>
        <groupId>dev.colonnade</groupId>
        <artifactId>ecs-inspector</artifactId>
        <version>${project.version}</version>
      </dependency>
      <dependency>
        <groupId>dev.colonnade</groupId>
        <artifactId>ecs-replication</artifactId>
        <version>${project.version}</version>
      </dependency>
      <dependency>
        <groupId>tools.jackson</groupId>
        <artifactId>jackson-bom</artifactId>
        <version>3.3.1</version>
        <scope>import</scope>
        <type>pom</type>
      </dependency>
      <dependency>
        <groupId>org.junit</groupId>
        <artifactId>junit-bom</artifactId>
        <version>6.1.3</version>
        <scope>import</scope>
        <type>pom</type>
      </dependency>
      <dependency>
        <groupId>com.google.testing.compile</groupId>
        <artifactId>compile-testing</artifactId>
        <version>0.24.0</version>
      </dependency>
      <dependency>
        <groupId>com.tngtech.archunit</groupId>
        <artifactId>archunit</artifactId>
        <version>1.5.1</version>
      </dependency>
    </dependencies>
  </dependencyManagement>

  <dependencies>
    <dependency>
      <groupId>org.jspecify</groupId>
      <artifactId>jspecify</artifactId>
      <version>${jspecify.version}</version>
      <scope>provided</scope>
    </dependency>
    <dependency>
      <groupId>org.junit.jupiter</groupId>
      <artifactId>junit-jupiter</artifactId>
      <scope>test</scope>
    </dependency>
    <dependency>
      <groupId>org.assertj</groupId>
      <artifactId>assertj-core</artifactId>
      <version>3.27.7</version>
      <scope>test</scope>
    </dependency>
  </dependencies>

  <build>
    <pluginManagement>
      <plugins>
        <plugin>
          <artifactId>maven-clean-plugin</artifactId>
          <version>3.5.0</version>
        </plugin>
        <plugin>
          <artifactId>maven-resources-plugin</artifactId>
          <version>3.5.0</version>
        </plugin>
        <plugin>
          <artifactId>maven-compiler-plugin</artifactId>
          <version>3.16.0</version>
          <configuration>
            <showWarnings>true</showWarnings>
            <!-- Tests compile on the class path. -->
            <useModulePath>false</useModulePath>
            <compilerArgs>
              <!-- "processing" warns of any annotation that no processor claims, such as @Test.
                   "exports" warns of @Nullable in a public signature unless every user must have JSpecify. -->
              <arg>-Xlint:all,-processing,-exports</arg>
              <arg>-Werror</arg>
            </compilerArgs>
            <annotationProcessorPaths>
              <path>
                <groupId>${processor.groupId}</groupId>
                <artifactId>${processor.artifactId}</artifactId>
                <version>${processor.version}</version>
              </path>
            </annotationProcessorPaths>
          </configuration>
        </plugin>
        <plugin>
          <artifactId>maven-surefire-plugin</artifactId>
          <version>3.7.0</version>
          <configuration>
            <useModulePath>false</useModulePath>
            <!-- Lets -Dtest=Name pass over the modules that -am adds. -->
            <failIfNoSpecifiedTests>false</failIfNoSpecifiedTests>
          </configuration>
        </plugin>
        <plugin>
          <artifactId>maven-jar-plugin</artifactId>
          <version>3.5.1</version>
        </plugin>
        <plugin>
          <artifactId>maven-install-plugin</artifactId>
          <version>3.2.0</version>
        </plugin>
        <plugin>
          <artifactId>maven-shade-plugin</artifactId>
          <version>3.6.2</version>
        </plugin>
        <plugin>
          <groupId>org.codehaus.mojo</groupId>
          <artifactId>exec-maven-plugin</artifactId>
          <version>3.8.1</version>
        </plugin>
        <plugin>
          <groupId>org.codehaus.mojo</groupId>
          <artifactId>animal-sniffer-maven-plugin</artifactId>
          <version>1.29.1</version>
          <configuration>
            <!-- Android API 26, with the methods that D8 supplies itself. -->
            <signature>
              <groupId>com.toasttab.android</groupId>
              <artifactId>gummy-bears-api-26</artifactId>
              <version>0.15.0</version>
            </signature>
            <!-- D8 rewrites records, and the exception of an exhaustive switch. -->
            <ignores>java.lang.Record,java.lang.MatchException</ignores>
          </configuration>
        </plugin>
        <plugin>
          <groupId>com.diffplug.spotless</groupId>
          <artifactId>spotless-maven-plugin</artifactId>
          <version>3.12.0</version>
          <configuration>
            <java>
              <googleJavaFormat>
                <version>${google-java-format.version}</version>
              </googleJavaFormat>
            </java>
          </configuration>
        </plugin>
      </plugins>
    </pluginManagement>

    <plugins>
      <plugin>
        <artifactId>maven-enforcer-plugin</artifactId>
        <version>3.8.0</version>
        <executions>
          <execution>
            <goals>
              <goal>enforce</goal>
            </goals>
            <configuration>
              <rules>
                <requireJavaVersion>
                  <version>[25,)</version>
                  <message>Colonnade needs JDK 25 or later, but Maven runs on ${java.version}. Set JAVA_HOME to a newer JDK.</message>
                </requireJavaVersion>
                <requireMavenVersion>
                  <version>[3.10,)</version>
                  <message>Colonnade needs Maven 3.10 or later, but this is ${maven.version}.</message>
                </requireMavenVersion>
              </rules>
            </configuration>
          </execution>
        </executions>
      </plugin>

      <!-- What is published beside each jar. Sources and Javadoc wait for verify, so that package stays quick. -->
      <plugin>
        <groupId>org.codehaus.mojo</groupId>
        <artifactId>flatten-maven-plugin</artifactId>
        <version>1.10.2</version>
        <executions>
          <execution>
            <phase>prepare-package</phase>
            <goals>
              <goal>flatten</goal>
            </goals>
            <configuration>
              <skip>${maven.install.skip}</skip>
              <outputDirectory>${project.build.directory}</outputDirectory>
              <pomElements>
                <name>resolve</name>
                <description>resolve</description>
                <profiles>remove</profiles>
              </pomElements>
            </configuration>
          </execution>
        </executions>
      </plugin>
      <plugin>
        <artifactId>maven-source-plugin</artifactId>
        <version>3.5.0</version>
        <executions>
          <execution>
            <phase>verify</phase>
            <goals>
              <goal>jar-no-fork</goal>
            </goals>
            <configuration>
              <skipSource>${maven.install.skip}</skipSource>
            </configuration>
          </execution>
        </executions>
      </plugin>
      <plugin>
        <artifactId>maven-javadoc-plugin</artifactId>
        <version>3.12.0</version>
        <executions>
          <execution>
            <phase>verify</phase>
            <goals>
              <goal>jar</goal>
            </goals>
            <configuration>
              <skip>${maven.install.skip}</skip>
              <doclint>all,-missing</doclint>
              <quiet>true</quiet>
              <failOnWarnings>true</failOnWarnings>
              <!-- A new file each build: the plugin takes edited sources for up to date. -->
              <staleDataPath>${project.build.directory}/javadoc-${session.startTime.time}.txt</staleDataPath>
            </configuration>
          </execution>
        </executions>
      </plugin>
    </plugins>
  </build>

  <profiles>
    <!-- Formatting and Error Prone on all code, NullAway on main code. See also .mvn/jvm.config. -->
    <profile>
      <id>checks</id>
      <build>
        <plugins>
          <plugin>
            <groupId>com.diffplug.spotless</groupId>
            <artifactId>spotless-maven-plugin</artifactId>
            <executions>
              <execution>
                <phase>validate</phase>
                <goals>
                  <goal>check</goal>
                </goals>
              </execution>
            </executions>
          </plugin>
          <plugin>
            <artifactId>maven-compiler-plugin</artifactId>
            <configuration>
              <compilerArgs combine.children="append">
                <arg>-XDcompilePolicy=simple</arg>
                <arg>--should-stop=ifError=FLOW</arg>
              </compilerArgs>
              <annotationProcessorPaths combine.children="append">
                <path>
                  <groupId>com.google.errorprone</groupId>
                  <artifactId>error_prone_core</artifactId>
                  <version>${error-prone.version}</version>
                </path>
                <path>
                  <groupId>com.uber.nullaway</groupId>
                  <artifactId>nullaway</artifactId>
                  <version>0.14.4</version>
                </path>
              </annotationProcessorPaths>
            </configuration>
            <executions>
              <execution>
                <id>default-compile</id>
                <configuration>
                  <compilerArgs combine.children="append">
                    <arg>${error-prone.plugin} -Xep:NullAway:ERROR</arg>
                  </compilerArgs>
                </configuration>
              </execution>
              <execution>
                <id>default-testCompile</id>
                <configuration>
                  <compilerArgs combine.children="append">
                    <arg>${error-prone.plugin} -Xep:NullAway:OFF</arg>
                  </compilerArgs>
                </configuration>
              </execution>
            </executions>
          </plugin>
        </plugins>
      </build>
    </profile>

    <!-- Builds projects against the published jars. .ci/tools provides what it needs. -->
    <profile>
      <id>integration</id>
      <modules>
        <module>integration</module>
      </modules>
    </profile>
  </profiles>
</project>
