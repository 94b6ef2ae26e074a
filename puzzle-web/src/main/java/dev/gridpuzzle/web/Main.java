package dev.gridpuzzle.web;

import dev.gridpuzzle.web.dom.Background;
import dev.gridpuzzle.web.dom.Controls;
import dev.gridpuzzle.web.dom.Detail;
import dev.gridpuzzle.web.dom.Element;
import dev.gridpuzzle.web.dom.JsonBoards;
import dev.gridpuzzle.web.dom.Site;
import dev.gridpuzzle.web.jobs.Jobs;
import dev.gridpuzzle.web.view.Embedded;
import dev.gridpuzzle.web.view.Page;
import org.teavm.jso.JSExport;

/** What the loader calls: one entry for the page, one for the element, and one for their worker. */
public final class Main {
  private static final Jobs JOBS = new Jobs(JsonBoards::toText);

  private Main() {}

  @JSExport
  public static void start(Site site, Background background, Detail.Sender sender) {
    Page.start(site, background, sender);
  }

  @JSExport
  public static Controls embed(
      Element element, Element root, Site site, Background background, Detail.Sender sender) {
    return new Embedded(element, root, site, background, sender);
  }

  @JSExport
  public static String work(String request) {
    return JOBS.answer(request);
  }
}
