package dev.gridpuzzle.cli.command;

import dev.gridpuzzle.Language;
import java.util.List;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Option;

/** The option that chooses the language of what is written. The locale has no say in it. */
final class LanguageOption {
  @Option(
      names = "--lang",
      paramLabel = "en|de|es",
      order = 40,
      converter = Tags.class,
      completionCandidates = Tags.class,
      description = "The language: English, German or Spanish (default: en).")
  @Nullable String tag;

  static final class Tags extends Choices<String> {
    Tags() {
      super(List.of("en", "de", "es"));
    }
  }

  /** The same option for the browser game, where the player's browser has a say. */
  static final class ToStartIn {
    @Option(
        names = "--lang",
        paramLabel = "en|de|es",
        order = 3,
        converter = Tags.class,
        completionCandidates = Tags.class,
        description = "The language to start in (default: the browser's).")
    @Nullable String tag;
  }

  Language language() {
    return "de".equals(tag)
        ? Language.german()
        : "es".equals(tag) ? Language.spanish() : Language.english();
  }
}
