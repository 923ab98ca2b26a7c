<?xml version="1.0" encoding="UTF-8"?>
<project xmlns="http://maven.apache.org/POM/4.0.0" xmlns:xsi="http://www.w3.org/2001/XMLSchema-instance"
         xsi:schemaLocation="http://maven.apache.org/POM/4.0.0 https://maven.apache.org/xsd/maven-4.0.0.xsd">
  <modelVersion>4.0.0</modelVersion>

  <!-- It has no parent, whose versions and scopes for Spark, Guava and others would reach every project that imports it. -->
  <groupId>io.addrmatch</groupId>
  <artifactId>addrmatch-bom</artifactId>
  <version>0.1.0-SNAPSHOT</version>
  <packaging>pom</packaging>
  <description>Gives all of addrmatch's artifacts one version.</description>

  <licenses>
    <license>
      <name>Apache-2.0</name>
      <url>https://www.apache.org/licenses/LICENSE-2.0.txt</url>
    </license>
  </licenses>

  <dependencyManagement>
    <dependencies>
      <dependency>
        <groupId>io.addrmatch</groupId>
        <artifactId>addrmatch-api</artifactId>
        <version>${project.version}</version>
      </dependency>
      <dependency>
        <groupId>io.addrmatch</groupId>
        <artifactId>addrmatch-core</artifactId>
        <version>${project.version}</version>
      </dependency>
      <dependency>
        <groupId>io.addrmatch</groupId>
        <artifactId>addrmatch-onnx</artifactId>
        <version>${project.version}</version>
      </dependency>
      <dependency>
        <groupId>io.addrmatch</groupId>
        <artifactId>addrmatch-onnx-cuda</artifactId>
        <version>${project.version}</version>
        <type>pom</type>
      </dependency>
      <dependency>
        <groupId>io.addrmatch</groupId>
        <artifactId>addrmatch-index</artifactId>
        <version>${project.version}</version>
      </dependency>
      <dependency>
        <groupId>io.addrmatch</groupId>
        <artifactId>addrmatch-kg</artifactId>
        <version>${project.version}</version>
      </dependency>
      <dependency>
        <groupId>io.addrmatch</groupId>
        <artifactId>addrmatch-llm</artifactId>
        <version>${project.version}</version>
      </dependency>
      <dependency>
        <groupId>io.addrmatch</groupId>
        <artifactId>addrmatch-train</artifactId>
        <version>${project.version}</version>
      </dependency>
      <dependency>
        <groupId>io.addrmatch</groupId>
        <artifactId>addrmatch-batch</artifactId>
        <version>${project.version}</version>
      </dependency>
      <dependency>
        <groupId>io.addrmatch</groupId>
        <artifactId>addrmatch-spark</artifactId>
        <version>${project.version}</version>
      </dependency>
      <dependency>
        <groupId>io.addrmatch</groupId>
        <artifactId>addrmatch-spark</artifactId>
        <version>${project.version}</version>
        <classifier>all</classifier>
      </dependency>
    </dependencies>
  </dependencyManagement>

  <build>
    <pluginManagement>
      <plugins>
        <plugin>
          <artifactId>maven-clean-plugin</artifactId>
          <version>3.5.0</version>
        </plugin>
        <plugin>
          <artifactId>maven-install-plugin</artifactId>
          <version>3.2.0</version>
        </plugin>
        <!-- 'mvn spotless:apply' at the root visits this module too. -->
        <plugin>
          <groupId>com.diffplug.spotless</groupId>
          <artifactId>spotless-maven-plugin</artifactId>
          <version>3.12.0</version>
        </plugin>
      </plugins>
    </pluginManagement>
  </build>
</project>
