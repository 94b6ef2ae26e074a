package dev.gridpuzzle.examples;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.stream.Collectors.joining;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.ByteArrayOutputStream;
import java.net.URL;
import java.net.URLClassLoader;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.Callable;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import javax.tools.ToolProvider;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** Compiles and runs the Java of each page of the manual, as one method. */
class DocsTest {
  private static final Pattern JAVA = Pattern.compile("(?s)```java\n(.*?)```");
  private static final String CLASS =
      """
      import dev.gridpuzzle.*;
      import dev.gridpuzzle.book.*;
      import dev.gridpuzzle.format.*;
      import dev.gridpuzzle.play.*;
      import dev.gridpuzzle.sudoku.*;
      import dev.gridpuzzle.trail.*;
      import dev.gridpuzzle.verify.*;
      import java.io.*;
      import java.time.*;
      import java.util.*;

      public class Page implements java.util.concurrent.Callable<Void> {
        public Void call() throws Exception {
          %s
          return null;
        }
      }
      """;

  @Test
  void theJavaInTheManualRuns(@TempDir Path folder) throws Exception {
    List<Path> pages = new ArrayList<>(List.of(Path.of("../README.md")));
    try (Stream<Path> docs = Files.list(Path.of("../docs"))) {
      docs.filter(page -> page.toString().endsWith(".md")).forEach(pages::add);
    }
    int pagesWithJava = 0;
    for (Path page : pages) {
      String code =
          JAVA.matcher(Files.readString(page))
              .results()
              .map(block -> block.group(1))
              .collect(joining());
      if (!code.isEmpty()) {
        compileAndRun(code, Files.createDirectory(folder.resolve("page" + pagesWithJava++)));
      }
    }
    assertThat(pagesWithJava).isGreaterThanOrEqualTo(2);
  }

  private static void compileAndRun(String code, Path folder) throws Exception {
    Path source = Files.writeString(folder.resolve("Page.java"), CLASS.formatted(code));
    ByteArrayOutputStream errors = new ByteArrayOutputStream();
    int result = ToolProvider.getSystemJavaCompiler().run(null, null, errors, source.toString());
    assertThat(result).as(errors.toString(UTF_8)).isZero();
    try (URLClassLoader loader = new URLClassLoader(new URL[] {folder.toUri().toURL()})) {
      ((Callable<?>) loader.loadClass("Page").getConstructor().newInstance()).call();
    }
  }
}
