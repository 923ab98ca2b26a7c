package io.addrmatch.batch;

import io.addrmatch.Status;
import io.addrmatch.batch.format.Formulas;
import io.addrmatch.batch.format.Row;
import io.addrmatch.batch.format.WholeFile;
import java.io.IOException;
import java.nio.file.Files;
import java.text.Normalizer;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.function.Supplier;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/**
 * The distinct doubtful texts of a batch, most frequent first, each with its candidates and an empty {@code decision}. A
 * person fills in a candidate's letter, {@code none}, or any other id or code, and {@link LabelFile} reads the file back.
 * It holds the texts as they were typed.
 */
final class ReviewFile {
    static final Field TEXT = Field.named("text");
    static final Field DECISION = Field.named("decision");

    private static final String LETTERS = "abcdef";

    private static final List<String> OWN_COLUMNS = Stream.concat(
                    Stream.of(TEXT.toString(), "rows", "status", DECISION.toString()),
                    LETTERS.chars().mapToObj(Character::toString).flatMap(letter -> Stream.of(letter, letter + "_key")))
            .toList();

    /** A key has a prefix, so that a spreadsheet does not take it for a number and drop some of its digits. */
    private static final String ID = "id:";

    private static final String CODE = "code:";

    private static final Set<String> NONE = Set.of("none", "none of these", "无", "都不是");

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

    /** What a person decided: an id, a division's code, or neither for "none of these", with any candidate's title. */
    record Decision(String id, String code, String shown) {}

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
    private final Set<String> columns = new LinkedHashSet<>(OWN_COLUMNS);
    private Map<String, Doubt> doubts = new LinkedHashMap<>();

    /** Refuses at once a path that holds any other file. */
    ReviewFile(TableFile file) throws IOException {
        this.file = file;
        WholeFile.requireWritable(file.path());
        written();
    }

    /** Reads a row's decision, if it has one. */
    static Optional<Decision> decision(Header header, Row row) {
        String typed = Normalizer.normalize(header.get(row, DECISION), Normalizer.Form.NFKC);
        String plain = typed.toLowerCase(Locale.ROOT);
        if (plain.isEmpty() || NONE.contains(plain)) {
            return plain.isEmpty() ? Optional.empty() : Optional.of(new Decision("", "", ""));
        }
        if (plain.matches("[1-6]")
                && header.position("a_key") >= 0
                && !row.cells().contains(ID + plain)) {
            throw new IllegalArgumentException("the decision " + plain
                    + " could be a candidate's position or an id; write the candidate's letter, or " + ID + plain);
        }
        boolean letter = plain.length() == 1 && header.position(plain + "_key") >= 0;
        String key = letter ? row.get(header.position(plain + "_key")) : typed;
        String value = key.replaceFirst("(?i)^(" + ID + "|" + CODE + ")", "").strip();
        if (value.isEmpty()) {
            throw new IllegalArgumentException("the decision names a candidate that the row does not have");
        }
        return Optional.of(
                key.toLowerCase(Locale.ROOT).startsWith(CODE)
                        ? new Decision("", value, "")
                        : new Decision(value, "", letter ? Formulas.unguard(row.get(header.position(plain))) : ""));
    }

    void add(String text, Status status, Supplier<List<Choice>> choices) {
        doubts.computeIfAbsent(text, unused -> new Doubt(status, choices.get())).rows++;
        if (doubts.size() > 2 * MOST_TEXTS) {
            doubts = mostFrequent();
        }
    }

    /** Replaces the file. Rows that were decided or have a note stay, after the open ones. A note follows its text. */
    void write() throws IOException {
        Map<String, Map<String, String>> earlier = new LinkedHashMap<>();
        for (Map<String, String> row : written()) {
            columns.addAll(row.keySet());
            earlier.put(row.get(TEXT.toString()), row);
            if (!row.getOrDefault(DECISION.toString(), "").isEmpty()) {
                doubts.remove(row.get(TEXT.toString()));
            }
        }
        List<String> header = List.copyOf(columns);
        int count = header.indexOf("rows");
        TableOutput.of(file.path()).writeForPerson(header, sink -> {
            for (Map.Entry<String, Doubt> doubt : mostFrequent().entrySet()) {
                List<String> cells = cells(doubt.getKey(), doubt.getValue());
                Map<String, String> notes = Objects.requireNonNullElse(earlier.remove(doubt.getKey()), Map.of());
                header.stream().skip(cells.size()).forEach(name -> cells.add(notes.getOrDefault(name, "")));
                sink.write(cells, column -> column == count);
            }
            for (Map<String, String> row : earlier.values()) {
                sink.write(
                        header.stream().map(name -> row.getOrDefault(name, "")).toList(), Row.ALL_TEXT);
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

    /** Returns the rows of the file that a person has written in, by column. */
    private List<Map<String, String>> written() throws IOException {
        if (!Files.isRegularFile(file.path()) || Files.size(file.path()) == 0) {
            return List.of();
        }
        try {
            return TableReader.readAll(file, Layout.of().needing(TEXT).needing(DECISION), (header, row) -> {
                Map<String, String> cells = new LinkedHashMap<>();
                for (int i = 0; i < header.names().size(); i++) {
                    cells.put(header.names().get(i).strip().toLowerCase(Locale.ROOT), Formulas.unguard(row.get(i)));
                }
                boolean noted = cells.entrySet().stream()
                        .anyMatch(cell -> !OWN_COLUMNS.contains(cell.getKey())
                                && !cell.getValue().isEmpty());
                return Optional.of(cells)
                        .filter(unused -> noted || !header.get(row, DECISION).isEmpty());
            });
        } catch (TableException unreadable) {
            throw new TableException(
                    file.path(),
                    "is not a review file in " + file.input().encoding()
                            + ", and may hold somebody's work; name another file, or give --review-encoding");
        }
    }
}
