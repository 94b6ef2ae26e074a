package dev.gridpuzzle.cli.command;

import java.util.regex.Matcher;
import java.util.regex.Pattern;
import picocli.CommandLine.ITypeConverter;
import picocli.CommandLine.TypeConversionException;

/** Reads a length in inches or millimetres, and gives it in points. */
final class Points implements ITypeConverter<Double> {
  @Override
  public Double convert(String word) {
    Matcher length = Pattern.compile("(?i)([0-9]{0,5}\\.?[0-9]{1,5}) ?(in|mm)").matcher(word);
    if (!length.matches()) {
      throw new TypeConversionException("'" + word + "' is not a length such as 0.75in or 20mm.");
    }
    double inches =
        Double.parseDouble(length.group(1)) / (length.group(2).equalsIgnoreCase("mm") ? 25.4 : 1);
    return 72 * inches;
  }
}
