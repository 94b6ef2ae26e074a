package dev.gridpuzzle;

import static com.tngtech.archunit.lang.syntax.ArchRuleDefinition.fields;
import static com.tngtech.archunit.lang.syntax.ArchRuleDefinition.noClasses;
import static com.tngtech.archunit.library.Architectures.layeredArchitecture;

import com.tngtech.archunit.core.domain.JavaClasses;
import com.tngtech.archunit.core.importer.ClassFileImporter;
import com.tngtech.archunit.core.importer.ImportOption;
import java.io.PrintStream;
import java.util.Random;
import org.junit.jupiter.api.Test;

class ArchitectureTest {
  private static final JavaClasses CORE =
      new ClassFileImporter()
          .withImportOption(ImportOption.Predefined.DO_NOT_INCLUDE_TESTS)
          .importPackages("dev.gridpuzzle");

  @Test
  void dependenciesPointOneWay() {
    layeredArchitecture()
        .consideringOnlyDependenciesInLayers()
        .ensureAllClassesAreContainedInArchitecture()
        .layer("verify")
        .definedBy("dev.gridpuzzle.verify")
        .layer("format")
        .definedBy("dev.gridpuzzle.format")
        .layer("trail")
        .definedBy("dev.gridpuzzle.trail")
        .layer("engine")
        .definedBy("dev.gridpuzzle.trail.engine")
        .layer("sudoku")
        .definedBy("dev.gridpuzzle.sudoku")
        .layer("root")
        .definedBy("dev.gridpuzzle")
        .layer("internal")
        .definedBy("dev.gridpuzzle.internal")
        .whereLayer("verify")
        .mayNotBeAccessedByAnyLayer()
        .whereLayer("format")
        .mayOnlyBeAccessedByLayers("verify")
        .whereLayer("trail")
        .mayOnlyBeAccessedByLayers("format", "verify")
        .whereLayer("sudoku")
        .mayOnlyBeAccessedByLayers("format", "verify")
        .whereLayer("engine")
        .mayOnlyBeAccessedByLayers("trail")
        .whereLayer("internal")
        .mayNotAccessAnyLayer()
        .check(CORE);
  }

  @Test
  void theCorePrintsNothingAndHasNoClockReflectionOrBorrowedRandomness() {
    noClasses()
        .should()
        .dependOnClassesThat()
        .resideInAnyPackage("java.time..", "java.lang.reflect..", "java.util.random..")
        .orShould()
        .dependOnClassesThat()
        .belongToAnyOf(PrintStream.class, Random.class)
        .orShould()
        .callMethod(System.class, "nanoTime")
        .orShould()
        .callMethod(System.class, "currentTimeMillis")
        .check(CORE);
    fields().that().areStatic().should().beFinal().check(CORE);
  }
}
