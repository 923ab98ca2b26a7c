package io.addrmatch.examples;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.PrintStream;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class BuildAndGeocodeTest {
    @Test
    void printsWhatTheReadmeShows(@TempDir Path folder) throws IOException {
        PrintStream console = System.out;
        ByteArrayOutputStream printed = new ByteArrayOutputStream();
        System.setOut(new PrintStream(printed, true, UTF_8));
        try {
            BuildAndGeocode.main(new String[] {"places.csv", folder.toString()});
        } finally {
            System.setOut(console);
        }

        assertThat(printed.toString(UTF_8).strip()).isEqualTo("MATCHED 听澜花园2期");
        assertThat(Files.readString(Path.of("../README.md")))
                .contains("// " + printed.toString(UTF_8).strip());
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
