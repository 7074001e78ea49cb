<?xml version="1.0" encoding="UTF-8"?>
<project xmlns="http://maven.apache.org/POM/4.0.0"
         xmlns:xsi="http://www.w3.org/2001/XMLSchema-instance"
         xsi:schemaLocation="http://maven.apache.org/POM/4.0.0 https://maven.apache.org/xsd/maven-4.0.0.xsd"
         child.project.url.inherit.append.path="false">
  <modelVersion>4.0.0</modelVersion>

  <groupId>dev.rummy</groupId>
  <artifactId>rummy-parent</artifactId>
  <version>1.2.0</version>
  <packaging>pom</packaging>

  <name>rummy</name>
  <description>Rules, an exact solver and a referee for rummy games.</description>
  <url>${release.url}</url>
  <licenses>
    <license>
      <name>Apache-2.0</name>
      <url>https://www.apache.org/licenses/LICENSE-2.0.txt</url>
    </license>
  </licenses>
  <developers>
    <developer>
      <name>${release.developer}</name>
      <email>${release.email}</email>
    </developer>
  </developers>
  <scm child.scm.url.inherit.append.path="false"
       child.scm.connection.inherit.append.path="false"
       child.scm.developerConnection.inherit.append.path="false">
    <url>${release.url}</url>
    <connection>scm:git:${release.git}</connection>
    <developerConnection>scm:git:${release.git}</developerConnection>
  </scm>

  <modules>
    <module>rummy-core</module>
    <module>rummy-variants</module>
    <module>rummy-benchmarks</module>
  </modules>

  <properties>
    <maven.compiler.release>17</maven.compiler.release>
    <project.build.sourceEncoding>UTF-8</project.build.sourceEncoding>
    <project.reporting.outputEncoding>UTF-8</project.reporting.outputEncoding>
    <project.build.outputTimestamp>2026-12-30T00:00:00Z</project.build.outputTimestamp>

    <!-- The owner's to supply; the profile "release" refuses to run without them. -->
    <release.url/>
    <release.git/>
    <release.developer/>
    <release.email/>

    <!-- The build compiles with Guava's JRE flavour, and also plays games on its Android one. -->
    <guava.release>33.8.0</guava.release>
    <guava.version>${guava.release}-jre</guava.version>

    <jackson.annotations>2.20</jackson.annotations>

    <!-- -Dquick replaces these four. -->
    <checks.skip>false</checks.skip>
    <javac.warnings>-Werror</javac.warnings>
    <javac.main>${errorprone} -Xep:NullAway:ERROR</javac.main>
    <javac.test>${errorprone} -Xep:NullAway:OFF -Xep:DefaultPackage:OFF</javac.test>

    <errorprone>-Xplugin:ErrorProne -XepExcludedPaths:.*/generated-sources/.* -XepOpt:NullAway:OnlyNullMarked=true</errorprone>
    <javac.lint>-Xlint:all</javac.lint>
    <format.skip>true</format.skip>
    <compatibility.phase>none</compatibility.phase>
    <excludedGroups>long</excludedGroups>
    <!-- The quick tests end before the optimising compiler could pay for itself. -->
    <test.forks>2</test.forks>
    <test.jvm>-XX:TieredStopAtLevel=1 -XX:+UseSerialGC</test.jvm>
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
        <plugin>
          <artifactId>maven-source-plugin</artifactId>
          <version>3.4.0</version>
          <configuration><skipSource>${checks.skip}</skipSource></configuration>
          <executions>
            <execution>
              <id>sources</id>
              <goals><goal>jar-no-fork</goal></goals>
            </execution>
          </executions>
        </plugin>
        <plugin>
          <artifactId>maven-javadoc-plugin</artifactId>
          <version>3.12.0</version>
          <configuration>
            <skip>${checks.skip}</skip>
            <!-- "missing" would also demand @param and @return; Checkstyle finds missing comments. -->
            <doclint>all,-missing</doclint>
            <failOnWarnings>true</failOnWarnings>
            <detectOfflineLinks>false</detectOfflineLinks>
            <locale>en</locale>
            <quiet>true</quiet>
            <bottom>Apache License 2.0</bottom>
          </configuration>
          <executions>
            <execution>
              <id>javadoc</id>
              <goals><goal>jar</goal></goals>
            </execution>
          </executions>
        </plugin>
        <plugin>
          <artifactId>maven-checkstyle-plugin</artifactId>
          <version>3.6.0</version>
          <configuration>
            <skip>${checks.skip}</skip>
            <excludes>module-info.java,**/internal/**</excludes>
            <includeResources>false</includeResources>
            <includeTestResources>false</includeTestResources>
            <checkstyleRules>
              <module name="Checker">
                <module name="JavadocPackage"/>
                <module name="TreeWalker">
                  <module name="MissingJavadocPackage"/>
                  <module name="MissingJavadocType"><property name="scope" value="protected"/></module>
                  <module name="MissingJavadocMethod"><property name="scope" value="protected"/></module>
                  <module name="JavadocVariable"><property name="scope" value="protected"/></module>
                </module>
              </module>
            </checkstyleRules>
          </configuration>
          <executions>
            <execution>
              <id>every-export-has-javadoc</id>
              <goals><goal>check</goal></goals>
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
          <groupId>com.github.siom79.japicmp</groupId>
          <artifactId>japicmp-maven-plugin</artifactId>
          <version>0.27.0</version>
          <configuration>
            <oldVersion><file><path>${api.baseline}/${project.artifactId}.jar</path></file></oldVersion>
            <parameter>
              <!-- A module's POM adds the breaks that are meant. -->
              <excludes><exclude>*.internal</exclude></excludes>
              <!-- A class of the old jar may extend an internal one that has gone. -->
              <ignoreMissingClassesByRegularExpressions>
                <regex>dev\.rummy\..*internal\..*</regex>
              </ignoreMissingClassesByRegularExpressions>
              <onlyModified>true</onlyModified>
              <breakBuildOnBinaryIncompatibleModifications>true</breakBuildOnBinaryIncompatibleModifications>
              <breakBuildOnSourceIncompatibleModifications>true</breakBuildOnSourceIncompatibleModifications>
              <ignoreMissingOldVersion>false</ignoreMissingOldVersion>
            </parameter>
          </configuration>
          <executions>
            <execution>
              <id>compatibility</id>
              <phase>${compatibility.phase}</phase>
              <goals><goal>cmp</goal></goals>
            </execution>
          </executions>
        </plugin>
        <!-- .ci/mutate names the classes and their tests. -->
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
            <excludedTestClasses>*IT</excludedTestClasses>
            <excludedGroups>long,broad</excludedGroups>
            <parseSurefireConfig>false</parseSurefireConfig>
            <outputFormats>HTML,XML</outputFormats>
            <threads>2</threads>
            <!-- PIT counts a time-out as a kill, so a slow start or a long shrink must not cause one. -->
            <timeoutConstant>5000</timeoutConstant>
            <jvmArgs>
              <arg>-Djqwik.shrinking.default=OFF</arg>
              <arg>-Djunit.jupiter.extensions.autodetection.enabled=true</arg>
              <arg>-Dtries.max=100</arg>
              <arg>-XX:TieredStopAtLevel=1</arg>
              <arg>-XX:+UseSerialGC</arg>
              <arg>-Xmx1g</arg>
            </jvmArgs>
          </configuration>
        </plugin>
      </plugins>
    </pluginManagement>

    <plugins>
      <plugin>
        <artifactId>maven-clean-plugin</artifactId>
        <version>3.5.0</version>
        <executions>
          <!-- What an earlier build left would count as up to date, and escape the checks. -->
          <execution>
            <id>start-afresh</id>
            <phase>initialize</phase>
            <goals><goal>clean</goal></goals>
            <configuration>
              <skip>${checks.skip}</skip>
              <excludeDefaultDirectories>true</excludeDefaultDirectories>
              <filesets>
                <fileset><directory>${project.build.outputDirectory}</directory></fileset>
                <fileset><directory>${project.build.testOutputDirectory}</directory></fileset>
                <fileset><directory>${project.build.directory}/generated-sources</directory></fileset>
                <fileset><directory>${project.build.directory}/reports/apidocs</directory></fileset>
              </filesets>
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
          <forkCount>${test.forks}</forkCount>
          <argLine>${test.jvm}</argLine>
        </configuration>
      </plugin>
      <!-- Users get POMs that stand alone: no parent, no build, and every property filled in. -->
      <plugin>
        <groupId>org.codehaus.mojo</groupId>
        <artifactId>flatten-maven-plugin</artifactId>
        <version>1.8.0</version>
        <configuration>
          <flattenMode>ossrh</flattenMode>
          <updatePomFile>true</updatePomFile>
        </configuration>
        <executions>
          <execution>
            <id>flatten</id>
            <phase>prepare-package</phase>
            <goals><goal>flatten</goal></goals>
          </execution>
        </executions>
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

    <!-- With -Dquick there is no check but the tests. It is named "demo" so that mvn -q -Pdemo is
         quick too; the profile of that name in rummy-variants then runs the example. -->
    <profile>
      <id>demo</id>
      <activation><property><name>quick</name></property></activation>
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
        <test.forks>1</test.forks>
        <test.jvm/>
      </properties>
    </profile>

    <!-- mvn -Pplayground package builds the browser page; verify also drives it in Chromium. -->
    <profile>
      <id>playground</id>
      <modules><module>docs/playground</module></modules>
    </profile>

    <!-- -Dapi.baseline=DIRECTORY fails on any unlisted break of the API of the jars that .ci/baseline put there. -->
    <profile>
      <id>compatibility</id>
      <activation><property><name>api.baseline</name></property></activation>
      <properties>
        <compatibility.phase>verify</compatibility.phase>
      </properties>
    </profile>

    <!-- mvn -Prelease deploy: check, sign and publish to Maven Central. -->
    <profile>
      <id>release</id>
      <properties>
        <maven.deploy.skip>true</maven.deploy.skip>
        <publish.phase>deploy</publish.phase>
      </properties>
      <build>
        <plugins>
          <plugin>
            <artifactId>maven-enforcer-plugin</artifactId>
            <version>3.7.0</version>
            <executions>
              <execution>
                <id>ready-to-release</id>
                <goals><goal>enforce</goal></goals>
                <configuration>
                  <rules>
                    <!-- Not [3.8,4), which lets in the release candidates of Maven 4. -->
                    <requireMavenVersion>
                      <version>[3.8,3.99)</version>
                      <message>Release with Maven 3.8 or 3.9. Maven 4 adds consumer POMs and does not flatten ours.</message>
                    </requireMavenVersion>
                    <requireProperty>
                      <property>release.url</property>
                      <regex>.+</regex>
                      <regexMessage>Set release.url to the project's web address.</regexMessage>
                    </requireProperty>
                    <requireProperty>
                      <property>release.git</property>
                      <regex>.+</regex>
                      <regexMessage>Set release.git to the address that it is cloned from.</regexMessage>
                    </requireProperty>
                    <requireProperty>
                      <property>release.developer</property>
                      <regex>.+</regex>
                      <regexMessage>Set release.developer to the owner's name.</regexMessage>
                    </requireProperty>
                    <requireProperty>
                      <property>release.email</property>
                      <regex>.+</regex>
                      <regexMessage>Set release.email to the owner's email address.</regexMessage>
                    </requireProperty>
                    <requireProperty>
                      <property>checks.skip</property>
                      <regex>false</regex>
                      <regexMessage>A release runs every check: leave out -Dquick.</regexMessage>
                    </requireProperty>
                  </rules>
                </configuration>
              </execution>
            </executions>
          </plugin>
          <plugin>
            <artifactId>maven-gpg-plugin</artifactId>
            <version>3.2.8</version>
            <executions>
              <execution>
                <id>sign</id>
                <goals><goal>sign</goal></goals>
              </execution>
            </executions>
          </plugin>
          <plugin>
            <groupId>org.sonatype.central</groupId>
            <artifactId>central-publishing-maven-plugin</artifactId>
            <version>0.12.0</version>
            <configuration>
              <publishingServerId>central</publishingServerId>
              <autoPublish>true</autoPublish>
              <excludeArtifacts>
                <excludeArtifact>rummy-benchmarks</excludeArtifact>
                <excludeArtifact>rummy-playground</excludeArtifact>
              </excludeArtifacts>
            </configuration>
            <executions>
              <execution>
                <id>publish</id>
                <phase>${publish.phase}</phase>
                <goals><goal>publish</goal></goals>
              </execution>
            </executions>
          </plugin>
        </plugins>
      </build>
    </profile>

    <!-- With -Drehearsal=DIRECTORY, a release goes to that directory and nowhere else. -->
    <profile>
      <id>rehearsal</id>
      <activation><property><name>rehearsal</name></property></activation>
      <properties>
        <altDeploymentRepository>rehearsal::file:${rehearsal}</altDeploymentRepository>
        <maven.deploy.skip>false</maven.deploy.skip>
        <maven.install.skip>true</maven.install.skip>
        <publish.phase>none</publish.phase>
      </properties>
    </profile>
  </profiles>
</project>
