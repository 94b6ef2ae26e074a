package dev.gridpuzzle.cli.output;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.gridpuzzle.book.Pages;
import dev.gridpuzzle.cli.io.Failure;
import dev.gridpuzzle.cli.io.OwnedFolder;
import dev.gridpuzzle.cli.io.Progress;
import dev.gridpuzzle.format.TrailFormat;
import dev.gridpuzzle.trail.TrailPuzzle;
import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.time.LocalDate;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.OptionalInt;
import java.util.TreeMap;

/** A folder with two pictures for each day, and an index of all the days that it has been given. */
public record DailyFolder(File folder, Format format) {
  private static final String INDEX = "index.csv";
  private static final String HEADER = "date,id,variant,size,level";

  /** The pictures of so many days are held in memory at once. */
  private static final int DAYS_AT_ONCE = 31;

  /** A day's trail, laid out. */
  public record Day(
      LocalDate date, TrailPuzzle puzzle, OptionalInt level, Pages picture, Pages answer) {
    /** No field can hold a comma or a quote. */
    private String row() {
      String id = TrailFormat.id(puzzle);
      return String.join(
          ",",
          date.toString(),
          id,
          puzzle.variant().label(),
          id.substring(0, id.indexOf('m')),
          level.isPresent() ? Integer.toString(level.getAsInt()) : "");
    }
  }

  /** Turns a picture into the bytes of its file. */
  public interface Painter {
    byte[] paint(Pages picture) throws IOException;
  }

  private String pictureName(LocalDate date) {
    return date + "." + format;
  }

  private String answerName(LocalDate date) {
    return date + "-answer." + format;
  }

  /** Refuses now if one of the files to come would replace a user's. */
  public void check(List<LocalDate> dates) {
    List<String> names = new ArrayList<>(List.of(INDEX));
    dates.forEach(date -> names.addAll(List.of(pictureName(date), answerName(date))));
    OwnedFolder.check(folder.getPath(), names);
  }

  /** Returns the days that had another puzzle before. */
  public List<LocalDate> write(List<Day> days, Painter painter, Progress progress) {
    List<LocalDate> changed = new ArrayList<>();
    try {
      Map<String, String> rows = readIndex();
      for (int first = 0; first < days.size(); first += DAYS_AT_ONCE) {
        Map<String, byte[]> files = new LinkedHashMap<>();
        for (Day day : days.subList(first, Math.min(first + DAYS_AT_ONCE, days.size()))) {
          files.put(pictureName(day.date), painter.paint(day.picture));
          files.put(answerName(day.date), painter.paint(day.answer));
          String earlier = rows.put(day.date.toString(), day.row());
          if (earlier != null && !earlier.equals(day.row())) {
            changed.add(day.date);
          }
          progress.step();
        }
        files.put(INDEX, (HEADER + "\n" + String.join("\n", rows.values()) + "\n").getBytes(UTF_8));
        OwnedFolder.write(folder.getPath(), files);
      }
      return changed;
    } catch (IOException failed) {
      throw Failure.cannot("write to " + folder, failed);
    }
  }

  /** Returns its rows by their dates. The check has shown that this program wrote it. */
  private Map<String, String> readIndex() throws IOException {
    Map<String, String> rows = new TreeMap<>();
    File index = new File(folder, INDEX);
    if (index.exists()) {
      Files.readAllLines(index.toPath()).stream()
          .skip(1)
          .forEach(row -> rows.put(row.substring(0, row.indexOf(',')), row));
    }
    return rows;
  }
}
