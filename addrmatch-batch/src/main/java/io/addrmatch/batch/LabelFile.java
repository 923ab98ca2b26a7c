package io.addrmatch.batch;

import io.addrmatch.Label;
import io.addrmatch.ParseLabel;
import io.addrmatch.batch.evaluation.PlaceCase;
import io.addrmatch.batch.format.Formulas;
import io.addrmatch.batch.format.Row;
import java.io.IOException;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Predicate;

/**
 * Reads confirmed answers, to serve as overrides or as labels. The file is either a batch's review file, of which the rows
 * with a decision count, or a table of texts and their answers.
 */
public final class LabelFile {
    private static final Field COMPOUND = Field.named("compound_id", "compound", "小区");
    private static final Field CODE = Field.named("township_code");

    /** Each decided text's answer so far. */
    private final Map<String, List<String>> answers = new HashMap<>();

    private LabelFile() {}

    /** Reads a review file, or a column {@code query} and a column {@code id} that is empty where no place is right. */
    public static List<Label> places(TableFile file) throws IOException {
        LabelFile reader = new LabelFile();
        return TableReader.readAll(
                file, Layout.of().needing(Field.TEXT).needing(Field.ID, ReviewFile.DECISION), reader::label);
    }

    /**
     * Reads a review file, or {@code address} with {@code compound_id} or {@code compound}, or with {@code township_code} or
     * {@code township} and perhaps its {@code district}. There a row with no answer is left out.
     */
    public static List<ParseLabel> addresses(TableFile file) throws IOException {
        return addresses(file, label -> !label.isNone());
    }

    /** Reads the same for an evaluation, where a row with no answer says that no compound is right. */
    public static List<ParseLabel> addressCases(TableFile file) throws IOException {
        return addresses(file, label -> true);
    }

    /** Reads queries for an evaluation: as {@link #places} does, or with the right point in place of an id. */
    public static List<PlaceCase> placeCases(TableFile file) throws IOException {
        Layout layout = Layout.of(Field.LAT)
                .needing(Field.TEXT)
                .needing(Field.ID, ReviewFile.DECISION, Field.LNG, Field.LOCATION);
        LabelFile reader = new LabelFile();
        return TableReader.readAll(
                file,
                layout,
                (header, row) -> header.has(Field.ID) || header.has(ReviewFile.DECISION)
                        ? reader.label(header, row)
                                .map(label -> new PlaceCase(label.text(), label.placeId(), Optional.empty()))
                        : Optional.of(
                                new PlaceCase(text(header, row), Optional.empty(), Optional.of(header.location(row)))));
    }

    /** Reads the texts alone, of a table that need not have answers. */
    public static List<String> texts(TableFile file) throws IOException {
        return TableReader.readAll(
                file, Layout.of().needing(Field.TEXT), (header, row) -> Optional.of(text(header, row)));
    }

    /** Two clerks' files may have been joined. */
    private Optional<ReviewFile.Decision> decision(Header header, Row row) {
        Optional<ReviewFile.Decision> decision = ReviewFile.decision(header, row);
        decision.map(made -> List.of(made.id(), made.code())).ifPresent(answer -> {
            if (!answers.computeIfAbsent(text(header, row), unused -> answer).equals(answer)) {
                throw new IllegalArgumentException("an earlier row has another decision on the same text");
            }
        });
        return decision;
    }

    private Optional<Label> label(Header header, Row row) {
        Optional<ReviewFile.Decision> decided = header.has(ReviewFile.DECISION)
                ? decision(header, row)
                : Optional.of(new ReviewFile.Decision(header.get(row, Field.ID), "", ""));
        return decided.map(decision -> new Label(
                text(header, row), Optional.of(placeId(decision)).filter(id -> !id.isEmpty()), decision.shown()));
    }

    private static List<ParseLabel> addresses(TableFile file, Predicate<ParseLabel> counts) throws IOException {
        Layout layout = Layout.of(Field.DISTRICT)
                .needing(Field.TEXT)
                .needing(COMPOUND, CODE, GraphInputs.TOWNSHIP, ReviewFile.DECISION);
        LabelFile reader = new LabelFile();
        return TableReader.readAll(file, layout, (header, row) -> {
            if (header.has(ReviewFile.DECISION)) {
                return reader.decision(header, row)
                        .map(decision ->
                                new ParseLabel(text(header, row), decision.id(), decision.code(), decision.shown()));
            }
            String township = header.get(row, GraphInputs.TOWNSHIP);
            String named = township.isEmpty() ? "" : header.get(row, Field.DISTRICT) + township;
            String code = header.get(row, CODE);
            return Optional.of(
                            new ParseLabel(text(header, row), header.get(row, COMPOUND), code.isEmpty() ? named : code))
                    .filter(counts);
        });
    }

    private static String text(Header header, Row row) {
        // A person may have added a column such as address to a review file.
        int own = header.has(ReviewFile.DECISION) ? header.position(ReviewFile.TEXT.toString()) : -1;
        return Formulas.unguard(own >= 0 ? row.get(own) : header.get(row, Field.TEXT));
    }

    private static String placeId(ReviewFile.Decision decision) {
        if (!decision.code().isEmpty()) {
            throw new IllegalArgumentException("the decision is a division, which only a parser can give");
        }
        return decision.id();
    }
}
