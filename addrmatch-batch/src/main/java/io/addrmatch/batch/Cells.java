package io.addrmatch.batch;

import com.google.gson.JsonArray;
import com.google.gson.JsonObject;
import io.addrmatch.Flag;
import io.addrmatch.Level;
import io.addrmatch.Location;
import io.addrmatch.Status;
import java.math.BigDecimal;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.StringJoiner;
import java.util.concurrent.ConcurrentHashMap;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** How values are read from cells and written to them. */
final class Cells {
    static final Column LNG = Column.named("lng", "lon", "longitude", "经度");
    static final Column LAT = Column.named("lat", "latitude", "纬度");

    /** A comma can only be a decimal one, since no coordinate has thousands. */
    private static final Pattern DEGREES = Pattern.compile("[+-]?(\\d+([.,]\\d*)?|[.,]\\d+)([eE][+-]?\\d+)?");

    private static final Pattern NEGATIVE_NUMBER = Pattern.compile("-\\d+(\\.\\d+)?");

    private static final Map<Enum<?>, String> LABELS = new ConcurrentHashMap<>();

    private Cells() {}

    /** Throws {@link IllegalArgumentException} with the cause if the cells are no point. */
    static Location location(String lng, String lat) {
        return new Location(degrees(lng, LNG), degrees(lat, LAT));
    }

    /** Returns null if both cells are empty. */
    static @Nullable Location optionalLocation(String lng, String lat) {
        return lng.isEmpty() && lat.isEmpty() ? null : location(lng, lat);
    }

    /** Returns the columns that both commands start with, without their prefix. */
    static List<String> sharedHeader() {
        return List.of("status", "confidence", "level", "flags", "lng", "lat", "alternatives", "message");
    }

    /** Returns the cells of {@link #sharedHeader}, in a list that has room for more. */
    static List<String> shared(
            Status status,
            double confidence,
            Optional<Level> level,
            Set<Flag> flags,
            Optional<Location> location,
            JsonArray alternatives,
            String message) {
        List<String> cells = new ArrayList<>(32);
        StringJoiner flagNames = new StringJoiner(" ");
        flags.forEach(flag -> flagNames.add(label(flag)));
        Collections.addAll(
                cells,
                label(status),
                round(confidence).toPlainString(),
                level.map(Cells::label).orElse(""),
                flagNames.toString(),
                location.map(point -> plain(point.lng())).orElse(""),
                location.map(point -> plain(point.lat())).orElse(""),
                alternatives.isEmpty() ? "[]" : alternatives.toString(),
                message);
        return cells;
    }

    static JsonObject alternative(String keyName, String key, String name, double confidence) {
        JsonObject object = new JsonObject();
        object.addProperty(keyName, key);
        object.addProperty("name", name);
        object.addProperty("confidence", round(confidence));
        return object;
    }

    static String label(Enum<?> value) {
        return LABELS.computeIfAbsent(value, key -> key.name().toLowerCase(Locale.ROOT));
    }

    /** Guards what a spreadsheet would run as a formula. */
    static String asText(String cell) {
        boolean formula = !cell.isEmpty()
                && "=+-@\t\r".indexOf(cell.charAt(0)) >= 0
                && !NEGATIVE_NUMBER.matcher(cell).matches();
        return formula ? "'" + cell : cell;
    }

    static BigDecimal round(double value) {
        return BigDecimal.valueOf(Math.round(value * 10_000), 4);
    }

    private static String plain(double value) {
        return BigDecimal.valueOf(value).stripTrailingZeros().toPlainString();
    }

    private static double degrees(String cell, Column column) {
        if (!DEGREES.matcher(cell).matches()) {
            throw new IllegalArgumentException(
                    cell.isEmpty()
                            ? "no coordinates (" + column + " is empty)"
                            : column + " is not a number of degrees");
        }
        return Double.parseDouble(cell.replace(',', '.'));
    }
}
