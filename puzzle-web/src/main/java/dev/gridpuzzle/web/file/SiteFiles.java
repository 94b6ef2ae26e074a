package dev.gridpuzzle.web.file;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNull;

import dev.gridpuzzle.web.model.Series;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.zip.CRC32;

/**
 * The files of a site: the game as an app, and the element for other pages.
 *
 * @param title plain text, or empty for the game's own name
 * @param language the tag of the language to start in, or empty for the browser's
 * @param origins those that may hear of the game in their frames, such as https://example.org
 */
public record SiteFiles(String title, String language, Series series, List<String> origins) {
  /** A file comes after those that it names, so that a site being replaced is never broken. */
  static final List<String> NAMES =
      List.of(
          "grid-puzzle-notices.txt",
          "grid-puzzle/icon.svg",
          "grid-puzzle/icon-192.png",
          "grid-puzzle/icon-512.png",
          "grid-puzzle/manifest.json",
          "grid-puzzle/page.css",
          "grid-puzzle/embed.css",
          "grid-puzzle/worker.js",
          "grid-puzzle/game.js",
          "grid-puzzle/parent.js",
          "grid-puzzle/index.js",
          "grid-puzzle.css",
          "grid-puzzle.d.ts",
          "grid-puzzle.js",
          "grid-puzzle/embed.js",
          "embed.html",
          "index.html",
          "service-worker.js");

  private static final Pattern BLANK = Pattern.compile("%%([a-z.-]+)%%");

  static boolean isText(String name) {
    return !name.endsWith(".png");
  }

  /** Returns each file's bytes by its path, in the order in which to write them. */
  public Map<String, byte[]> contents() {
    // The version changes with any byte of the site, which makes browsers fetch it afresh.
    CRC32 version = new CRC32();
    filled("").values().forEach(version::update);
    return filled(Long.toHexString(version.getValue()));
  }

  private Map<String, byte[]> filled(String version) {
    String name = title.isEmpty() ? "Trail" : title;
    Map<String, String> values = new HashMap<>();
    values.put("version", version);
    values.put("title.js", Templates.inScript(title));
    values.put("name.js", Templates.inScript(name));
    values.put("name.html", Templates.inHtml(name));
    values.put("language", language);
    values.put("page-language", language.isEmpty() ? "en" : language);
    values.put("series", Templates.inScript(series.text()));
    values.put("origins", Templates.inScript(String.join(" ", origins)));
    Map<String, byte[]> files = new LinkedHashMap<>();
    for (String file : NAMES) {
      byte[] template = Templates.read("site/" + file);
      files.put(file, isText(file) ? fill(template, values) : template);
    }
    return files;
  }

  private static byte[] fill(byte[] template, Map<String, String> values) {
    return BLANK
        .matcher(new String(template, UTF_8))
        .replaceAll(blank -> Matcher.quoteReplacement(requireNonNull(values.get(blank.group(1)))))
        .getBytes(UTF_8);
  }
}
