package io.addrmatch.batch;

import io.addrmatch.CoordinateSystem;
import io.addrmatch.Place;
import io.addrmatch.PlaceTable;
import io.addrmatch.batch.format.Row;
import java.io.IOException;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.function.BinaryOperator;
import java.util.function.Function;
import java.util.stream.Stream;

/**
 * Changes to a table of places: rows as a {@link PlaceFile} has them, each with an {@code id} and perhaps an {@code action}.
 *
 * @param put the places with no action, to add or to replace as their ids require
 * @param delete the ids to delete
 * @param coordinateSystem that of the points, if the file's format fixes one, as GeoJSON does with WGS-84
 * @param merger takes a stored place and its row of the file, and keeps the stored values for which the file has no column
 */
public record ChangeFile(
        List<Place> put,
        List<Place> add,
        List<Place> change,
        List<String> delete,
        Optional<CoordinateSystem> coordinateSystem,
        BinaryOperator<Place> merger) {
    private enum Action {
        PUT,
        ADD,
        CHANGE,
        DELETE;

        static Optional<Action> named(String name) {
            return name.isEmpty()
                    ? Optional.of(PUT)
                    : Stream.of(values())
                            .filter(action ->
                                    Words.contains("action." + action.name().toLowerCase(Locale.ROOT), name))
                            .findFirst();
        }
    }

    private static final Field ACTION = Field.listed("action");

    /** Reads a file. A bad row fails the call, with its number and cause. */
    public static ChangeFile read(TableFile file) throws IOException {
        Layout layout = Layout.of(
                        ACTION,
                        Field.NAME,
                        Field.ADDRESS,
                        Field.DISTRICT,
                        Field.CATEGORY,
                        Field.ALIASES,
                        Field.LNG,
                        Field.LAT,
                        Field.LOCATION)
                .needing(Field.ID);
        PlaceTable.Builder put = PlaceTable.builder();
        Map<String, Action> actions = new HashMap<>();
        List<String> delete = new ArrayList<>();
        Optional<CoordinateSystem> system;
        Header header;
        try (TableReader reader = TableReader.open(file, layout)) {
            system = reader.coordinateSystem();
            header = reader.header();
            int[] others = PlaceFile.otherColumns(file, header);
            List<Row> rows = reader.filledRows();
            PointColumns.requireNoneOverlooked(file, header, others, rows);
            for (Row row : rows) {
                try {
                    Action action =
                            Action.named(header.get(row.requireSound(), ACTION)).orElse(null);
                    String id = header.get(row, Field.ID);
                    if (action == null || id.isEmpty()) {
                        put.reject(
                                row.number(),
                                action == null ? "the action is not add, change or delete" : "the id is empty");
                    } else if (action == Action.DELETE) {
                        delete.add(id);
                    } else {
                        put.add(row.number(), PlaceFile.place(id, header, others, row));
                        actions.put(id, action);
                    }
                } catch (IllegalArgumentException bad) {
                    put.reject(row.number(), String.valueOf(bad.getMessage()));
                }
            }
        }
        try {
            List<Place> places = put.build().requireNoBadRows();
            Function<Action, List<Place>> with = action -> places.stream()
                    .filter(place -> actions.get(place.id()) == action)
                    .toList();
            return new ChangeFile(
                    with.apply(Action.PUT),
                    with.apply(Action.ADD),
                    with.apply(Action.CHANGE),
                    List.copyOf(delete),
                    system,
                    (stored, given) -> merge(stored, given, header));
        } catch (IllegalArgumentException bad) {
            throw new TableException(file.path(), String.valueOf(bad.getMessage()));
        }
    }

    private static Place merge(Place stored, Place given, Header header) {
        Function<Field, Place> source = field -> header.has(field) ? given : stored;
        Map<String, String> attributes = new LinkedHashMap<>(stored.attributes());
        attributes.putAll(given.attributes());
        return new Place(
                given.id(),
                source.apply(Field.NAME).name(),
                source.apply(Field.ADDRESS).address(),
                source.apply(Field.DISTRICT).district(),
                source.apply(Field.CATEGORY).category(),
                given.point().or(stored::point),
                source.apply(Field.ALIASES).aliases(),
                attributes);
    }
}
