package io.addrmatch.batch.format;

import java.io.IOException;
import java.io.OutputStream;
import java.nio.file.Path;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Set;

/** A kind of table file, as the end of its name gives it. */
public record Format(Kind kind, boolean gzip) {
    public static final Format CSV = new Format(Kind.CSV, false);

    /** The formats that can be read and written. */
    public enum Kind {
        CSV,
        TSV,
        XLSX,
        JSONL,
        GEOJSON
    }

    private static final String GZIP = ".gz";
    private static final Map<String, Kind> EXTENSIONS = Map.of(
            "csv",
            Kind.CSV,
            "tsv",
            Kind.TSV,
            "xlsx",
            Kind.XLSX,
            "xlsm",
            Kind.XLSX,
            "jsonl",
            Kind.JSONL,
            "ndjson",
            Kind.JSONL,
            "geojson",
            Kind.GEOJSON,
            "json",
            Kind.GEOJSON);
    private static final Set<String> OTHER_WORKBOOKS = Set.of("xls", "xlsb", "ods", "et");

    /** Takes a file with any other ending for CSV, but throws {@link IllegalArgumentException} for a workbook's. */
    public static Format of(Path file) {
        String name = file.toString().toLowerCase(Locale.ROOT);
        if (OTHER_WORKBOOKS.contains(extension(name))) {
            throw new IllegalArgumentException(file + ": this kind of workbook is not supported; use .xlsx or .csv");
        }
        return new Format(EXTENSIONS.getOrDefault(extension(name), Kind.CSV), name.endsWith(GZIP));
    }

    /** Reads an ending such as {@code jsonl} or {@code csv.gz}. */
    public static Format named(String ending) {
        String name = ending.toLowerCase(Locale.ROOT);
        Kind kind = EXTENSIONS.get(extension(name));
        if (kind == null) {
            throw new IllegalArgumentException("a format is csv, tsv, xlsx, jsonl or geojson, perhaps with .gz");
        }
        return new Format(kind, name.endsWith(GZIP));
    }

    public boolean isDelimited() {
        return kind == Kind.CSV || kind == Kind.TSV;
    }

    /** Opens a table at the first row that could be its header. */
    public RowSource read(Input input, Wanted header) throws IOException {
        return switch (kind) {
            case CSV, TSV -> new CsvSource(input, header);
            case XLSX -> new XlsxSource(input, header);
            case JSONL -> new JsonSource(input, JsonLines::new, header);
            case GEOJSON -> new JsonSource(input, GeoJsonFeatures::new, header);
        };
    }

    /**
     * Starts a table. The caller sees to gzip.
     *
     * @param verbatim how many columns, from the first, are written exactly as they are. In CSV, a text in any other
     *     column is kept from being run as a formula.
     */
    public RowSink write(OutputStream out, List<String> header, int verbatim) throws IOException {
        return switch (kind) {
            case CSV -> new CsvSink(out, ',', header, verbatim);
            case TSV -> new CsvSink(out, '\t', header, verbatim);
            case XLSX -> new XlsxSink(out, header);
            case JSONL -> new JsonSink(out, header, false);
            case GEOJSON -> new JsonSink(out, header, true);
        };
    }

    private static String extension(String name) {
        String plain = name.endsWith(GZIP) ? name.substring(0, name.length() - GZIP.length()) : name;
        return plain.substring(plain.lastIndexOf('.') + 1);
    }
}
