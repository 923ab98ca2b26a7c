package io.addrmatch.integration;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.zip.ZipEntry;
import java.util.zip.ZipOutputStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** Runs the real command under a small heap and a POSIX locale. */
class LimitsIT {
    @TempDir
    Path folder;

    private Shell.Ended run(String script) throws IOException, InterruptedException {
        return new Shell(folder)
                .with("JAVA_OPTS", "-Xmx128m")
                .with("LC_ALL", "C")
                .run("bash", "-c", script, Shell.ADDRMATCH);
    }

    /** Each input is endless, so only a refusal that does not read it all can pass. */
    @ParameterizedTest
    @CsvSource(delimiter = '@', quoteCharacter = '`', textBlock = """
            (echo text; yes a | tr -d '\\n') | $0 parse --in -                                   @ longer than 1000000 characters
            (echo text; yes , | tr -d '\\n') | $0 parse --in -                                   @ over 16,384 cells
            (echo text; printf '"'; yes) | $0 parse --in -                                       @ never closed
            yes a | tr -d '\\n' | gzip -1 | $0 parse --in - --in-format jsonl.gz                 @ longer than 1000000 characters
            (echo '{"features":['; yes '[') | $0 index --places - --in-format geojson --out x    @ JSON is broken
            yes | $0 parse --in - --in-format xlsx                                               @ too large a workbook
            (echo name,lng,lat; yes a,120,30) | $0 index --places - --out x                      @ too large for the heap
            """)
    void inputPastALimitIsRefusedWithItsCause(String script, String cause) throws IOException, InterruptedException {
        Shell.Ended ended = run(script);

        assertThat(ended.status()).isEqualTo(1);
        assertThat(ended.output()).contains(cause).doesNotContain("out of memory", "\tat ");
    }

    @ParameterizedTest
    @CsvSource({"<si><t>a</t></si>,times its size", "a,has a cell of over"})
    void workbookThatExpandsWithoutEndIsRefused(String piece, String cause) throws IOException, InterruptedException {
        try (ZipOutputStream zip = new ZipOutputStream(Files.newOutputStream(folder.resolve("in.xlsx")))) {
            zip.putNextEntry(new ZipEntry("xl/sharedStrings.xml"));
            byte[] megabyte = piece.repeat((1 << 20) / piece.length()).getBytes(UTF_8);
            for (int i = 0; i < 200; i++) {
                zip.write(megabyte);
            }
        }

        assertThat(run("$0 parse --in in.xlsx").output()).contains(cause);
    }

    @Test
    void longBatchRunsInConstantMemoryAndLogsNoText() throws IOException, InterruptedException {
        Files.write(
                folder.resolve("texts"),
                LeakTest.texts().stream().map(text -> text.replace(',', ' ')).toList());

        String log =
                run("(echo text; for i in $(seq 30000); do echo \"$(<texts)\"; done) | $0 parse --in - --out /dev/null --summary summary.json")
                        .succeeded();

        assertThat(log)
                .contains("630000 rows: 480000 matched, 120000 no_match, 30000 invalid")
                .doesNotContainPattern("\\p{IsHan}")
                .doesNotContain(LeakTest.PEOPLE);
    }

    @Test
    void chineseArgumentsAndFileNamesSurviveAPosixLocale() throws IOException, InterruptedException {
        Files.writeString(
                folder.resolve("script"),
                "printf '住址\\n杭州余杭区\\n' >病人.csv && $1 parse --in 病人.csv --column 住址 && $1 parse 深圳南山区");

        assertThat(run("bash script $0").succeeded()).contains("浙江省,杭州市,余杭区", "广东省,深圳市,南山区");
    }
}
