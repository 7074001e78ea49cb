<?xml version="1.0" encoding="UTF-8"?>
<project xmlns="http://maven.apache.org/POM/4.0.0"
         xmlns:xsi="http://www.w3.org/2001/XMLSchema-instance"
         xsi:schemaLocation="http://maven.apache.org/POM/4.0.0 https://maven.apache.org/xsd/maven-4.0.0.xsd">
  <modelVersion>4.0.0</modelVersion>

  <parent>
    <groupId>dev.rummy</groupId>
    <artifactId>rummy-parent</artifactId>
    <version>1.2.0</version>
    <relativePath>../../pom.xml</relativePath>
  </parent>

  <artifactId>rummy-playground</artifactId>
  <name>rummy-playground</name>
  <description>The library in a browser page. Never installed or published.</description>

  <properties>
    <teavm.version>0.16.0</teavm.version>
    <site>${project.build.directory}/site</site>
    <maven.install.skip>true</maven.install.skip>
    <maven.deploy.skip>true</maven.deploy.skip>
    <!-- TeaVM's classes name an annotation that it does not bring. -->
    <javac.lint>-Xlint:all,-classfile</javac.lint>
  </properties>

  <dependencies>
    <dependency>
      <groupId>dev.rummy</groupId>
      <artifactId>rummy-variants</artifactId>
      <version>${project.version}</version>
    </dependency>
    <dependency>
      <groupId>org.teavm</groupId>
      <artifactId>teavm-classlib</artifactId>
      <version>${teavm.version}</version>
    </dependency>

    <dependency>
      <groupId>org.seleniumhq.selenium</groupId>
      <artifactId>selenium-chrome-driver</artifactId>
      <version>4.35.0</version>
      <scope>test</scope>
    </dependency>
  </dependencies>

  <build>
    <resources>
      <resource>
        <directory>src/site</directory>
        <targetPath>${site}</targetPath>
      </resource>
    </resources>
    <plugins>
      <plugin>
        <groupId>org.teavm</groupId>
        <artifactId>teavm-maven-plugin</artifactId>
        <version>${teavm.version}</version>
        <executions>
          <execution>
            <phase>prepare-package</phase>
            <goals><goal>compile</goal></goals>
            <configuration>
              <mainClass>dev.rummy.playground.Exports</mainClass>
              <targetDirectory>${site}</targetDirectory>
              <targetFileName>rummy.js</targetFileName>
              <optimizationLevel>ADVANCED</optimizationLevel>
              <transformers><transformer>dev.rummy.playground.QuickBitCount</transformer></transformers>
            </configuration>
          </execution>
        </executions>
      </plugin>
      <plugin>
        <artifactId>maven-failsafe-plugin</artifactId>
        <version>3.6.1</version>
        <configuration><skipTests>${skipTests}</skipTests></configuration>
        <executions>
          <execution>
            <id>browser</id>
            <goals><goal>integration-test</goal><goal>verify</goal></goals>
          </execution>
        </executions>
      </plugin>
    </plugins>
  </build>
</project>
