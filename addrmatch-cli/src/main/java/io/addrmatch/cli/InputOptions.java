package io.addrmatch.cli;

import static java.nio.charset.StandardCharsets.UTF_8;

import io.addrmatch.batch.TableFile;
import java.nio.charset.Charset;
import java.nio.file.Path;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Option;
import picocli.CommandLine.Spec;

/** How a command's main table is read. */
@SuppressWarnings("NullAway.Init") // picocli fills in the fields.
final class InputOptions {
    /** Stands for standard input or output. */
    static final Path STANDARD = Path.of("-");

    @Spec
    private CommandSpec spec;

    @Option(
            names = "--encoding",
            paramLabel = "NAME",
            description = "Of the input files, such as GB18030 (default: UTF-8).")
    private Charset encoding = UTF_8;

    @Option(names = "--sheet", paramLabel = "NAME", description = "A workbook's sheet, by name or number.")
    private String sheet = "";

    @Option(
            names = "--in-format",
            paramLabel = "FORMAT",
            description = "csv, tsv, xlsx, jsonl or geojson, perhaps with .gz (default: by the file's name).")
    private Optional<String> format = Optional.empty();

    @Option(
            names = "--field",
            paramLabel = "FIELD=COLUMN",
            description =
                    "Takes a field such as id, name, address or lng from another column, or from several between commas. May be repeated.")
    private Map<String, String> fields = new LinkedHashMap<>();

    /** Returns the main table, to which all of these options apply. */
    TableFile table(Path path) {
        TableFile table = other(path).sheet(sheet);
        for (Map.Entry<String, String> field : fields.entrySet()) {
            table = table.field(field.getKey(), List.of(field.getValue().split(",", -1)));
        }
        TableFile named = table;
        return Usage.checked(spec, () -> format.map(named::format).orElse(named));
    }

    /** Returns a further file, to which only the encoding applies. */
    TableFile other(Path path) {
        return (path.equals(STANDARD) ? TableFile.of(Main.of(spec).stdin) : TableFile.of(path)).encoding(encoding);
    }
}
