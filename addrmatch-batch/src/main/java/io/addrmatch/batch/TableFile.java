package io.addrmatch.batch;

import static java.nio.charset.StandardCharsets.UTF_8;

import io.addrmatch.batch.format.Format;
import io.addrmatch.batch.format.Input;
import io.addrmatch.batch.format.RowSource;
import io.addrmatch.batch.format.Wanted;
import java.io.IOException;
import java.io.InputStream;
import java.nio.charset.Charset;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * A table to read: CSV, TSV, xlsx, JSON Lines or GeoJSON, perhaps gzipped. The end of a file's name gives its format, and
 * anything else is taken for CSV. Immutable.
 */
public final class TableFile {
    private final Input input;
    private final Format format;
    private final Charset encoding;
    private final Map<String, List<String>> fields;

    private TableFile(
            Path path,
            @Nullable InputStream stream,
            Format format,
            Charset encoding,
            String sheet,
            Map<String, List<String>> fields) {
        this.input = new Input(path, stream, format.gzip(), format.isDelimited() ? encoding : UTF_8, sheet);
        this.format = format;
        this.encoding = encoding;
        this.fields = fields;
    }

    /** Returns a file in UTF-8. */
    public static TableFile of(Path path) {
        return new TableFile(path, null, Format.of(path), UTF_8, "", Map.of());
    }

    /** Returns CSV in UTF-8 from a stream, which can be read once and is then closed. */
    public static TableFile of(InputStream stream) {
        return new TableFile(Path.of("(input)"), stream, Format.CSV, UTF_8, "", Map.of());
    }

    /** Returns this table in the format of a file ending, such as {@code jsonl} or {@code csv.gz}. */
    public TableFile format(String ending) {
        return with(Format.named(ending), encoding, input.sheet(), fields);
    }

    /** Returns this table in another encoding. Chinese Excel saves CSV in GB18030. JSON is always UTF-8. */
    public TableFile encoding(Charset encoding) {
        return with(format, encoding, input.sheet(), fields);
    }

    /** Returns one sheet of this workbook, by its name or its number from 1. */
    public TableFile sheet(String sheet) {
        return with(format, encoding, sheet, fields);
    }

    /**
     * Returns this table with a field, such as {@code address} or {@code lng}, taken from columns of other names. Several
     * are joined with a space.
     */
    public TableFile field(String field, List<String> columns) {
        if (columns.isEmpty()) {
            throw new IllegalArgumentException("the field " + field + " needs a column");
        }
        Map<String, List<String>> more = new HashMap<>(fields);
        more.put(field.toLowerCase(Locale.ROOT), List.copyOf(columns));
        return with(format, encoding, input.sheet(), more);
    }

    Path path() {
        return input.file();
    }

    Input input() {
        return input;
    }

    Map<String, List<String>> fields() {
        return fields;
    }

    RowSource open(Wanted header) throws IOException {
        return format.read(input, header);
    }

    private TableFile with(Format newFormat, Charset encoding, String sheet, Map<String, List<String>> newFields) {
        return new TableFile(input.file(), input.stream(), newFormat, encoding, sheet, newFields);
    }
}
