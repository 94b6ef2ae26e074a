package dev.gridpuzzle.web.view;

import dev.gridpuzzle.web.dom.Background;
import dev.gridpuzzle.web.dom.Browser;
import dev.gridpuzzle.web.dom.Detail;
import dev.gridpuzzle.web.dom.Dom;
import dev.gridpuzzle.web.dom.LocalStorage;
import dev.gridpuzzle.web.dom.Site;
import dev.gridpuzzle.web.model.Feature;
import dev.gridpuzzle.web.model.Link;
import dev.gridpuzzle.web.store.Settings;

/** The game as a page of its own: it has every dialog, and the address and the title are its. */
public final class Page implements Host {
  private final Site site;
  private final Handout handout = new Handout();

  private Page(Site site) {
    this.site = site;
  }

  public static void start(Site site, Background background, Detail.Sender sender) {
    Page page = new Page(site);
    App app = new App(page, site, page.handout, background, new HostEvents(sender));
    new NewDialog(app).listen();
    new OpenDialog(app).listen();
    new PrintDialog(app).listen();
    new BackupFile(app).listen();
    app.windowEvents.on("hashchange", event -> app.opener.followAddress());
    app.listen();
    app.useStorage(new LocalStorage());
    app.windowEvents.connect(true);
    app.changeSettings();
    app.opener.followAddress();
  }

  @Override
  public String languages(Settings settings) {
    return settings.get(
        Settings.LANGUAGE,
        site.getLanguage() + " " + handout.language() + " " + Browser.languages());
  }

  @Override
  public String theme(Settings settings) {
    return settings.get(Settings.THEME, "auto");
  }

  @Override
  public boolean allows(Feature feature) {
    return true;
  }

  @Override
  public boolean offersDailies() {
    return true;
  }

  @Override
  public void name(Link link, String heading) {
    Browser.setFragment(link.text());
    String owner = site.getTitle();
    Dom.write("title", heading.startsWith(owner) ? heading : owner + " · " + heading);
  }

  @Override
  public String addressOf(Link link) {
    // The address of a file is of no use to anyone else, and may hold the player's name.
    return (Browser.address().startsWith("http") ? Browser.address() : "") + "#" + link.text();
  }
}
