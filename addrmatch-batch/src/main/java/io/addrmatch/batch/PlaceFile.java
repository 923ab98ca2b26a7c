package io.addrmatch.batch;

import static java.util.Objects.requireNonNull;

import de.siegmar.fastcsv.writer.CsvWriter;
import io.addrmatch.Place;
import io.addrmatch.PlaceTable;
import java.io.IOException;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/**
 * A table of places, read whole. It needs the columns {@code lng} and {@code lat}, and {@code name} or {@code address}.
 * Without an {@code id} column, places are numbered from 1. Columns other than these, {@code district} and {@code
 * category} become attributes.
 */
public final class PlaceFile {
    private static final Column ID = Column.named("id", "编号");
    private static final Column NAME = Column.named("name", "名称");
    private static final Column ADDRESS = Column.named("address", "地址");
    private static final Column NAME_OR_ADDRESS = Column.named("name or address", "name", "名称", "address", "地址");
    private static final Column DISTRICT = Column.named("district", "区县");
    private static final Column CATEGORY = Column.named("category", "类别");

    private final Path path;
    private final List<String> header;
    private final List<Row> rows;
    private final Map<Column, Integer> columns = new HashMap<>();
    private final PlaceTable table;

    private PlaceFile(Path path, List<String> header, List<Row> rows) throws TableException {
        this.path = path;
        this.header = header;
        this.rows = rows;
        List<String> names = header.stream()
                .map(name -> name.strip().toLowerCase(Locale.ROOT))
                .filter(name -> !name.isEmpty())
                .toList();
        if (Set.copyOf(names).size() < names.size()) {
            throw new TableException(path, "two columns have the same name");
        }
        List.of(ID, NAME, ADDRESS, DISTRICT, CATEGORY, Cells.LNG, Cells.LAT)
                .forEach(column -> columns.put(column, column.in(header)));
        PlaceTable.Builder builder = PlaceTable.builder();
        for (int i = 0; i < rows.size(); i++) {
            Row row = rows.get(i);
            try {
                builder.add(row.number(), place(row, i + 1));
            } catch (IllegalArgumentException bad) {
                builder.reject(row.number(), String.valueOf(bad.getMessage()));
            }
        }
        table = builder.build();
    }

    /** Reads a file. A bad row does not fail this call: it is listed in the {@link #table}. */
    public static PlaceFile read(TableFile file) throws IOException {
        try (TableReader reader = new TableReader(file, List.of(Cells.LNG, Cells.LAT, NAME_OR_ADDRESS))) {
            return new PlaceFile(file.path(), reader.header(), reader.filledRows());
        }
    }

    public PlaceTable table() {
        return table;
    }

    /** Writes the bad rows as they came, each after its row number and cause. */
    public void writeRejects(Path target) throws IOException {
        Map<Long, Row> byNumber = rows.stream().collect(Collectors.toMap(Row::number, row -> row));
        WholeFile.write(target, path, out -> {
            CsvWriter csv = CsvWriter.builder().build(out);
            csv.writeRecord(Stream.concat(Stream.of("reject_row", "reject_cause"), header.stream())
                    .toList());
            for (PlaceTable.BadRow bad : table.badRows()) {
                List<String> cells = requireNonNull(byNumber.get(bad.row())).cells();
                csv.writeRecord(Stream.concat(Stream.of(String.valueOf(bad.row()), bad.cause()), cells.stream())
                        .toList());
            }
            csv.flush();
            return target;
        });
    }

    private Place place(Row row, int position) {
        row.requireAligned();
        Map<String, String> attributes = new LinkedHashMap<>();
        for (int i = 0; i < header.size(); i++) {
            if (!columns.containsValue(i)
                    && !(header.get(i).isBlank() && row.get(i).isEmpty())) {
                attributes.put(
                        header.get(i).isBlank() ? "column " + (i + 1) : header.get(i),
                        row.cells().get(i));
            }
        }
        return new Place(
                columns.getOrDefault(ID, -1) < 0 ? String.valueOf(position) : cell(row, ID),
                cell(row, NAME),
                cell(row, ADDRESS),
                cell(row, DISTRICT),
                cell(row, CATEGORY),
                Cells.location(cell(row, Cells.LNG), cell(row, Cells.LAT)),
                attributes);
    }

    private String cell(Row row, Column column) {
        return row.get(columns.getOrDefault(column, -1));
    }
}
