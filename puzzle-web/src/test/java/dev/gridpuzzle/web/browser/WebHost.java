package dev.gridpuzzle.web.browser;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.sun.net.httpserver.HttpExchange;
import com.sun.net.httpserver.HttpServer;
import dev.gridpuzzle.web.file.SiteFiles;
import dev.gridpuzzle.web.model.Series;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.net.InetAddress;
import java.net.InetSocketAddress;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.regex.Pattern;

/** A static host on this machine, with a site in the folder "puzzles". It also stores uploads. */
final class WebHost implements AutoCloseable {
  static final SiteFiles PLAIN = new SiteFiles("", "", Series.STANDARD, List.of());
  static final String SCRIPT = "<script type=module src=puzzles/grid-puzzle.js></script>";

  private static final Map<String, String> TYPES =
      Map.of(
          "html", "text/html; charset=utf-8",
          "js", "text/javascript",
          "css", "text/css",
          "json", "application/json",
          "svg", "image/svg+xml",
          "png", "image/png");

  final Map<String, byte[]> files = new ConcurrentHashMap<>();
  final Map<String, String> headers = new ConcurrentHashMap<>(Map.of("Cache-Control", "no-store"));
  final List<String> requests = new CopyOnWriteArrayList<>();
  private final HttpServer server;

  WebHost() {
    try {
      server = HttpServer.create(new InetSocketAddress(InetAddress.getLoopbackAddress(), 0), 0);
    } catch (IOException failed) {
      throw new UncheckedIOException(failed);
    }
    server.createContext("/", this::answer);
    server.start();
    publish("puzzles", PLAIN);
  }

  /** The manual's one block of code that has some text in it. */
  static String snippet(String having) throws IOException {
    List<String> blocks = snippets("\\w+").stream().filter(code -> code.contains(having)).toList();
    if (blocks.size() != 1) {
      throw new AssertionError(blocks.size() + " snippets have " + having);
    }
    return blocks.get(0);
  }

  static List<String> snippets(String language) throws IOException {
    return Pattern.compile("(?s)```" + language + "\n(.*?)```")
        .matcher(Files.readString(Path.of("../docs/website.md")))
        .results()
        .map(block -> block.group(1))
        .toList();
  }

  /** Sends the manual's policy with every file. */
  void beStrict() throws IOException {
    String[] header = snippet("Content-Security-Policy").strip().split(": ", 2);
    headers.put(header[0], header[1]);
  }

  String origin() {
    return "http://127.0.0.1:" + server.getAddress().getPort();
  }

  /** Returns the folder's address. */
  String publish(String folder, SiteFiles site) {
    site.contents().forEach((name, bytes) -> files.put("/" + folder + "/" + name, bytes));
    return origin() + "/" + folder + "/";
  }

  /** Returns the file's address. */
  String put(String name, String text) {
    files.put("/" + name, text.getBytes(UTF_8));
    return origin() + "/" + name;
  }

  private void answer(HttpExchange exchange) throws IOException {
    try (exchange) {
      String path = exchange.getRequestURI().getPath().replaceFirst("/$", "/index.html");
      requests.add(path);
      if (!exchange.getRequestMethod().equals("GET")) {
        files.put(path, exchange.getRequestBody().readAllBytes());
      }
      String ending = path.substring(path.lastIndexOf('.') + 1);
      byte[] body = files.get(path);
      headers.forEach(exchange.getResponseHeaders()::set);
      exchange.getResponseHeaders().set("Content-Type", TYPES.getOrDefault(ending, "text/plain"));
      exchange.sendResponseHeaders(body == null ? 404 : 200, body == null ? -1 : body.length);
      if (body != null) {
        exchange.getResponseBody().write(body);
      }
    }
  }

  void goOffline() {
    server.stop(0);
  }

  @Override
  public void close() {
    goOffline();
  }
}
