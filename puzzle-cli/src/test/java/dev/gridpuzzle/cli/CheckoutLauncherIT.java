package dev.gridpuzzle.cli;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.condition.DisabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** The lock of ./puzzle, with stand-ins for Maven and for the ln of Git Bash. */
@DisabledOnOs(OS.WINDOWS)
class CheckoutLauncherIT {
  private static final String CHECKOUT =
      """
      mkdir -p tools target puzzle-core/src/main puzzle-web/src/main puzzle-cli/src/main puzzle-cli/src/dist
      touch pom.xml puzzle-core/pom.xml puzzle-web/pom.xml puzzle-cli/pom.xml
      echo 'exit 1' >tools/ln
      cat >tools/mvn <<'END'
      echo build >>builds
      sleep 0.3
      mkdir -p puzzle-cli/target/launcher/puzzle/any/bin
      echo 'echo ran' >puzzle-cli/target/launcher/puzzle/any/bin/puzzle
      END
      chmod +x tools/*
      PATH=$PWD/tools:$PATH
      """;

  @TempDir Path folder;

  @ParameterizedTest
  @ValueSource(
      strings = {"true", "sh -c 'echo $$' >target/launcher.lock", ": >target/launcher.lock"})
  @Tag("slow")
  void twoAtOnceBuildOnceWhateverADeadBuildLeft(String leftover) throws Exception {
    Files.copy(Path.of("../puzzle"), folder.resolve("puzzle"));
    assertThat(
            Shell.run(folder, CHECKOUT + leftover + "\n(sh puzzle & sh puzzle; wait) | cat").ok())
        .isEqualTo("ran\nran\n");
    assertThat(folder.resolve("builds")).hasContent("build");
    assertThat(folder.resolve("target").toFile().list()).containsExactly("launcher.log");
  }
}
