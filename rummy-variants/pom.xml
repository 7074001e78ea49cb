<?xml version="1.0" encoding="UTF-8"?>
<project xmlns="http://maven.apache.org/POM/4.0.0"
         xmlns:xsi="http://www.w3.org/2001/XMLSchema-instance"
         xsi:schemaLocation="http://maven.apache.org/POM/4.0.0 https://maven.apache.org/xsd/maven-4.0.0.xsd">
  <modelVersion>4.0.0</modelVersion>

  <parent>
    <groupId>dev.rummy</groupId>
    <artifactId>rummy-parent</artifactId>
    <version>1.0.0</version>
  </parent>

  <artifactId>rummy-variants</artifactId>
  <name>rummy-variants</name>
  <description>Ready-made rummy games for rummy-core, and a conformance check for your own.</description>

  <properties>
    <examples>${project.basedir}/../docs/examples</examples>
    <small-jars.phase>verify</small-jars.phase>
  </properties>

  <dependencies>
    <dependency>
      <groupId>dev.rummy</groupId>
      <artifactId>rummy-core</artifactId>
      <version>${project.version}</version>
    </dependency>

    <dependency>
      <groupId>com.fasterxml.jackson.core</groupId>
      <artifactId>jackson-databind</artifactId>
      <version>2.20.1</version>
      <scope>test</scope>
    </dependency>
    <dependency>
      <groupId>com.google.code.gson</groupId>
      <artifactId>gson</artifactId>
      <version>2.13.2</version>
      <scope>test</scope>
    </dependency>
  </dependencies>

  <build>
    <pluginManagement>
      <plugins>
        <!-- PIT runs here for both modules, because only here are all the tests in reach. -->
        <plugin>
          <groupId>org.pitest</groupId>
          <artifactId>pitest-maven</artifactId>
          <version>1.30.2</version>
          <dependencies>
            <dependency>
              <groupId>org.pitest</groupId>
              <artifactId>pitest-junit5-plugin</artifactId>
              <version>1.2.3</version>
            </dependency>
          </dependencies>
          <configuration>
            <targetClasses>${mutate}</targetClasses>
            <targetTests>*Test,*Properties</targetTests>
            <excludedTestClasses>dev.rummy.ArchitectureTest</excludedTestClasses>
            <excludedGroups>long</excludedGroups>
            <parseSurefireConfig>false</parseSurefireConfig>
            <mutationThreshold>90</mutationThreshold>
            <outputFormats>HTML,XML</outputFormats>
            <threads>2</threads>
          </configuration>
          <executions>
            <execution>
              <id>mutate</id>
              <phase>test-compile</phase>
              <goals><goal>mutationCoverage</goal></goals>
            </execution>
          </executions>
        </plugin>
      </plugins>
    </pluginManagement>

    <plugins>
      <plugin>
        <groupId>org.codehaus.mojo</groupId>
        <artifactId>build-helper-maven-plugin</artifactId>
        <executions>
          <execution>
            <id>examples</id>
            <goals><goal>add-test-source</goal></goals>
            <configuration>
              <sources><source>${examples}</source></sources>
            </configuration>
          </execution>
        </executions>
      </plugin>
      <plugin>
        <groupId>org.codehaus.mojo</groupId>
        <artifactId>animal-sniffer-maven-plugin</artifactId>
      </plugin>
      <plugin><artifactId>maven-source-plugin</artifactId></plugin>
      <plugin><artifactId>maven-javadoc-plugin</artifactId></plugin>
      <plugin><artifactId>maven-checkstyle-plugin</artifactId></plugin>
      <plugin><artifactId>maven-enforcer-plugin</artifactId></plugin>
      <plugin>
        <groupId>com.github.siom79.japicmp</groupId>
        <artifactId>japicmp-maven-plugin</artifactId>
      </plugin>
    </plugins>
  </build>

  <profiles>
    <!-- mvn -q -Pdemo [-Dexample=Play] [-Dargs="..."] runs a program from docs/examples. -->
    <profile>
      <id>demo</id>
      <properties>
        <example>Demo</example>
        <args/>
      </properties>
      <build>
        <plugins>
          <plugin>
            <groupId>org.codehaus.mojo</groupId>
            <artifactId>exec-maven-plugin</artifactId>
            <executions>
              <execution>
                <id>example</id>
                <phase>compile</phase>
                <goals><goal>exec</goal></goals>
                <configuration>
                  <executable>${java.home}/bin/java</executable>
                  <workingDirectory>${session.executionRootDirectory}</workingDirectory>
                  <commandlineArgs>-Dfile.encoding=UTF-8 -classpath %classpath "${examples}/${example}.java" ${args}</commandlineArgs>
                </configuration>
              </execution>
            </executions>
          </plugin>
        </plugins>
      </build>
    </profile>

    <!-- mvn -Dquick -Pmutate-core test-compile [-Dmutate="dev.rummy.solver.*"] -->
    <profile>
      <id>mutate-core</id>
      <properties>
        <mutate>dev.rummy.*</mutate>
      </properties>
      <build>
        <plugins>
          <plugin>
            <groupId>org.pitest</groupId>
            <artifactId>pitest-maven</artifactId>
            <configuration>
              <crossModule>true</crossModule>
              <excludedClasses>dev.rummy.variants.*</excludedClasses>
              <additionalClasspathElements>${project.basedir}/../rummy-core/target/test-classes</additionalClasspathElements>
              <reportsDirectory>${project.basedir}/../rummy-core/target/pit-reports</reportsDirectory>
            </configuration>
          </plugin>
        </plugins>
      </build>
    </profile>

    <!-- mvn -Dquick -Pmutate-variants test-compile -->
    <profile>
      <id>mutate-variants</id>
      <properties>
        <mutate>dev.rummy.variants.*</mutate>
      </properties>
      <build>
        <plugins>
          <plugin>
            <groupId>org.pitest</groupId>
            <artifactId>pitest-maven</artifactId>
          </plugin>
        </plugins>
      </build>
    </profile>

    <profile>
      <id>long</id>
      <dependencies>
        <dependency>
          <groupId>com.code-intelligence</groupId>
          <artifactId>jazzer</artifactId>
          <version>0.30.0</version>
          <scope>test</scope>
        </dependency>
      </dependencies>
    </profile>
  </profiles>
</project>
