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
    <scratch.repository>${project.build.directory}/scratch-repository</scratch.repository>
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

      <!-- The consumer check: install to a scratch repository, then run ConsumerIT against it. -->
      <plugin>
        <artifactId>maven-invoker-plugin</artifactId>
        <version>3.10.1</version>
        <executions>
          <execution>
            <id>scratch-install</id>
            <goals><goal>install</goal></goals>
            <configuration>
              <skipInstallation>${checks.skip}</skipInstallation>
              <localRepositoryPath>${scratch.repository}</localRepositoryPath>
            </configuration>
          </execution>
        </executions>
      </plugin>
      <plugin>
        <artifactId>maven-failsafe-plugin</artifactId>
        <version>3.6.1</version>
        <executions>
          <execution>
            <id>consumer</id>
            <goals><goal>integration-test</goal><goal>verify</goal></goals>
            <configuration>
              <skipITs>${checks.skip}</skipITs>
              <skipTests>${skipTests}</skipTests>
              <useModulePath>false</useModulePath>
              <systemPropertyVariables>
                <maven.home>${maven.home}</maven.home>
                <readme>${project.basedir}/../README.md</readme>
                <rummy.version>${project.version}</rummy.version>
                <scratch.repository>${scratch.repository}</scratch.repository>
              </systemPropertyVariables>
            </configuration>
          </execution>
        </executions>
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

    <!-- .ci/mutate names the classes and their tests. -->
    <profile>
      <id>mutate</id>
      <build>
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
              <targetTests>${mutate.tests}</targetTests>
              <excludedTestClasses>*IT</excludedTestClasses>
              <crossModule>true</crossModule>
              <additionalClasspathElements>${project.basedir}/../rummy-core/target/test-classes</additionalClasspathElements>
              <excludedGroups>long</excludedGroups>
              <parseSurefireConfig>false</parseSurefireConfig>
              <outputFormats>HTML,XML</outputFormats>
              <threads>2</threads>
              <!-- PIT counts a time-out as a kill, so a slow start or a long shrink must not cause one. -->
              <timeoutConstant>5000</timeoutConstant>
              <jvmArgs>
                <arg>-Djqwik.shrinking.default=OFF</arg>
                <arg>-Dtries.max=200</arg>
                <arg>-XX:TieredStopAtLevel=1</arg>
                <arg>-XX:+UseSerialGC</arg>
                <arg>-Xmx1g</arg>
              </jvmArgs>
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
