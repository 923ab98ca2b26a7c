package io.addrmatch.batch;

import io.addrmatch.Place;
import io.addrmatch.PlaceTable;
import io.addrmatch.batch.format.Row;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Set;

/**
 * Changes to a table of places: rows as a {@link PlaceFile} has them, each with an {@code id} and perhaps an {@code action}.
 *
 * @param put the places to add, or to replace whole if their id is known
 * @param delete the ids of the rows whose action is {@code delete}
 */
public record ChangeFile(List<Place> put, List<String> delete) {
    private static final Field ACTION = Field.named("action", "操作");
    private static final Set<String> PUT = Set.of("", "put", "add", "change", "update", "upsert", "新增", "修改");
    private static final Set<String> DELETE = Set.of("delete", "remove", "删除");

    /** Reads a file. A bad row fails the call, with its number and cause. */
    public static ChangeFile read(TableFile file) throws IOException {
        Layout layout = Layout.of(
                        ACTION,
                        Field.NAME,
                        Field.ADDRESS,
                        Field.DISTRICT,
                        PlaceFile.CATEGORY,
                        Field.LNG,
                        Field.LAT,
                        Field.LOCATION)
                .needing(Field.ID);
        PlaceTable.Builder put = PlaceTable.builder();
        List<String> delete = new ArrayList<>();
        try (TableReader reader = new TableReader(file, layout)) {
            Header header = reader.header();
            int[] others = PlaceFile.otherColumns(file, header);
            for (Row row : reader.filledRows()) {
                try {
                    String action = header.get(row.requireSound(), ACTION).toLowerCase(Locale.ROOT);
                    if (DELETE.contains(action)) {
                        delete.add(header.get(row, Field.ID));
                    } else if (PUT.contains(action)) {
                        put.add(row.number(), PlaceFile.place(header.get(row, Field.ID), header, others, row));
                    } else {
                        put.reject(row.number(), "the action is not add, change or delete");
                    }
                } catch (IllegalArgumentException bad) {
                    put.reject(row.number(), String.valueOf(bad.getMessage()));
                }
            }
        }
        try {
            return new ChangeFile(put.build().requireNoBadRows(), List.copyOf(delete));
        } catch (IllegalArgumentException bad) {
            throw new TableException(file.path(), String.valueOf(bad.getMessage()));
        }
    }
}
