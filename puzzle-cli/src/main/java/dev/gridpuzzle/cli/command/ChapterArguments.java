package dev.gridpuzzle.cli.command;

import static dev.gridpuzzle.cli.command.BaseCommand.refuseIf;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import picocli.CommandLine;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Model.OptionSpec;
import picocli.CommandLine.ParseResult;

/**
 * Sorts the options of {@code puzzle book} into chapters. Picocli keeps only the last value of a
 * repeated option, but tells the order in which all came.
 *
 * @param common the options before the first {@code --chapter}
 * @param chapters the chapters; without any {@code --chapter}, the common options are the only one
 */
record ChapterArguments(ChapterOptions common, List<ChapterOptions> chapters) {
  static ChapterArguments of(ParseResult parsed) {
    List<ChapterOptions> parts = split(parsed).stream().map(ChapterArguments::parse).toList();
    ChapterOptions common = parts.get(0);
    if (parts.size() == 1) {
      return new ChapterArguments(common, parts);
    }
    refuseIf(!common.isGenerated(), "--board comes after the --chapter that it belongs to.");
    List<ChapterOptions> chapters = parts.subList(1, parts.size());
    refuseIf(
        common.describesGenerated() && chapters.stream().noneMatch(ChapterOptions::isGenerated),
        "No chapter is generated, so the --count, --level, --difficulty, --size, --start or other option for generating before the first --chapter has no use. Is a --chapter missing?");
    for (ChapterOptions chapter : chapters) {
      refuseIf(
          !chapter.isGenerated() && chapter.seeds.seed != null,
          "--seed follows a chapter with --board, which needs none. Put the book's seed before the first --chapter.");
      chapter.inherit(common);
    }
    return new ChapterArguments(common, chapters);
  }

  /** Tells whether the first generated chapter lacks a seed of its own. */
  boolean usesCommonSeed() {
    return chapters.stream()
        .filter(ChapterOptions::isGenerated)
        .limit(1)
        .anyMatch(chapter -> chapter.seeds.seed == null);
  }

  /** Returns the words of each chapter's options, after those that come before any chapter. */
  private static List<List<String>> split(ParseResult parsed) {
    Set<String> ofChapters =
        CommandSpec.forAnnotatedObject(new ChapterOptions()).optionsMap().keySet();
    Map<String, Integer> seen = new HashMap<>();
    Set<String> seenInChapter = new HashSet<>();
    List<List<String>> parts = new ArrayList<>(List.of(new ArrayList<>()));
    for (OptionSpec option : parsed.matchedOptions()) {
      String name = option.longestName();
      int earlier = seen.merge(name, 1, Integer::sum) - 1;
      if (!ofChapters.contains(name)) {
        refuseIf(earlier > 0, name + " holds for the whole book, so give it only once.");
        continue;
      }
      if (name.equals(ChapterOptions.CHAPTER)) {
        parts.add(new ArrayList<>());
        seenInChapter.clear();
      }
      refuseIf(
          !seenInChapter.add(name) && !option.isMultiValue(),
          name + " is given twice for one chapter. Is a --chapter missing?");
      // A flag has a value too, since it may be written as --letters=false.
      Object value =
          option.arity().min() > 0
              ? option.originalStringValues().get(earlier)
              : option.typedValues().get(earlier);
      parts.get(parts.size() - 1).add(name + "=" + value);
    }
    return parts;
  }

  private static ChapterOptions parse(List<String> words) {
    return CommandLine.populateCommand(new ChapterOptions(), words.toArray(String[]::new));
  }
}
