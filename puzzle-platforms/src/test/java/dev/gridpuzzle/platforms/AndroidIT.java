package dev.gridpuzzle.platforms;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import com.android.tools.r8.D8;
import com.android.tools.r8.D8Command;
import com.android.tools.r8.JdkClassFileProvider;
import com.android.tools.r8.OutputMode;
import dev.gridpuzzle.Board;
import java.io.ByteArrayOutputStream;
import java.io.InputStream;
import java.io.PrintStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Set;
import org.codehaus.mojo.animal_sniffer.SignatureChecker;
import org.codehaus.mojo.animal_sniffer.logging.PrintWriterLogger;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/**
 * Compiles the core as an Android build does, and checks every call that is left against Android's
 * own list of methods. D8 replaces some newer methods, but gives no warning about the others.
 */
class AndroidIT {
  @TempDir Path folder;

  private Path compile(Path classes, int api, OutputMode mode) throws Exception {
    Path out = folder.resolve(mode + ".jar");
    D8.run(
        D8Command.builder()
            .addProgramFiles(classes)
            .addLibraryResourceProvider(JdkClassFileProvider.fromSystemJdk())
            .setMinApiLevel(api)
            .setOutput(out, mode)
            .build());
    return out;
  }

  /** The list for API 21 includes what library desugaring adds. */
  private String missingMethods(Path classes, int api) throws Exception {
    ByteArrayOutputStream log = new ByteArrayOutputStream();
    try (InputStream signature =
        Files.newInputStream(Path.of(System.getProperty("built"), "android", api + ".signature"))) {
      SignatureChecker checker =
          new SignatureChecker(
              signature,
              Set.of("dev.gridpuzzle.*", "com.android.tools.r8.*"),
              new PrintWriterLogger(new PrintStream(log, true, UTF_8)));
      checker.setSourcePath(List.of());
      checker.process(compile(classes, api, OutputMode.ClassFile).toFile());
      return checker.isSignatureBroken() ? log.toString(UTF_8) : "";
    }
  }

  @ParameterizedTest
  @ValueSource(ints = {26, 21})
  void theCoreCallsOnlyWhatAndroidHas(int api) throws Exception {
    Path jar = Path.of(Board.class.getProtectionDomain().getCodeSource().getLocation().toURI());

    assertThat(missingMethods(jar, api)).isEmpty();
    assertThat(compile(jar, api, OutputMode.DexIndexed)).isNotEmptyFile();
  }

  @Test
  void aCallThatAndroidLacksIsFound() throws Exception {
    Path tooNew = Path.of(TooNew.class.getResource("TooNew.class").toURI());

    assertThat(missingMethods(tooNew, 26)).contains("formatted", "toList");
  }
}
