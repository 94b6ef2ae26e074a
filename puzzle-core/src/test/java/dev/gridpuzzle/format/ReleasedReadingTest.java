package dev.gridpuzzle.format;

import static dev.gridpuzzle.format.Retyping.any;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import dev.gridpuzzle.testing.Fixtures;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.lang.reflect.InvocationTargetException;
import java.net.URL;
import java.net.URLClassLoader;
import java.nio.charset.Charset;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.Random;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.EnabledIfSystemProperty;

/**
 * Writes boards in every layout, retypes and saves them as people do, and gives the same bytes to
 * release 1.1.0 and to this version. Whatever that release reads rightly must give the same
 * entries.
 */
@EnabledIfSystemProperty(
    named = "released",
    matches = ".+",
    disabledReason = "needs -Dreleased=FOLDER, which .ci/release builds")
class ReleasedReadingTest {
  /** For a longer search, set the system property released.texts. */
  private static final int TEXTS = Integer.getInteger("released.texts", 20_000);

  private static final List<String> SAVES =
      List.of("trail-1", "trail-2", "trail-2-level", "sudoku-1", "sudoku-2");

  private static URLClassLoader release;

  private record Written(String text, Content content) {}

  /** What one version read: each board or fault, and all that it tells of each board. */
  private record Reading(List<String> contents, List<String> details) {}

  @BeforeAll
  static void loadTheRelease() throws IOException {
    Path jar = Path.of(System.getProperty("released"), "1.1.0/lib/puzzle-core-1.1.0.jar");
    release =
        new URLClassLoader(new URL[] {jar.toUri().toURL()}, ClassLoader.getPlatformClassLoader());
  }

  @AfterAll
  static void closeTheRelease() throws IOException {
    release.close();
  }

  @Test
  void everyUndamagedTextGivesTheSameEntries() throws IOException, ReflectiveOperationException {
    Random random = new Random(19);
    List<List<Written>> layouts = layouts(random);
    List<String> differences = new ArrayList<>();
    int compared = 0;
    for (int i = 0; i < TEXTS; i++) {
      List<Written> boards = new ArrayList<>();
      String text = compose(layouts, boards, random);
      byte[] file = saved(text, random);
      String form = random.nextInt(10) == 0 ? any(random, BoardForm.values()).name() : "";
      Reading before = read(release, file, form);
      if (before.contents().equals(boards.stream().map(board -> name(board.content())).toList())) {
        compared++;
        Reading now = read(getClass().getClassLoader(), file, form);
        if (!now.equals(before)) {
          differences.add(form + "\n" + text + "\nwas " + before + "\nis  " + now + "\n");
        }
      }
    }

    assertThat(compared).isGreaterThan(TEXTS / 2);
    assertThat(differences).isEmpty();
  }

  /** Lists some boards for each layout. */
  private static List<List<Written>> layouts(Random random) throws IOException {
    List<List<Written>> layouts = new ArrayList<>();
    for (Spelling spelling : Spelling.values()) {
      List<Written> boards = new ArrayList<>();
      while (boards.size() < TEXTS / 500) {
        Sample sample = spelling.sample(random);
        boards.add(new Written(spelling.write(sample.rows()), sample.content()));
      }
      layouts.add(boards);
    }
    Content trail = new Content.Trail(Fixtures.TRAIL);
    Content deal = new Content.Sudoku(Fixtures.DEAL);
    for (int i = 0; i < 3; i++) {
      layouts.add(ReadingTest.pictures().stream().map(text -> written(text, trail)).toList());
      layouts.add(ReadingTest.deals().stream().map(text -> written(text, deal)).toList());
    }
    layouts.add(
        SourceCodeTest.arrays().stream()
            .map(text -> written(text, ChoosingTest.WITHOUT_BORDER))
            .toList());
    List<Written> saves = new ArrayList<>();
    for (String name : SAVES) {
      String text = Fixtures.resource("saves/" + name + ".txt");
      saves.add(written(text, PuzzleReader.parse(text)));
    }
    layouts.add(saves);
    return layouts;
  }

