package dev.gridpuzzle.platforms;

import org.teavm.jso.JSExport;

/** What a page can call. */
public final class Exports {
  private Exports() {}

  @JSExport
  public static String run(String job, String input) {
    return Jobs.run(job, input);
  }
}
