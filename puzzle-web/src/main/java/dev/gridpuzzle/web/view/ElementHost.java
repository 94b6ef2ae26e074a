package dev.gridpuzzle.web.view;

import dev.gridpuzzle.web.dom.Browser;
import dev.gridpuzzle.web.dom.Element;
import dev.gridpuzzle.web.dom.Site;
import dev.gridpuzzle.web.model.Attributes;
import dev.gridpuzzle.web.model.Feature;
import dev.gridpuzzle.web.model.Link;
import dev.gridpuzzle.web.store.Settings;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** A grid-puzzle element in someone else's page. Its attributes decide, and not the settings. */
record ElementHost(Element element, Site site) implements Host {
  Attributes attributes() {
    return Attributes.read(name -> element.getAttribute(name));
  }

  @Override
  public String languages(Settings settings) {
    Element parent = element.getParentElement();
    String around = languageOf(parent == null ? null : parent.closest("[lang]"));
    return String.join(" ", languageOf(element), site.getLanguage(), around, Browser.languages());
  }

  private static String languageOf(@Nullable Element marked) {
    return marked == null ? "" : Objects.toString(marked.getAttribute("lang"), "");
  }

  @Override
  public String theme(Settings settings) {
    return attributes().theme();
  }

  @Override
  public boolean allows(Feature feature) {
    return attributes().allows(feature);
  }

  @Override
  public boolean offersDailies() {
    return attributes().followsTheDate();
  }

  @Override
  public void name(Link link, String heading) {
    // The address and the title are the host's.
  }

  @Override
  public String addressOf(Link link) {
    String chosen = attributes().shareUrl();
    return chosen.isEmpty() ? Browser.addressWithFragment() : chosen;
  }
}
