package io.addrmatch.batch;

import io.addrmatch.batch.format.Column;
import io.addrmatch.batch.format.FormatException;
import io.addrmatch.batch.format.Wanted;
import java.util.List;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** Knows a file's header by a layout, and says what is wrong with one that does not fit. */
record HeaderRule(Layout layout, TableFile file) implements Wanted {
    private static final int MOST_LISTED = 30;
    private static final int LONGEST_NAME = 30;

    private static final Pattern DATA = Pattern.compile("(?s)[-+\\d.]+|\\d+ \\p{L}.*|.*(\\d{3}|@).*");

    HeaderRule {
        List<String> known = layout.fields().stream().map(Field::toString).toList();
        for (String field : file.fields().keySet()) {
            if (!known.contains(field)) {
                throw new IllegalArgumentException("this table has no field " + field + ", but " + known);
            }
        }
    }

    @Override
    public Fit fit(List<Column> columns) {
        Header header = new Header(columns, layout, file.fields());
        if (!missing(header).isEmpty()) {
            return Fit.NONE;
        }
        List<String> guessed = layout.needs().stream()
                .filter(anyOf -> anyOf.stream().noneMatch(field -> header.has(field) && !header.isLoose(field)))
                .flatMap(List::stream)
                .map(header::title)
                .toList();
        if (guessed.isEmpty()) {
            return Fit.EXACT;
        }
        // The first line of a list may end in 地址 too.
        return looksLikeData(guessed) ? Fit.NONE : Fit.LOOSE;
    }

    @Override
    public boolean isUsualName(String cell) {
        return Field.isUsual(Words.key(cell));
    }

    @Override
    public boolean looksLikeAddress(String cell) {
        return AddressCells.isAddress(cell);
    }

    @Override
    public boolean looksLikeData(List<String> cells) {
        return cells.stream()
                .filter(cell -> !cell.startsWith(Column.NUMBERED) && !isUsualName(cell))
                .anyMatch(cell -> Words.key(cell).length() > LONGEST_NAME
                        || DATA.matcher(cell.strip()).matches()
                        || looksLikeAddress(cell));
    }

    @Override
    public FormatException notFound(List<String> likeliest) {
        List<List<Field>> missing = missing(new Header(Column.named(likeliest), layout, file.fields()));
        List<List<Field>> needs = missing.isEmpty() ? layout.needs() : missing;
        String problem = "has no column for "
                + needs.stream().map(this::describe).collect(Collectors.joining(", nor for ")) + ". ";
        Field first = needs.get(0).get(0);
        // In a file with no header, the likeliest row is somebody's record, which no message may hold.
        if (likeliest.stream().filter(this::isUsualName).count() > 1 || !looksLikeData(likeliest)) {
            return new FormatException(problem + "Its columns are " + list(likeliest) + "; " + advice(first));
        }
        String count = "Its columns are not listed, since their first row looks like data";
        if (!file.isMain()) {
            return new FormatException(problem + count + "; it needs a header");
        }
        return new FormatException(problem + count + ". If it has a header, " + advice(first)
                + ". If not, give --no-header and " + option(first, "NUMBER")
                + (first.equals(Field.TEXT) ? ", or --in-format lines for one address a line" : ""));
    }

    @Override
    public FormatException foundTwice() {
        return new FormatException("has two rows that could be the header; remove one"
                + (file.isMain()
                        ? ", or name a column that only the right one has, with "
                                + option(layout.needs().get(0).get(0), "NAME")
                        : ""));
    }

    /** Says that several columns could hold a field. */
    TableException foundSeveral(Field field, List<String> rivals) {
        boolean alike = rivals.stream().map(String::strip).distinct().count() == 1;
        return new TableException(
                file.path(),
                "has several columns for " + field + ": " + list(rivals) + "; "
                        + (alike || !file.isMain()
                                ? "rename all but one"
                                : "name the one to use with " + option(field, "NAME")));
    }

    /** Returns the needs that a header does not meet. A field that the user has named is one. */
    private List<List<Field>> missing(Header header) {
        Stream<List<Field>> named =
                layout.fields().stream().filter(this::isNamed).map(List::of);
        Stream<List<Field>> others =
                layout.needs().stream().filter(anyOf -> anyOf.stream().noneMatch(this::isNamed));
        return Stream.concat(named, others)
                .filter(anyOf -> anyOf.stream().noneMatch(header::has))
                .toList();
    }

    private boolean isNamed(Field field) {
        return file.fields().containsKey(field.toString());
    }

    private String describe(List<Field> anyOf) {
        return anyOf.stream()
                .map(field -> String.join(",", file.fields().getOrDefault(field.toString(), List.of(field.toString()))))
                .collect(Collectors.joining(" or "));
    }

    private String advice(Field field) {
        return file.isMain() ? "name the right one with " + option(field, "NAME") : "rename the right one to " + field;
    }

    private static String option(Field field, String value) {
        return field.equals(Field.TEXT) ? "--column " + value : "--field " + field + "=" + value;
    }

    private static String list(List<String> names) {
        return names.stream()
                .limit(MOST_LISTED)
                .map(name -> name.replaceAll("\\p{Cc}+", " ").strip())
                .collect(Collectors.joining(", ", "[", names.size() > MOST_LISTED ? ", ...]" : "]"));
    }
}
