package dev.gridpuzzle.web.file;

import static java.util.Objects.requireNonNull;

import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;

/** Reads what the build has assembled, and makes a user's text safe to put into it. */
final class Templates {
  private Templates() {}

  static byte[] read(String name) {
    try (InputStream in = Templates.class.getResourceAsStream(name)) {
      return requireNonNull(in, "The page was not built").readAllBytes();
    } catch (IOException failed) {
      throw new UncheckedIOException(failed);
    }
  }

  static String inHtml(String text) {
    return text.replace("&", "&amp;")
        .replace("<", "&lt;")
        .replace(">", "&gt;")
        .replace("\"", "&quot;");
  }

  /** For a string of JavaScript or JSON, between double quotes. */
  static String inScript(String text) {
    StringBuilder safe = new StringBuilder();
    for (int i = 0; i < text.length(); i++) {
      char c = text.charAt(i);
      boolean plain = c >= ' ' && c <= '~' && c != '"' && c != '\\';
      safe.append(plain ? Character.toString(c) : "\\u%04x".formatted((int) c));
    }
    return safe.toString();
  }
}
