package dev.gridpuzzle.cli.io;

import dev.gridpuzzle.format.BoardForm;
import dev.gridpuzzle.format.PuzzleReader;
import dev.gridpuzzle.trail.Variant;
import org.jspecify.annotations.Nullable;

/**
 * What {@code --as} and {@code --variant} say of the boards to be read. Null leaves it to the text.
 */
public record Reading(@Nullable BoardForm form, @Nullable Variant variant) {
  public static final Reading BY_CONTENT = new Reading(null, null);

  public Reading {
    boolean bordered =
        form == BoardForm.BORDERED && (variant == Variant.EDGES || variant == Variant.HIDOKU);
    boolean borderless = form == BoardForm.BORDERLESS && variant != Variant.EDGES;
    if (form != null && variant != null && !bordered && !borderless) {
      throw new Failure("--as " + form.label() + " contradicts --variant " + variant.label() + ".");
    }
  }

  PuzzleReader applyTo(PuzzleReader reader) {
    if (form != null) {
      reader.readAs(form);
    }
    return variant == null ? reader.readAnyBoard() : reader.readVariant(variant);
  }
}
