package io.addrmatch.batch;

import io.addrmatch.CoordinateSystem;
import io.addrmatch.Label;
import io.addrmatch.Location;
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
import java.util.function.UnaryOperator;

/**
 * Reads confirmed answers, to serve as overrides or as labels. The file is either a batch's review file, of which the rows
 * with a decision count, or a table of texts and their answers.
 */
public final class LabelFile {
    private static final Field COMPOUND = Field.listed("compound_id");
    private static final Field CODE = Field.named("township_code");

    /** Each decided text's answer so far. */
    private final Map<String, List<String>> answers = new HashMap<>();

    private LabelFile() {}

    /** Reads a review file, or a column {@code query} and a column {@code id} that is empty where no place is right. */
    public static List<Label> places(TableFile file) throws IOException {
        return Sourced.values(sourcedPlaces(file));
    }

    /** Reads what {@link #places} does, each label with its row. */
    public static List<Sourced<Label>> sourcedPlaces(TableFile file) throws IOException {
        LabelFile reader = new LabelFile();
        return TableReader.readAll(
                file, Layout.of().needing(Field.TEXT).needing(Field.ID, ReviewFile.DECISION), reader::label);
    }

    /**
     * Reads a review file, or {@code address} with {@code compound_id} or {@code compound}, or with {@code township_code} or
     * {@code township} and perhaps its {@code district}. There a row with no answer is left out.
     */
    public static List<ParseLabel> addresses(TableFile file) throws IOException {
        return Sourced.values(sourcedAddresses(file));
    }

    /** Reads what {@link #addresses} does, each label with its row. */
    public static List<Sourced<ParseLabel>> sourcedAddresses(TableFile file) throws IOException {
        return addresses(file, label -> !label.isNone());
    }

    /** Reads the same for an evaluation, where a row with no answer says that no compound is right. */
    public static List<ParseLabel> addressCases(TableFile file) throws IOException {
        return Sourced.values(addresses(file, label -> !label.isNone() || hasWords(label.text())));
    }

    /** Reads queries for an evaluation: as {@link #places} does, or with the right point in place of an id. */
    public static List<PlaceCase> placeCases(TableFile file) throws IOException {
        return Sourced.values(sourcedPlaceCases(file, Optional.empty()));
    }

    /** Reads what {@link #placeCases} does, each with its row. GeoJSON's points are converted to any system that is given. */
    public static List<Sourced<PlaceCase>> sourcedPlaceCases(TableFile file, Optional<CoordinateSystem> wanted)
            throws IOException {
        Layout layout = Layout.of(Field.LAT)
                .needing(Field.TEXT)
                .needing(Field.ID, ReviewFile.DECISION, Field.LNG, Field.LOCATION);
        LabelFile reader = new LabelFile();
        try (TableReader table = TableReader.open(file, layout)) {
            UnaryOperator<Location> convert = point -> table.coordinateSystem()
                    .flatMap(from -> wanted.map(to -> from.convert(point, to)))
                    .orElse(point);
            return table.readAll((header, row) -> header.has(Field.ID) || header.has(ReviewFile.DECISION)
                    ? reader.label(header, row)
                            .map(label -> new PlaceCase(label.text(), label.placeId(), Optional.empty()))
                    : Optional.of(new PlaceCase(
                            text(header, row), Optional.empty(), Optional.of(convert.apply(header.location(row))))));
        }
    }

    /** Reads the texts alone, of a table that need not have answers. */
    public static List<String> texts(TableFile file) throws IOException {
        return Sourced.values(TableReader.readAll(
                file, Layout.of().needing(Field.TEXT), (header, row) -> Optional.of(text(header, row))));
    }

    /** Two clerks' files may have been joined. */
    private Optional<ReviewFile.Decision> consistent(Optional<ReviewFile.Decision> decision, String text) {
        decision.map(made -> List.of(made.id(), made.code())).ifPresent(answer -> {
            if (!answers.computeIfAbsent(text, unused -> answer).equals(answer)) {
                throw new IllegalArgumentException("an earlier row has another decision on the same text");
            }
        });
        return decision;
    }

    private Optional<Label> label(Header header, Row row) {
        Optional<ReviewFile.Decision> decided = header.has(ReviewFile.DECISION)
                ? consistent(ReviewFile.decision(header, row), text(header, row))
                : Optional.of(new ReviewFile.Decision(header.get(row, Field.ID), "", "", false));
        return decided.map(decision -> new Label(
                        text(header, row),
                        Optional.of(placeId(decision)).filter(id -> !id.isEmpty()),
                        decision.shown()))
                .filter(label -> label.placeId().isPresent() || hasWords(label.text()));
    }

    private static List<Sourced<ParseLabel>> addresses(TableFile file, Predicate<ParseLabel> counts)
            throws IOException {
        Layout layout = Layout.of(Field.DISTRICT)
                .needing(Field.TEXT)
                .needing(COMPOUND, CODE, Field.TOWNSHIP, ReviewFile.DECISION);
        LabelFile reader = new LabelFile();
        try (DivisionNames divisions = new DivisionNames()) {
            return TableReader.readAll(
                    file,
                    layout,
                    (header, row) -> header.has(ReviewFile.DECISION)
                            ? reader.decidedAddress(header, row, divisions)
                            : Optional.of(answeredAddress(header, row)).filter(counts));
        }
    }

    /** A decision that is neither a candidate nor marked as an id may be a division's name. */
    private Optional<ParseLabel> decidedAddress(Header header, Row row, DivisionNames divisions) {
        String text = text(header, row);
        Optional<ReviewFile.Decision> decided = ReviewFile.decision(header, row)
                .map(decision -> decision.bare()
                        ? divisions
                                .code(decision.id(), text)
                                .map(code -> new ReviewFile.Decision("", code, "", false))
                                .orElse(decision)
                        : decision);
        return consistent(decided, text)
                .map(decision -> new ParseLabel(text, decision.id(), decision.code(), decision.shown()));
    }

    private static ParseLabel answeredAddress(Header header, Row row) {
        String township = header.get(row, Field.TOWNSHIP);
        String named = township.isEmpty() ? "" : header.get(row, Field.DISTRICT) + township;
        String code = header.get(row, CODE);
        return new ParseLabel(text(header, row), header.get(row, COMPOUND), code.isEmpty() ? named : code);
    }

    private static String text(Header header, Row row) {
        // A person may have added a column such as address to a review file.
        int own = header.has(ReviewFile.DECISION) ? header.position(ReviewFile.TEXT.toString()) : -1;
        return Formulas.unguard(own >= 0 ? row.get(own) : header.get(row, Field.TEXT));
    }

    /** A line such as ----- has an empty answer too, but is no label. */
    private static boolean hasWords(String text) {
        return text.codePoints().anyMatch(Character::isLetterOrDigit);
    }

    private static String placeId(ReviewFile.Decision decision) {
        if (!decision.code().isEmpty()) {
            throw new IllegalArgumentException("the decision is a division, which only a parser can give");
        }
        return decision.id();
    }
}
