package io.addrmatch.batch;

import io.addrmatch.Status;
import io.addrmatch.batch.format.Formulas;
import io.addrmatch.batch.format.Row;
import io.addrmatch.batch.format.WholeFile;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.text.Normalizer;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Supplier;
import java.util.stream.Collectors;

/**
 * The distinct doubtful texts of a batch, most frequent first, each with its candidates and an empty {@code decision}. A
 * person fills in a candidate's letter, {@code none}, or any other id or code, and {@link LabelFile} reads the file back.
 * It holds the texts as they were typed.
 */
final class ReviewFile {
    static final Field TEXT = Field.named("text");
    static final Field DECISION = Field.named("decision");

    private static final String LETTERS = "abcdef";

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

    /** What a person decided: an id, a division's code, or neither for "none of these". */
    record Decision(String id, String code) {}

    private static final class Doubt {
        final Status status;
        final List<Choice> choices;
        long rows;

        Doubt(Status status, List<Choice> choices) {
            this.status = status;
            this.choices = choices;
        }
    }

    private final Path path;
    private final Set<String> columns =
            new LinkedHashSet<>(List.of(TEXT.toString(), "rows", "status", DECISION.toString()));
    private Map<String, Doubt> doubts = new LinkedHashMap<>();

    /** Refuses at once a path that holds any other file. */
    ReviewFile(Path path) throws IOException {
        this.path = path;
        WholeFile.requireWritable(path);
        LETTERS.chars()
                .mapToObj(Character::toString)
                .forEach(letter -> Collections.addAll(columns, letter, letter + "_key"));
        decided();
    }

    /** Reads a row's decision, if it has one. */
    static Optional<Decision> decision(Header header, Row row) {
        String typed = header.get(row, DECISION);
        String plain = Normalizer.normalize(typed, Normalizer.Form.NFKC).toLowerCase(Locale.ROOT);
        if (plain.isEmpty() || NONE.contains(plain)) {
            return plain.isEmpty() ? Optional.empty() : Optional.of(new Decision("", ""));
        }
        boolean letter = plain.length() == 1 && header.position(plain + "_key") >= 0;
        String key = letter ? row.get(header.position(plain + "_key")) : typed;
        Decision decision = key.startsWith(CODE)
                ? new Decision("", key.substring(CODE.length()).strip())
                : new Decision(
                        key.substring(key.startsWith(ID) ? ID.length() : 0).strip(), "");
        if (decision.id().isEmpty() && decision.code().isEmpty()) {
            throw new IllegalArgumentException("the decision names a candidate that the row does not have");
        }
        return Optional.of(decision);
    }

    void add(String text, Status status, Supplier<List<Choice>> choices) {
        doubts.computeIfAbsent(text, unused -> new Doubt(status, choices.get())).rows++;
        if (doubts.size() > 2 * MOST_TEXTS) {
            doubts = mostFrequent();
        }
    }

    /** Replaces the file. Rows that were decided in it stay, after the open ones, with any columns that were added. */
    void write() throws IOException {
        List<Map<String, String>> decided = decided();
        decided.forEach(row -> {
            columns.addAll(row.keySet());
            doubts.remove(row.get(TEXT.toString()));
        });
        List<String> header = List.copyOf(columns);
        int count = header.indexOf("rows");
        TableOutput.of(path).writeForSpreadsheet(header, sink -> {
            for (Map.Entry<String, Doubt> doubt : mostFrequent().entrySet()) {
                sink.write(cells(doubt.getKey(), doubt.getValue()), column -> column == count);
            }
            for (Map<String, String> row : decided) {
                sink.write(
                        header.stream().map(name -> row.getOrDefault(name, "")).toList(), Row.ALL_TEXT);
            }
        });
    }

    private List<String> cells(String text, Doubt doubt) {
        List<String> cells =
                new ArrayList<>(List.of(text, String.valueOf(doubt.rows), ResultColumn.label(doubt.status), ""));
        doubt.choices.stream()
                .limit(LETTERS.length())
                .forEach(choice -> Collections.addAll(cells, choice.title(), choice.key()));
        cells.addAll(Collections.nCopies(columns.size() - cells.size(), ""));
        return cells;
    }

    private Map<String, Doubt> mostFrequent() {
        return doubts.entrySet().stream()
                .sorted(Comparator.comparingLong(doubt -> -doubt.getValue().rows))
                .limit(MOST_TEXTS)
                .collect(Collectors.toMap(
                        Map.Entry::getKey, Map.Entry::getValue, (first, second) -> first, LinkedHashMap::new));
    }

    private List<Map<String, String>> decided() throws IOException {
        if (!Files.isRegularFile(path) || Files.size(path) == 0) {
            return List.of();
        }
        try {
            return TableReader.readAll(
                    TableFile.of(path), Layout.of().needing(TEXT).needing(DECISION), (header, row) -> {
                        Map<String, String> cells = new LinkedHashMap<>();
                        for (int i = 0; i < header.names().size(); i++) {
                            cells.put(header.names().get(i), Formulas.unguard(row.get(i)));
                        }
                        return header.get(row, DECISION).isEmpty() ? Optional.empty() : Optional.of(cells);
                    });
        } catch (TableException unreadable) {
            throw new TableException(
                    path, "is not a review file in UTF-8, and may hold somebody's work; name another file to write");
        }
    }
}
