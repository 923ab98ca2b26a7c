package io.addrmatch.batch;

import io.addrmatch.Label;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;

/** Reads confirmed queries: a column {@code query}, and a column {@code id} that is empty where no place is right. */
public final class LabelFile {
    private static final Column TEXT = Column.named("query", "text");
    private static final Column ID = Column.named("id");

    private LabelFile() {}

    public static List<Label> read(TableFile file) throws IOException {
        try (TableReader reader = new TableReader(file, List.of(TEXT, ID))) {
            int text = TEXT.in(reader.header());
            int id = ID.in(reader.header());
            List<Label> labels = new ArrayList<>();
            for (Row row : reader.filledRows()) {
                if (row.overflows()) {
                    throw new TableException(file.path(), row + " has " + Row.OVERFLOW);
                }
                labels.add(new Label(row.get(text), Optional.of(row.get(id)).filter(cell -> !cell.isEmpty())));
            }
            return labels;
        }
    }
}
