<?xml version="1.0" encoding="UTF-8"?>
<project xmlns="http://maven.apache.org/POM/4.0.0"
         xmlns:xsi="http://www.w3.org/2001/XMLSchema-instance"
         xsi:schemaLocation="http://maven.apache.org/POM/4.0.0 https://maven.apache.org/xsd/maven-4.0.0.xsd">
  <modelVersion>4.0.0</modelVersion>

  <parent>
    <groupId>dev.rummy</groupId>
    <artifactId>rummy-parent</artifactId>
    <version>1.2.0</version>
  </parent>

  <artifactId>rummy-core</artifactId>
  <name>rummy-core</name>
  <description>Cards, melds, an exact solver, scoring and a referee for rummy games, driven by options.</description>

  <dependencies>
    <!-- Use only a bare @JsonValue: an annotation with elements makes javac warn users who lack it. -->
    <dependency>
      <groupId>com.fasterxml.jackson.core</groupId>
      <artifactId>jackson-annotations</artifactId>
      <version>${jackson.annotations}</version>
      <optional>true</optional>
    </dependency>

    <dependency>
      <groupId>com.tngtech.archunit</groupId>
      <artifactId>archunit</artifactId>
      <version>1.5.0</version>
      <scope>test</scope>
    </dependency>
  </dependencies>

  <build>
    <plugins>
      <plugin>
        <groupId>org.codehaus.mojo</groupId>
        <artifactId>build-helper-maven-plugin</artifactId>
      </plugin>
      <plugin>
        <groupId>org.codehaus.mojo</groupId>
        <artifactId>animal-sniffer-maven-plugin</artifactId>
      </plugin>
      <plugin><artifactId>maven-source-plugin</artifactId></plugin>
      <plugin><artifactId>maven-javadoc-plugin</artifactId></plugin>
      <plugin><artifactId>maven-checkstyle-plugin</artifactId></plugin>
      <plugin>
        <groupId>com.github.siom79.japicmp</groupId>
        <artifactId>japicmp-maven-plugin</artifactId>
        <configuration>
          <parameter>
            <!-- Each break since the last release, with no wildcard: a.B, a.B#FIELD or a.B$C#method(a.D,int). -->
            <excludes combine.children="append">
              <!-- Every round keeps its details. -->
              <exclude>dev.rummy.game.GameRules#ROUND_DETAILS</exclude>

              <!-- These are in rummy-variants, whose check compares them with their old form. -->
              <exclude>dev.rummy.bot.Bot</exclude>
              <exclude>dev.rummy.bot.Bots</exclude>
              <exclude>dev.rummy.bot.TurnHint</exclude>

              <!-- Abstract methods of interfaces that only the library implements. -->
              <exclude>dev.rummy.game.MoveHook$Context#isLegal(dev.rummy.game.Move)</exclude>
              <exclude>dev.rummy.score.ScoreHook$Context#hasWinner()</exclude>
              <exclude>dev.rummy.score.ScoreHook$Context#requireHand(int)</exclude>
              <exclude>dev.rummy.score.ScoreHook$Context#side(int)</exclude>
            </excludes>
          </parameter>
        </configuration>
      </plugin>
    </plugins>
  </build>
</project>
