package dev.gridpuzzle;

import static com.tngtech.archunit.lang.syntax.ArchRuleDefinition.fields;
import static com.tngtech.archunit.lang.syntax.ArchRuleDefinition.noClasses;
import static org.assertj.core.api.Assertions.assertThat;

import com.tngtech.archunit.base.DescribedPredicate;
import com.tngtech.archunit.core.domain.JavaClass;
import com.tngtech.archunit.core.domain.JavaClasses;
import com.tngtech.archunit.core.domain.JavaMethodCall;
import com.tngtech.archunit.core.importer.ClassFileImporter;
import com.tngtech.archunit.core.importer.ImportOption;
import dev.gridpuzzle.format.Surface;
import dev.gridpuzzle.format.text.Encoding;
import dev.gridpuzzle.trail.DailyTrails;
import java.io.PrintStream;
import java.time.LocalDate;
import java.util.List;
import java.util.Random;
import org.junit.jupiter.api.Test;

class ArchitectureTest {
  private static final JavaClasses CORE =
      new ClassFileImporter()
          .withImportOption(ImportOption.Predefined.DO_NOT_INCLUDE_TESTS)
          .importPackages("dev.gridpuzzle");

  /** Each package, and after the colon those that it may use. All may use the last three. */
  private static final List<String> LAYOUT =
      List.of(
          "verify: format trail sudoku",
          "play: format trail sudoku",
          "format.json: format.read format.id format.text trail",
          "format: format.read format.save format.id format.text book book.draw surface trail sudoku",
          "format.read: format.save format.id format.text trail trail.model sudoku",
          "format.save: format.id format.text trail sudoku",
          "format.id: format.text trail trail.model sudoku",
          "format.text:",
          "book: book.layout book.draw surface trail",
          "book.layout: book.draw trail",
          "book.draw: surface trail",
          "surface:",
          "trail: trail.prover trail.setting trail.solving trail.wide trail.levels trail.engine trail.model",
          "trail.prover: trail.solving trail.model",
          "trail.setting: trail.wide trail.levels trail.model",
          "trail.solving: trail.wide trail.levels trail.engine trail.model",
          "trail.wide: trail.model",
          "trail.levels: trail.engine trail.model",
          "trail.engine: trail.model",
          "trail.model:",
          "sudoku:",
          "words:",
          "root:",
          "internal:");

  private static String name(JavaClass type) {
    // Release 1.0.0 put this interface in the package format, but the pages below draw on it.
    if (type.isEquivalentTo(Surface.class)) {
      return "surface";
    }
    return type.getPackageName().equals("dev.gridpuzzle")
        ? "root"
        : type.getPackageName().substring("dev.gridpuzzle.".length());
  }

  @Test
  void eachPackageUsesOnlyWhatItMayAndOnlyWhatStandsBelowIt() {
    List<String> order = LAYOUT.stream().map(row -> row.split(":", -1)[0]).toList();
    for (JavaClass user : CORE) {
      assertThat(order).contains(name(user));
      int row = order.indexOf(name(user));
      List<String> allowed = List.of((LAYOUT.get(row) + " words root internal").split(":? ", -1));
      for (var use : user.getDirectDependenciesFromSelf()) {
        JavaClass used = use.getTargetClass().getBaseComponentType();
        if (used.getPackageName().startsWith("dev.gridpuzzle")) {
          assertThat(name(used))
              .as(use.getDescription())
              .isIn(allowed)
              .isIn(order.subList(row, order.size()));
        }
      }
    }
  }

  /** They are large in a browser, missing on Android, or follow other rules there. */
  @Test
  void nothingHasAPatternAFormatterOrALegacyCharset() {
    noClasses()
        .should()
        .dependOnClassesThat()
        .resideInAPackage("java.util.regex")
        .orShould()
        .callMethodWhere(callOf(String.class, "matches", "split", "replaceAll", "replaceFirst"))
        .check(CORE);
    noClasses()
        .should()
        .dependOnClassesThat()
        .belongToAnyOf(java.util.Formatter.class)
        .orShould()
        .callMethodWhere(callOf(String.class, "format", "formatted"))
        .check(CORE);
    noClasses()
        .that()
        .doNotBelongToAnyOf(Encoding.class)
        .should()
        .callMethodWhere(callOf(java.nio.charset.Charset.class, "forName"))
        .check(CORE);
  }

  private static DescribedPredicate<JavaMethodCall> callOf(Class<?> owner, String... names) {
    return DescribedPredicate.describe(
        "the method is one of " + List.of(names),
        call ->
            call.getTargetOwner().isEquivalentTo(owner) && List.of(names).contains(call.getName()));
  }

  @Test
  void theCorePrintsNothingAndHasNoClockReflectionOrBorrowedRandomness() {
    noClasses()
        .should()
        .dependOnClassesThat()
        .resideInAnyPackage("java.lang.reflect..", "java.util.random..")
        .orShould()
        .callMethodWhere(callOf(LocalDate.class, "now"))
        .orShould()
        .dependOnClassesThat()
        .belongToAnyOf(PrintStream.class, Random.class)
        .orShould()
        .callMethod(System.class, "nanoTime")
        .orShould()
        .callMethod(System.class, "currentTimeMillis")
        .check(CORE);
    noClasses()
        .that()
        .doNotBelongToAnyOf(DailyTrails.class)
        .should()
        .dependOnClassesThat()
        .resideInAPackage("java.time..")
        .check(CORE);
    fields().that().areStatic().should().beFinal().check(CORE);
  }
}
