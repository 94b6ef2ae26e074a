package dev.gridpuzzle.cli.command;

import dev.gridpuzzle.Difficulty;
import dev.gridpuzzle.book.Printer;
import dev.gridpuzzle.book.Stock;
import dev.gridpuzzle.cli.output.Format;
import dev.gridpuzzle.format.BoardForm;
import dev.gridpuzzle.trail.Shape;
import dev.gridpuzzle.trail.Variant;
import java.util.Iterator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.function.Function;
import picocli.CommandLine.ITypeConverter;
import picocli.CommandLine.TypeConversionException;

/** The words that an option takes: it reads them, and lists them for help and completion. */
abstract class Choices<T> implements ITypeConverter<T>, Iterable<String> {
  private final Map<String, T> byWord = new LinkedHashMap<>();

  Choices(List<T> values) {
    this(values, value -> value.toString().toLowerCase(Locale.ROOT));
  }

  Choices(List<T> values, Function<T, String> word) {
    for (T value : values) {
      byWord.put(word.apply(value), value);
    }
  }

  @Override
  public T convert(String word) {
    T value = byWord.get(word.toLowerCase(Locale.ROOT));
    if (value == null) {
      throw new TypeConversionException(
          "'" + word + "' is not one of " + String.join(", ", this) + ".");
    }
    return value;
  }

  @Override
  public Iterator<String> iterator() {
    return byWord.keySet().iterator();
  }

  static final class Grades extends Choices<Difficulty> {
    Grades() {
      super(List.of(Difficulty.EASY, Difficulty.MEDIUM, Difficulty.HARD, Difficulty.EXPERT));
    }
  }

  static final class Shapes extends Choices<Shape> {
    Shapes() {
      super(List.of(Shape.values()), Shape::label);
    }
  }

  static final class PerPage extends Choices<Integer> {
    PerPage() {
      super(List.of(1, 2, 4, 6));
    }
  }

  static final class Forms extends Choices<BoardForm> {
    Forms() {
      super(List.of(BoardForm.values()), BoardForm::label);
    }
  }

  static final class Variants extends Choices<Variant> {
    Variants() {
      super(List.of(Variant.values()), Variant::label);
    }

    @Override
    public Variant convert(String word) {
      return word.equalsIgnoreCase("hidato") ? Variant.HIDOKU : super.convert(word);
    }
  }

  static final class AllFormats extends Choices<Format> {
    AllFormats() {
      super(List.of(Format.values()));
    }
  }

  static final class BookFormats extends Choices<Format> {
    BookFormats() {
      super(List.of(Format.PDF, Format.SVG));
    }
  }

  static final class PictureFormats extends Choices<Format> {
    PictureFormats() {
      super(List.of(Format.PNG, Format.SVG, Format.PDF));
    }
  }

  static final class Printers extends Choices<Printer> {
    Printers() {
      super(List.of(Printer.values()));
    }
  }

  static final class Stocks extends Choices<Stock> {
    Stocks() {
      super(List.of(Stock.values()));
    }
  }

  static final class DealFormats extends Choices<Format> {
    DealFormats() {
      super(List.of(Format.TEXT, Format.LINE, Format.JSON, Format.HTML));
    }
  }

  static final class ReportFormats extends Choices<Format> {
    ReportFormats() {
      super(List.of(Format.TEXT, Format.JSON));
    }
  }
}
