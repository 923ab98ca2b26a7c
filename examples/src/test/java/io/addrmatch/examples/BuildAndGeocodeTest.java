package io.addrmatch.examples;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class BuildAndGeocodeTest {
    @Test
    void printsWhatTheReadmeShows(@TempDir Path folder) throws IOException {
        String printed = Printed.by(() -> BuildAndGeocode.main(new String[] {"places.csv", folder.toString()}));

        assertThat(printed).isEqualTo("MATCHED 听澜花园2期");
        assertThat(Files.readString(Path.of("../README.md"))).contains("// " + printed);
    }

    @Test
    void readmeCodeIsThisProgramsCode() throws IOException {
        String source = Files.readString(Path.of("src/main/java/io/addrmatch/examples/BuildAndGeocode.java"));
        String shown = Files.readString(Path.of("../README.md"))
                .split("```java", -1)[1]
                .split("```", -1)[0];

        assertThat(source.replaceAll("\\s", ""))
                .contains(shown.replaceAll("// .*", "").replaceAll("\\s", ""));
    }
}
