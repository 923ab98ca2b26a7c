package io.addrmatch.batch;

import io.addrmatch.Location;
import io.addrmatch.batch.format.Column;
import io.addrmatch.batch.format.Row;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Which columns of a table hold the fields of its {@link Layout}. */
final class Header {
    /** A comma can only be a decimal one, since no coordinate has thousands. */
    private static final Pattern DEGREES = Pattern.compile("[+-]?(\\d+([.,]\\d*)?|[.,]\\d+)([eE][+-]?\\d+)?");

    private static final int[] NONE = {};

    private final List<Column> columns;
    private final List<String> names;
    private final List<String> keys;
    private final Set<String> chosen;
    private final IdentityHashMap<Field, ColumnMatch> matches = new IdentityHashMap<>();
    private final IdentityHashMap<Field, int[]> positions = new IdentityHashMap<>();

    /** Takes the columns that the user has named, by field. */
    Header(List<Column> columns, Layout layout, Map<String, List<String>> chosen) {
        this.columns = columns;
        this.names = Column.titles(columns);
        this.keys = names.stream().map(Words::key).toList();
        this.chosen = chosen.keySet();
        for (Field field : layout.fields()) {
            List<String> named = chosen.get(field.toString());
            matches.put(field, named == null ? ColumnMatch.of(field, columns) : ColumnMatch.of(named, columns));
        }
        matchDivisionsOfTheText();
        // A column that the user has named for one field is not guessed to be another.
        List<Integer> taken = layout.fields().stream()
                .filter(this::isChosen)
                .flatMap(field -> positions(field).stream())
                .toList();
        matches.values().removeIf(match -> match.loose() && taken.containsAll(match.positions()));
        // With lng and lat at hand, a column called location is something else, unless the user has said so.
        if (isChosen(Field.LOCATION) || (has(Field.LOCATION) && isLoose(Field.LNG))) {
            matches.remove(Field.LNG);
            matches.remove(Field.LAT);
        } else if (has(Field.LNG) && has(Field.LAT)) {
            matches.remove(Field.LOCATION);
        }
        matches.forEach((field, match) -> positions.put(
                field, match.positions().stream().mapToInt(Integer::intValue).toArray()));
    }

    /** Divisions that are named after the address's column are surely its own, and so go before any others. */
    private void matchDivisionsOfTheText() {
        List<Integer> text = positions(Field.TEXT);
        for (Field field : text.size() == 1 ? TextColumns.DIVISIONS : List.<Field>of()) {
            ColumnMatch own = ColumnMatch.beside(keys.get(text.get(0)), field, columns);
            if (matches.containsKey(field)
                    && !isChosen(field)
                    && !own.positions().isEmpty()) {
                matches.put(field, own);
            }
        }
    }

    List<String> names() {
        return names;
    }

    String heading(int column) {
        return columns.get(column).heading();
    }

    /** Returns the position of the first column with this name, in any case, or else with one like it, or -1. */
    int position(String name) {
        for (int i = 0; i < names.size(); i++) {
            if (names.get(i).strip().equalsIgnoreCase(name.strip())) {
                return i;
            }
        }
        return keys.indexOf(Words.key(name));
    }

    /** Returns the columns that a user means by a name. */
    List<Integer> positions(String name) {
        return ColumnMatch.of(name, columns).positions();
    }

    List<Integer> positions(Field field) {
        return match(field).positions();
    }

    boolean has(Field field) {
        return !positions(field).isEmpty();
    }

    boolean isChosen(Field field) {
        return chosen.contains(field.toString());
    }

    /** Returns whether a field's column is known only by the end of its name. */
    boolean isLoose(Field field) {
        return match(field).loose();
    }

    /** Returns the names of a field's columns on one line. */
    String title(Field field) {
        return positions(field).stream()
                .map(column -> names.get(column).replaceAll("\\p{Cc}", ""))
                .collect(Collectors.joining(", "));
    }

    /** Returns the columns that could equally be a field's, if there are several. */
    List<String> rivals(Field field) {
        return match(field).rivals();
    }

    /** Returns the columns that go by any of a field's names. */
    List<String> allNamed(Field field) {
        return ColumnMatch.allNamed(field, columns);
    }

    /** Returns whether a column has more of an address than its divisions, be that the text to look up or another. */
    boolean holdsAddress(int column) {
        List<Column> alone = List.of(columns.get(column));
        List<Column> withoutHeading = List.of(new Column("", columns.get(column).name()));
        boolean division = TextColumns.DIVISIONS.stream()
                .anyMatch(field ->
                        !ColumnMatch.of(field, withoutHeading).positions().isEmpty());
        boolean wholeText = positions(Field.TEXT).equals(List.of(column))
                || positions(Field.LEFT).contains(column)
                || positions(Field.RIGHT).contains(column);
        return wholeText
                || (!division
                        && (positions(Field.TEXT).contains(column)
                                || !ColumnMatch.of(Field.TEXT, alone)
                                        .positions()
                                        .isEmpty()));
    }

    /** Returns whether a column holds no field. */
    boolean isOther(int column) {
        return positions.values().stream().flatMapToInt(IntStream::of).noneMatch(used -> used == column);
    }

    /** Returns a row's field without the space around it, or empty if the table does not have it. */
    String get(Row row, Field field) {
        String joined = "";
        for (int column : positions.getOrDefault(field, NONE)) {
            joined = joined.isEmpty() ? row.get(column) : (joined + " " + row.get(column)).strip();
        }
        return joined;
    }

    /** Returns the items of a field that has several, between bars or semicolons. */
    List<String> list(Row row, Field field) {
        String cell = get(row, field);
        return cell.isEmpty()
                ? List.of()
                : Stream.of(cell.split("[|;；、]"))
                        .map(String::strip)
                        .filter(item -> !item.isEmpty())
                        .toList();
    }

    /** Throws {@link IllegalArgumentException} with the cause if the row has no point. */
    Location location(Row row) {
        if (!has(Field.LOCATION)) {
            return new Location(degrees(row, Field.LNG), degrees(row, Field.LAT));
        }
        return Location.parse(filled(row, Field.LOCATION));
    }

    /** Returns null if the row's coordinates are empty. */
    @Nullable
    Location optionalLocation(Row row) {
        return (get(row, Field.LNG) + get(row, Field.LAT) + get(row, Field.LOCATION)).isEmpty() ? null : location(row);
    }

    private ColumnMatch match(Field field) {
        return matches.getOrDefault(field, ColumnMatch.NONE);
    }

    private double degrees(Row row, Field field) {
        String cell = filled(row, field);
        if (!DEGREES.matcher(cell).matches()) {
            throw new IllegalArgumentException(field + " is not a number of degrees");
        }
        return Double.parseDouble(cell.replace(',', '.'));
    }

    private String filled(Row row, Field field) {
        String cell = get(row, field);
        if (cell.isEmpty()) {
            throw new IllegalArgumentException("no coordinates (" + field + " is empty)");
        }
        return cell;
    }
}
