package dev.gridpuzzle.cli.io;

import static java.nio.charset.StandardCharsets.US_ASCII;
import static java.nio.charset.StandardCharsets.UTF_8;

import java.nio.charset.Charset;
import java.util.Properties;

/** Finds how the console encodes text: by the locale, or on Windows by its code page. */
final class ConsoleEncoding {
  private ConsoleEncoding() {}

  /** Java knows a code page only for a stream that is on the console. */
  static Charset of(Properties system, Terminals terminals) {
    String stream = terminals.out() ? "stdout" : "stderr";
    String name = system.getProperty("native.encoding", "UTF-8");
    // Before JDK 19 the property has a prefix.
    name = system.getProperty("sun." + stream + ".encoding", name);
    name = system.getProperty(stream + ".encoding", name);
    try {
      Charset charset = Charset.forName(name);
      // ASCII means that no locale is set, and such a terminal nearly always speaks UTF-8.
      return charset.equals(US_ASCII) || !charset.canEncode() ? UTF_8 : charset;
    } catch (IllegalArgumentException unknownToJava) {
      return UTF_8;
    }
  }
}
