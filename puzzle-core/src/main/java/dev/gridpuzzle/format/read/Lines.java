package dev.gridpuzzle.format.read;

import dev.gridpuzzle.format.text.Fault;
import dev.gridpuzzle.format.text.Subject;
import dev.gridpuzzle.format.text.TextSource;
import java.io.IOException;
import java.io.InputStream;
import java.math.BigInteger;
import java.util.ArrayList;
import java.util.List;
import java.util.OptionalLong;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** The lines that matter, with a short look ahead. Blank lines and frames are only noted. */
final class Lines {
  private static final Pattern SEED = Pattern.compile("(?i)\\bseed[\\s:=]*(-?[0-9]{1,19})\\b");

  private final TextSource source;
  private final List<Line> ahead = new ArrayList<>();
  private long charactersAhead;
  private long lastAbcHeader = Long.MIN_VALUE;
  private @Nullable Fault refusal;
  private boolean ended;

  Lines(InputStream in) {
    source = new TextSource(in);
  }

  /** Returns a coming line, or null past the end, or past what one board may take up. */
  @Nullable Line peek(int distance) throws IOException {
    while (ahead.size() <= distance && !ended && charactersAhead <= TextSource.LIMIT) {
      readLine();
    }
    return distance < ahead.size() ? ahead.get(distance) : null;
  }

  /** Moves past lines that were peeked at. */
  void skip(int count) {
    for (int i = 0; i < count; i++) {
      charactersAhead -= ahead.remove(0).whole.length();
    }
  }

  /** Throws, once, the reason why the text was not read to its end, if that is now reached. */
  void throwIfRefused() {
    Fault reason = refusal;
    if (reason != null && ahead.isEmpty()) {
      refusal = null;
      throw reason;
    }
  }

  /** Gives up on a text with a board too large, since its end may be far away. */
  Fault refuseAsTooLarge(Line first) {
    return refuse(first, "Found a board of more than 1 MiB, which is the limit.");
  }

  /** Gives up on the rest of the text. */
  Fault refuse(Line line, String reason) {
    ended = true;
    refusal = null;
    ahead.clear();
    return line.asToken().error(Subject.UNKNOWN, reason);
  }

  private void readLine() throws IOException {
    boolean afterGap = false;
    OptionalLong seed = OptionalLong.empty();
    for (String raw = readRaw(); raw != null; raw = readRaw()) {
      boolean inAbcLayout = source.lineNumber() <= lastAbcHeader + AbcPath.SIDE;
      // In that layout spaces are cells, so a row of them is a row.
      boolean emptyRow = inAbcLayout && raw.isBlank() && raw.length() >= AbcPath.SIDE;
      Line line = new Line(source.lineNumber(), emptyRow ? "," : raw, afterGap, seed);
      if (line.type != LineType.BLANK && line.type != LineType.RULE) {
        lastAbcHeader = line.type == LineType.ABC_HEADER ? line.number : lastAbcHeader;
        ahead.add(line);
        charactersAhead += line.whole.length();
        return;
      }
      afterGap |= line.type == LineType.BLANK;
      Matcher named = SEED.matcher(line.comment());
      if (named.find() && new BigInteger(named.group(1)).bitLength() < Long.SIZE) {
        seed = OptionalLong.of(Long.parseLong(named.group(1)));
      }
    }
    ended = true;
  }

  private @Nullable String readRaw() throws IOException {
    try {
      return source.readLine();
    } catch (Fault unreadable) {
      // The boards before the fault are still waiting, and come first.
      refusal = unreadable;
      return null;
    }
  }
}
