package io.addrmatch.batch;

import io.addrmatch.Status;
import io.addrmatch.batch.format.Formulas;
import io.addrmatch.batch.format.Row;
import io.addrmatch.batch.format.Schema;
import io.addrmatch.batch.format.WholeFile;
import java.io.IOException;
import java.text.Normalizer;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.function.Supplier;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/**
 * The distinct doubtful addresses of a batch, most frequent first, each with its candidates and an empty {@code decision}. A
 * person fills in a candidate's letter, {@code none}, or any other id, code or division's name, and {@link LabelFile} reads the file back.
 */
final class ReviewFile {
    static final Field TEXT = Field.named("text");
    static final Field DECISION = Field.named("decision");

    private static final String LETTERS = "abcdef";

    private static final List<String> OWN_COLUMNS = Stream.concat(
                    Stream.of(TEXT.toString(), "rows", "status", DECISION.toString()),
                    letters().flatMap(letter -> Stream.of(letter, letter + "_key")))
            .toList();

    /** A key has a prefix, so that a spreadsheet does not take it for a number and drop some of its digits. */
    private static final String ID = "id:";

    private static final String CODE = "code:";

    private static final List<String> OFFERED =
            Stream.concat(letters(), Stream.of("none")).toList();

    /** More than anyone reviews. Past twice this many, the rarest are dropped, so that memory stays bounded. */
    private static final int MOST_TEXTS = 25_000;

    /** A candidate as it is shown. */
    record Choice(String key, String title) {
        static Choice ofId(String id, String title) {
            return new Choice(ID + id, title);
        }

        static Choice ofCode(String code, String title) {
            return new Choice(CODE + code, title);
        }
    }

    /**
     * What a person decided: an id, a division's code, or neither for "none of these".
     *
     * @param shown the title of the candidate that has the id, or empty
     * @param bare whether the id was typed with nothing to say that it is one
     */
    record Decision(String id, String code, String shown, boolean bare) {}

    private static final class Doubt {
        final Status status;
        final List<Choice> choices;
        long rows;

        Doubt(Status status, List<Choice> choices) {
            this.status = status;
            this.choices = choices;
        }
    }

    private final TableFile file;
    private Map<String, Doubt> doubts = new LinkedHashMap<>();

    /** Refuses at once a path that holds any other file. */
    ReviewFile(TableFile file) throws IOException {
        this.file = file;
        TableOutput.of(file.path()).requireSupported();
        WholeFile.requireWritable(file.path());
        ClerksWork.read(file, OWN_COLUMNS);
    }

    /** Reads a row's decision, if it has one. */
    static Optional<Decision> decision(Header header, Row row) {
        String typed = Normalizer.normalize(header.get(row, DECISION), Normalizer.Form.NFKC);
        String plain = typed.toLowerCase(Locale.ROOT);
        if (plain.isEmpty() || Words.contains("decision.none", plain)) {
            return plain.isEmpty() ? Optional.empty() : Optional.of(new Decision("", "", "", false));
        }
        if (plain.matches("[1-6]")
                && header.position("a_key") >= 0
                && !row.cells().contains(ID + plain)) {
            throw new IllegalArgumentException("the decision " + plain
                    + " could be a candidate's position or an id; write the candidate's letter, or " + ID + plain);
        }
        boolean letter = plain.length() == 1 && header.position(plain + "_key") >= 0;
        String key = letter
                ? row.get(header.position(plain + "_key"))
                : keyOfTitle(typed, header, row).orElse(typed);
        String value = key.replaceFirst("(?i)^(" + ID + "|" + CODE + ")", "").strip();
        if (value.isEmpty()) {
            throw new IllegalArgumentException("the decision names a candidate that the row does not have");
        }
        return Optional.of(
                key.toLowerCase(Locale.ROOT).startsWith(CODE)
                        ? new Decision("", value, "", false)
                        : new Decision(value, "", shown(value, header, row), key.equals(value)));
    }

    /** Returns the key of the candidate whose title a person has copied, unless several have that title. */
    private static Optional<String> keyOfTitle(String typed, Header header, Row row) {
        List<String> keys = letters()
                .filter(letter -> Normalizer.normalize(row.get(header.position(letter)), Normalizer.Form.NFKC)
                        .equals(typed))
                .map(letter -> row.get(header.position(letter + "_key")))
                .toList();
        return keys.size() == 1 ? Optional.of(keys.get(0)) : Optional.empty();
    }

    /** Returns the title of the row's candidate that has an id, or empty. */
    private static String shown(String id, Header header, Row row) {
        return letters()
                .filter(letter -> row.get(header.position(letter + "_key")).equals(ID + id))
                .map(letter -> Formulas.unguard(row.get(header.position(letter))))
                .findFirst()
                .orElse("");
    }

    private static Stream<String> letters() {
        return LETTERS.chars().mapToObj(Character::toString);
    }

    /** Counts a doubtful row, unless its text is empty. */
    void add(String text, Status status, Supplier<List<Choice>> choices) {
        if (text.isEmpty()) {
            return;
        }
        doubts.computeIfAbsent(text, unused -> new Doubt(status, choices.get())).rows++;
        if (doubts.size() > 2 * MOST_TEXTS) {
            doubts = mostFrequent();
        }
    }

    /** Replaces the file. Rows that were decided or have a note stay, after the open ones. A note follows its text. */
    void write() throws IOException {
        ClerksWork work = ClerksWork.read(file, OWN_COLUMNS);
        doubts.keySet().removeAll(work.decidedTexts());
        int count = OWN_COLUMNS.indexOf("rows");
        Schema schema = new Schema(work.header(), 0, false, "", Map.of(DECISION.toString(), OFFERED));
        TableOutput.of(file.path()).writeForPerson(schema, sink -> {
            for (Map.Entry<String, Doubt> doubt : mostFrequent().entrySet()) {
                List<String> cells = cells(doubt.getKey(), doubt.getValue());
                cells.addAll(work.takeNotes(doubt.getKey()));
                sink.write(cells, column -> column == count);
            }
            for (List<String> row : work.remainingRows()) {
                sink.write(row, Row.ALL_TEXT);
            }
        });
    }

    private static List<String> cells(String text, Doubt doubt) {
        List<String> cells =
                new ArrayList<>(List.of(text, String.valueOf(doubt.rows), ResultColumn.label(doubt.status), ""));
        doubt.choices.stream()
                .limit(LETTERS.length())
                .forEach(choice -> Collections.addAll(cells, choice.title(), choice.key()));
        cells.addAll(Collections.nCopies(OWN_COLUMNS.size() - cells.size(), ""));
        return cells;
    }

    private Map<String, Doubt> mostFrequent() {
        return doubts.entrySet().stream()
                .sorted(Comparator.comparingLong(doubt -> -doubt.getValue().rows))
                .limit(MOST_TEXTS)
                .collect(Collectors.toMap(
                        Map.Entry::getKey, Map.Entry::getValue, (first, second) -> first, LinkedHashMap::new));
    }
}
