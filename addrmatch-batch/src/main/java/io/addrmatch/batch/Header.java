package io.addrmatch.batch;

import io.addrmatch.Location;
import io.addrmatch.batch.format.Row;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Map;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** Which columns of a table hold the fields of its {@link Layout}. */
final class Header {
    /** A comma can only be a decimal one, since no coordinate has thousands. */
    private static final Pattern DEGREES = Pattern.compile("[+-]?(\\d+([.,]\\d*)?|[.,]\\d+)([eE][+-]?\\d+)?");

    private static final int[] NONE = {};

    private final List<String> names;
    private final IdentityHashMap<Field, int[]> positions = new IdentityHashMap<>();

    Header(List<String> names, Layout layout, Map<String, List<String>> chosen) {
        this.names = names;
        for (Field field : layout.fields()) {
            List<String> columns = chosen.get(field.toString());
            int[] found = columns != null
                    ? columns.stream().mapToInt(this::position).toArray()
                    : field.names().stream()
                            .mapToInt(this::position)
                            .filter(column -> column >= 0)
                            .limit(1)
                            .toArray();
            positions.put(field, IntStream.of(found).allMatch(column -> column >= 0) ? found : NONE);
        }
        // With lng and lat at hand, a column called location is something else, unless the user has said so.
        if (chosen.containsKey(Field.LOCATION.toString())) {
            positions.remove(Field.LNG);
            positions.remove(Field.LAT);
        } else if (has(Field.LNG) && has(Field.LAT)) {
            positions.remove(Field.LOCATION);
        }
    }

    List<String> names() {
        return names;
    }

    /** Returns the position of a column's name, in any case, or -1. */
    int position(String name) {
        for (int i = 0; i < names.size(); i++) {
            if (names.get(i).strip().equalsIgnoreCase(name.strip())) {
                return i;
            }
        }
        return -1;
    }

    /** Returns the columns that go by one of a field's names, if the table has that field. */
    List<String> candidates(Field field) {
        return names.stream()
                .filter(name -> has(field) && field.names().stream().anyMatch(name.strip()::equalsIgnoreCase))
                .toList();
    }

    boolean has(Field field) {
        return positions.getOrDefault(field, NONE).length > 0;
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
