<?xml version="1.0" encoding="UTF-8"?>
<project xmlns="http://maven.apache.org/POM/4.0.0" xmlns:xsi="http://www.w3.org/2001/XMLSchema-instance"
         xsi:schemaLocation="http://maven.apache.org/POM/4.0.0 https://maven.apache.org/xsd/maven-4.0.0.xsd">
  <modelVersion>4.0.0</modelVersion>

  <parent>
    <groupId>io.addrmatch</groupId>
    <artifactId>addrmatch-parent</artifactId>
    <version>0.1.0-SNAPSHOT</version>
  </parent>

  <artifactId>addrmatch-onnx-cuda</artifactId>
  <packaging>pom</packaging>
  <description>addrmatch-onnx on the GPU build of ONNX Runtime. It is a POM, so that building it does not fetch that 742 MB jar.</description>

  <dependencies>
    <dependency>
      <groupId>io.addrmatch</groupId>
      <artifactId>addrmatch-onnx</artifactId>
      <exclusions>
        <exclusion>
          <groupId>com.microsoft.onnxruntime</groupId>
          <artifactId>onnxruntime</artifactId>
        </exclusion>
      </exclusions>
    </dependency>
    <dependency>
      <groupId>com.microsoft.onnxruntime</groupId>
      <artifactId>onnxruntime_gpu</artifactId>
      <version>${onnxruntime.version}</version>
      <scope>runtime</scope>
    </dependency>
  </dependencies>
</project>
