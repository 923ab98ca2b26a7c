package io.addrmatch.batch;

import io.addrmatch.Label;
import java.io.IOException;
import java.util.List;
import java.util.Optional;

/** Reads confirmed queries: a column {@code query}, and a column {@code id} that is empty where no place is right. */
public final class LabelFile {
    private static final Column TEXT = Column.named("query", "text");
    private static final Column ID = Column.named("id");

    private LabelFile() {}

    public static List<Label> read(TableFile file) throws IOException {
        return TableReader.readAll(
                file,
                List.of(TEXT, ID),
                (header, row) -> new Label(
                        row.get(TEXT.in(header)),
                        Optional.of(row.get(ID.in(header))).filter(id -> !id.isEmpty())));
    }
}
