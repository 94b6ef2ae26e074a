<?xml version="1.0" encoding="UTF-8"?>
<project xmlns="http://maven.apache.org/POM/4.0.0"
         xmlns:xsi="http://www.w3.org/2001/XMLSchema-instance"
         xsi:schemaLocation="http://maven.apache.org/POM/4.0.0 http://maven.apache.org/xsd/maven-4.0.0.xsd">
  <modelVersion>4.0.0</modelVersion>

  <parent>
    <groupId>dev.gridpuzzle</groupId>
    <artifactId>puzzle-parent</artifactId>
    <version>1.2.0</version>
  </parent>

  <artifactId>puzzle-examples</artifactId>
  <name>Grid Puzzle examples</name>

  <properties>
    <!-- Empty unless the command line sets them. -->
    <all/>
    <released/>
  </properties>

  <dependencies>
    <dependency>
      <groupId>dev.gridpuzzle</groupId>
      <artifactId>puzzle-core</artifactId>
    </dependency>
  </dependencies>

  <build>
    <plugins>
      <plugin>
        <!-- This module is built last, so it says what the run left out. -->
        <groupId>org.codehaus.mojo</groupId>
        <artifactId>exec-maven-plugin</artifactId>
        <executions>
          <execution>
            <id>left-out</id>
            <phase>verify</phase>
            <goals>
              <goal>exec</goal>
            </goals>
            <configuration>
              <skip>${skipTests}</skip>
              <executable>${java.home}/bin/java</executable>
              <arguments>
                <argument>src/test/java/dev/gridpuzzle/examples/LeftOut.java</argument>
                <argument>${project.basedir}/..</argument>
                <argument>all=${all}</argument>
                <argument>released=${released}</argument>
              </arguments>
            </configuration>
          </execution>
        </executions>
      </plugin>
    </plugins>
  </build>

  <profiles>
    <profile>
      <!-- mvn -q compile -Dexample=QuickStart -->
      <id>example</id>
      <activation>
        <property>
          <name>example</name>
        </property>
      </activation>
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
                  <executable>${java.home}/bin/java</executable>
                  <workingDirectory>${session.executionRootDirectory}</workingDirectory>
                  <commandlineArgs>-classpath %classpath dev.gridpuzzle.examples.${example}</commandlineArgs>
                </configuration>
              </execution>
            </executions>
          </plugin>
        </plugins>
      </build>
    </profile>
  </profiles>
</project>
