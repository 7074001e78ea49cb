<?xml version="1.0" encoding="UTF-8"?>
<project xmlns="http://maven.apache.org/POM/4.0.0"
         xmlns:xsi="http://www.w3.org/2001/XMLSchema-instance"
         xsi:schemaLocation="http://maven.apache.org/POM/4.0.0 https://maven.apache.org/xsd/maven-4.0.0.xsd">
  <modelVersion>4.0.0</modelVersion>

  <groupId>dev.rummy</groupId>
  <artifactId>rummy-parent</artifactId>
  <version>1.0.0</version>
  <packaging>pom</packaging>

  <name>rummy</name>
  <description>Rules, an exact solver and a referee for rummy games.</description>

  <modules>
    <module>rummy-core</module>
    <module>rummy-variants</module>
    <module>rummy-benchmarks</module>
  </modules>

  <properties>
    <maven.compiler.release>17</maven.compiler.release>
    <project.build.sourceEncoding>UTF-8</project.build.sourceEncoding>
    <project.reporting.outputEncoding>UTF-8</project.reporting.outputEncoding>
    <project.build.outputTimestamp>2026-12-25T00:00:00Z</project.build.outputTimestamp>

    <guava.version>33.8.0-jre</guava.version>

    <!-- The profiles "quick" and "demo" replace these four. -->
    <checks.skip>false</checks.skip>
    <javac.warnings>-Werror</javac.warnings>
    <javac.main>${errorprone} -Xep:NullAway:ERROR</javac.main>
    <javac.test>${errorprone} -Xep:NullAway:OFF</javac.test>

    <errorprone>-Xplugin:ErrorProne -XepExcludedPaths:.*/generated-sources/.* -XepOpt:NullAway:OnlyNullMarked=true</errorprone>
    <javac.lint>-Xlint:all</javac.lint>
    <format.skip>true</format.skip>
    <excludedGroups>long</excludedGroups>
    <test-support>${project.basedir}/../rummy-core/src/test-support</test-support>
  </properties>

  <dependencyManagement>
    <dependencies>
      <dependency>
        <groupId>org.junit</groupId>
        <artifactId>junit-bom</artifactId>
        <version>5.14.5</version>
        <type>pom</type>
        <scope>import</scope>
      </dependency>
    </dependencies>
  </dependencyManagement>

  <dependencies>
    <dependency>
      <groupId>com.google.guava</groupId>
      <artifactId>guava</artifactId>
      <version>${guava.version}</version>
    </dependency>
    <dependency>
      <groupId>org.jspecify</groupId>
      <artifactId>jspecify</artifactId>
      <version>1.0.1</version>
    </dependency>

    <dependency>
      <groupId>org.junit.jupiter</groupId>
      <artifactId>junit-jupiter</artifactId>
      <scope>test</scope>
    </dependency>
    <dependency>
      <groupId>net.jqwik</groupId>
      <artifactId>jqwik</artifactId>
      <version>1.9.3</version>
      <scope>test</scope>
    </dependency>
    <dependency>
      <groupId>org.assertj</groupId>
      <artifactId>assertj-core</artifactId>
      <version>3.27.7</version>
      <scope>test</scope>
    </dependency>
    <dependency>
      <groupId>com.google.guava</groupId>
      <artifactId>guava-testlib</artifactId>
      <version>${guava.version}</version>
      <scope>test</scope>
    </dependency>
  </dependencies>

  <build>
    <pluginManagement>
      <plugins>
        <plugin>
          <artifactId>maven-resources-plugin</artifactId>
          <version>3.3.1</version>
        </plugin>
        <plugin>
          <artifactId>maven-jar-plugin</artifactId>
          <version>3.4.2</version>
        </plugin>
        <plugin>
          <artifactId>maven-install-plugin</artifactId>
          <version>3.1.4</version>
        </plugin>
        <plugin>
          <artifactId>maven-deploy-plugin</artifactId>
          <version>3.1.4</version>
        </plugin>
        <plugin>
          <groupId>org.codehaus.mojo</groupId>
          <artifactId>exec-maven-plugin</artifactId>
          <version>3.6.4</version>
        </plugin>

        <!-- The plugins from here on run in the modules that name them: core and variants. -->
        <plugin>
          <groupId>org.codehaus.mojo</groupId>
          <artifactId>animal-sniffer-maven-plugin</artifactId>
          <version>1.28</version>
          <configuration>
            <skip>${checks.skip}</skip>
            <signature>
              <groupId>com.toasttab.android</groupId>
              <artifactId>gummy-bears-api-26</artifactId>
              <version>0.12.0</version>
            </signature>
            <!-- Android's dexer rewrites records. -->
            <ignores>java.lang.Record</ignores>
          </configuration>
          <executions>
            <execution>
              <id>android-8</id>
              <phase>verify</phase>
              <goals><goal>check</goal></goals>
            </execution>
          </executions>
        </plugin>
      </plugins>
    </pluginManagement>

    <plugins>
      <plugin>
        <artifactId>maven-clean-plugin</artifactId>
        <version>3.5.0</version>
        <executions>
          <!-- Classes left by an unchecked build would count as up to date and escape Error Prone. -->
          <execution>
            <id>recompile-with-checks</id>
            <phase>initialize</phase>
            <goals><goal>clean</goal></goals>
            <configuration>
              <skip>${checks.skip}</skip>
              <excludeDefaultDirectories>true</excludeDefaultDirectories>
              <filesets>
                <fileset><directory>${project.build.outputDirectory}</directory></fileset>
                <fileset><directory>${project.build.testOutputDirectory}</directory></fileset>
                <fileset><directory>${project.build.directory}/generated-sources</directory></fileset>
              </filesets>
            </configuration>
          </execution>
        </executions>
      </plugin>
      <plugin>
        <groupId>org.codehaus.mojo</groupId>
        <artifactId>build-helper-maven-plugin</artifactId>
        <version>3.6.1</version>
        <executions>
          <execution>
            <id>test-support</id>
            <goals><goal>add-test-source</goal><goal>add-test-resource</goal></goals>
            <configuration>
              <sources><source>${test-support}/java</source></sources>
              <resources><resource><directory>${test-support}/resources</directory></resource></resources>
            </configuration>
          </execution>
        </executions>
      </plugin>
      <plugin>
        <artifactId>maven-compiler-plugin</artifactId>
        <version>3.16.0</version>
        <configuration>
          <compilerArgs>
            <arg>${javac.lint}</arg>
            <arg>${javac.warnings}</arg>
            <arg>-XDcompilePolicy=simple</arg>
            <arg>--should-stop=ifError=FLOW</arg>
          </compilerArgs>
          <annotationProcessorPaths>
            <path>
              <groupId>com.google.errorprone</groupId>
              <artifactId>error_prone_core</artifactId>
              <version>2.42.0</version>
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
              <compilerArgs combine.children="append"><arg>${javac.main}</arg></compilerArgs>
            </configuration>
          </execution>
          <execution>
            <id>default-testCompile</id>
            <configuration>
              <compilerArgs combine.children="append"><arg>${javac.test}</arg></compilerArgs>
              <useModulePath>false</useModulePath>
            </configuration>
          </execution>
        </executions>
      </plugin>
      <plugin>
        <artifactId>maven-surefire-plugin</artifactId>
        <version>3.6.1</version>
        <configuration>
          <!-- jqwik finds the hook that seeds it only on the class path. -->
          <useModulePath>false</useModulePath>
          <includes>
            <include>**/*Test.java</include>
            <include>**/*Properties.java</include>
          </includes>
        </configuration>
      </plugin>
      <plugin>
        <groupId>com.diffplug.spotless</groupId>
        <artifactId>spotless-maven-plugin</artifactId>
        <version>3.11.0</version>
        <configuration>
          <skip>${format.skip}</skip>
          <java>
            <includes>
              <include>src/**/*.java</include>
              <include>docs/examples/*.java</include>
            </includes>
            <googleJavaFormat><version>1.28.0</version></googleJavaFormat>
          </java>
        </configuration>
        <executions>
          <execution>
            <id>format</id>
            <goals><goal>check</goal></goals>
          </execution>
        </executions>
      </plugin>
    </plugins>
  </build>

  <profiles>
    <!-- The formatter's output depends on the JDK that runs it, so one JDK decides. -->
    <profile>
      <id>format</id>
      <activation><jdk>[17,18)</jdk></activation>
      <properties>
        <format.skip>${checks.skip}</format.skip>
      </properties>
    </profile>

    <!-- mvn -Dquick test: compile and test, with no other check. -->
    <profile>
      <id>quick</id>
      <activation><property><name>quick</name></property></activation>
      <properties>
        <checks.skip>true</checks.skip>
        <javac.warnings>-nowarn</javac.warnings>
        <javac.main>-g</javac.main>
        <javac.test>-g</javac.test>
      </properties>
    </profile>

    <!-- mvn -q -Pdemo: the profile of the same name in rummy-variants runs the example. -->
    <profile>
      <id>demo</id>
      <properties>
        <checks.skip>true</checks.skip>
        <javac.warnings>-nowarn</javac.warnings>
        <javac.main>-g</javac.main>
        <javac.test>-g</javac.test>
      </properties>
      <build><defaultGoal>compile</defaultGoal></build>
    </profile>

    <!-- mvn -Plong test: only the tests tagged "long", which every other build leaves out. -->
    <profile>
      <id>long</id>
      <properties>
        <groups>long</groups>
        <excludedGroups/>
      </properties>
    </profile>
  </profiles>
</project>