  private static Written written(String text, Content content) {
    return new Written(text.endsWith("\n") ? text : text + "\n", content);
  }

  /**
   * Writes one to three boards, mostly in one layout, and retypes each in the same way. A board
   * with a stray line in it stands alone, since among others its end is a guess.
   */
  private static String compose(List<List<Written>> layouts, List<Written> boards, Random random) {
    Retyping habit = any(random, Retyping.values());
    long manner = random.nextLong();
    boolean retyped = random.nextInt(5) > 0;
    String between =
        habit.spacesRows() ? "\n\n" : any(random, "\n", "\n", "", "", "\n\n", "# Next\n");
    StringBuilder text = new StringBuilder();
    List<Written> layout = List.of();
    for (int count = habit == Retyping.COMMENT_INSIDE ? 1 : any(random, 1, 1, 2, 3);
        count > 0;
        count--) {
      boolean other = layout.isEmpty() || (!between.isEmpty() && random.nextBoolean());
      layout = other ? layouts.get(random.nextInt(layouts.size())) : layout;
      Written board = layout.get(random.nextInt(layout.size()));
      if (isDeal(board) && !boards.isEmpty() && isDeal(boards.get(boards.size() - 1))) {
        continue; // Two deals in a row are one.
      }
      text.append(boards.isEmpty() ? "" : between);
      text.append(retyped ? habit.apply(board.text(), new Random(manner)) : board.text());
      boards.add(board);
      if (board.text().endsWith("],\n")) {
        // After this comma, 1.1.0 gives the next array the line of its first row.
        break;
      }
    }
    return text.toString();
  }

  private static boolean isDeal(Written board) {
    return board.content() instanceof Content.Sudoku;
  }

  private static byte[] saved(String text, Random random) {
    String ended = text.replace("\n", any(random, "\n", "\n", "\r\n", "\r"));
    String whole = random.nextInt(4) == 0 ? ended.replaceFirst("[\r\n]+\\z", "") : ended;
    if (random.nextBoolean()) {
      return whole.getBytes(UTF_8);
    }
    String charset =
        any(random, "UTF-8", "windows-1252", "UTF-16LE", "UTF-16BE", "UTF-32LE", "UTF-32BE");
    boolean marked =
        charset.startsWith("UTF-32") || (charset.startsWith("U") && random.nextBoolean());
    return ((marked ? "\uFEFF" : "") + whole).getBytes(Charset.forName(charset));
  }

  /** Names a board by its numbers. A saved game's comments count among the details. */
  private static String name(Object content) {
    return content.getClass().getSimpleName().startsWith("Saved")
        ? content.getClass().getSimpleName()
        : content.toString();
  }

  private static Reading read(ClassLoader version, byte[] file, String form)
      throws ReflectiveOperationException {
    Class<?> readers = version.loadClass(PuzzleReader.class.getName());
    Class<?> forms = version.loadClass(BoardForm.class.getName());
    Object reader =
        readers.getMethod("of", InputStream.class).invoke(null, new ByteArrayInputStream(file));
    if (!form.isEmpty()) {
      readers.getMethod("readAs", forms).invoke(reader, forms.getField(form).get(null));
    }
    Reading reading = new Reading(new ArrayList<>(), new ArrayList<>());
    while (true) {
      try {
        Object entry = ((Optional<?>) call(reader, "next")).orElse(null);
        if (entry == null) {
          return reading;
        }
        Object content = call(entry, "content");
        reading.contents().add(name(content));
        for (String detail : List.of("line", "title", "seed", "form", "otherForm")) {
          reading.details().add(call(entry, detail).toString());
        }
        if (name(content).startsWith("Saved")) {
          reading.details().add(call(call(content, "game"), "text").toString());
        }
      } catch (InvocationTargetException fault) {
        assertThat(fault.getCause().getClass().getSimpleName())
            .as("%s on %s", fault.getCause(), new String(file, UTF_8))
            .isEqualTo("PuzzleFormatException");
        reading.contents().add(fault.getCause().getMessage());
      }
    }
  }

  private static Object call(Object target, String method) throws ReflectiveOperationException {
    return target.getClass().getMethod(method).invoke(target);
  }
}
