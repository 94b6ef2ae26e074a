package dev.gridpuzzle.cli.console;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.gridpuzzle.cli.io.Failure;
import dev.gridpuzzle.cli.io.Streams;
import dev.gridpuzzle.format.text.Encoding;
import java.io.BufferedInputStream;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.util.OptionalInt;
import java.util.StringJoiner;
import java.util.function.Predicate;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Asks the player, and hands out the answer by line or by word. */
final class Prompter {
  /** The game ends here, because the player quit or the input did. */
  static final class Stop extends RuntimeException {
    private static final long serialVersionUID = 1L;

    Stop(String farewell) {
      super(farewell);
    }
  }

  private static final int LONGEST_LINE = 1 << 20;
  private static final int LONGEST_QUOTE = 20;
  private static final Pattern WORD = Pattern.compile("\"[^\"]+\"|[^\\s,]+");

  private final Streams streams;
  private final InputStream in;
  private Matcher words = WORD.matcher("");
  private String line = "";
  private int position;
  private boolean lineEnded;
  private StringJoiner taken = new StringJoiner(" ");

  Prompter(Streams streams) {
    this.streams = streams;
    this.in = new BufferedInputStream(streams.in());
  }

  String askLine(String prompt) {
    ask(prompt);
    String answer = readLine().strip();
    endAnswer();
    return answer;
  }

  void ask(String prompt) {
    streams.print(prompt);
    lineEnded = false;
    taken = new StringJoiner(" ");
  }

  String nextWord() {
    while (!words.find(position)) {
      line = readLine();
      words = WORD.matcher(line);
      position = 0;
    }
    position = words.end();
    taken.add(words.group());
    return words.group();
  }

  /** Takes the words that follow on this line, up to one that should end them. */
  String wordsUpTo(Predicate<String> isEnd) {
    int from = position;
    while (words.find(position) && (position == from || !isEnd.test(words.group()))) {
      position = words.end();
    }
    return line.substring(from, position).strip();
  }

  /** Tells whether the next word would have to be typed by someone at a terminal. */
  boolean awaitsTyping() {
    return streams.terminals().in() && line.substring(position).isBlank();
  }

  void dropLine() {
    position = line.length();
  }

  /** Ends the prompt's line, unless the terminal's echo of Enter has. */
  void endAnswer() {
    if (!streams.terminals().in()) {
      streams.println("");
    } else if (!lineEnded) {
      streams.println(Streams.printable(taken.toString()));
    }
  }

  private String readLine() {
    streams.flush();
    ByteArrayOutputStream text = new ByteArrayOutputStream();
    try {
      int c = in.read();
      for (; c >= 0 && c != '\n'; c = in.read()) {
        if (text.size() == LONGEST_LINE) {
          throw new Failure("Standard input holds a line of more than 1 MiB, which is no move.");
        }
        text.write(c);
      }
      if (c < 0 && text.size() == 0) {
        streams.println("");
        throw new Stop("The input ended, and so does the game.");
      }
    } catch (IOException failed) {
      throw Failure.cannot("read standard input", failed);
    }
    lineEnded = true;
    return decode(text.toByteArray()).replace("\uFEFF", "").replace('\u00A0', ' ');
  }

  /** Piped input may be UTF-8 whatever the locale says. */
  private String decode(byte[] bytes) {
    boolean isUtf8 = !streams.terminals().in() && Encoding.isUtf8(bytes);
    return new String(bytes, isUtf8 ? UTF_8 : streams.console());
  }

  /** Repeats what the player typed, shortened and made safe. */
  static String quote(String text) {
    boolean cut = text.length() > LONGEST_QUOTE;
    return "\"" + Streams.printable(cut ? text.substring(0, LONGEST_QUOTE) + "..." : text) + "\"";
  }

  /** Reads a whole number; one too long for an int is as far out of range as any. */
  static OptionalInt number(String word) {
    if (!word.matches("[-+]?[0-9]+")) {
      return OptionalInt.empty();
    }
    return OptionalInt.of(word.length() > 9 ? 999_999_999 : Integer.parseInt(word));
  }
}
