package io.addrmatch.batch;

import io.addrmatch.Compound;
import io.addrmatch.DivisionEdit;
import java.io.IOException;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.Function;
import java.util.stream.Stream;

/** Reads the files that a graph is built from. A bad row fails the call, with its number and cause. */
public final class GraphInputs {
    static final Field TOWNSHIP = Field.named("township", "街道", "乡镇");

    private static final Field PROVINCE = Field.named("province", "省份", "省");
    private static final Field CITY = Field.named("city", "城市", "市");
    private static final Field ALIASES = Field.named("aliases", "别名");
    private static final Field ACTION = Field.named("action");
    private static final Field CODE = Field.named("code");

    private GraphInputs() {}

    /**
     * Reads {@code province}, {@code district}, {@code township} and {@code name}, and if they are there {@code id},
     * {@code city}, {@code aliases} (between bars or semicolons), {@code address} and a point. Without an {@code id}
     * column, compounds are numbered from 1.
     */
    public static List<Compound> compounds(TableFile file) throws IOException {
        Layout layout = Layout.of(Field.ID, CITY, ALIASES, Field.ADDRESS, Field.LNG, Field.LAT, Field.LOCATION)
                .needing(PROVINCE)
                .needing(Field.DISTRICT)
                .needing(TOWNSHIP)
                .needing(Field.NAME);
        Set<String> ids = new HashSet<>();
        return TableReader.readAll(file, layout, (header, row) -> {
            Function<Field, String> cell = field -> header.get(row, field);
            String id = header.has(Field.ID) ? cell.apply(Field.ID) : String.valueOf(ids.size() + 1);
            if (!ids.add(id) && !id.isEmpty()) {
                throw new IllegalArgumentException("the id repeats that of an earlier row");
            }
            List<String> aliases = Stream.of(cell.apply(ALIASES).split("[|;；、]"))
                    .map(String::strip)
                    .filter(alias -> !alias.isEmpty())
                    .toList();
            return Optional.of(new Compound(
                    id,
                    cell.apply(Field.NAME),
                    cell.apply(PROVINCE),
                    cell.apply(CITY),
                    cell.apply(Field.DISTRICT),
                    cell.apply(TOWNSHIP),
                    aliases,
                    cell.apply(Field.ADDRESS),
                    header.optionalLocation(row)));
        });
    }

    /** Reads {@code action} (add, rename or alias), {@code code} and {@code name}, and perhaps a point. */
    public static List<DivisionEdit> edits(TableFile file) throws IOException {
        Layout layout = Layout.of(Field.LNG, Field.LAT, Field.LOCATION)
                .needing(ACTION)
                .needing(CODE)
                .needing(Field.NAME);
        return TableReader.readAll(file, layout, (header, row) -> {
            DivisionEdit.Action action = Stream.of(DivisionEdit.Action.values())
                    .filter(known -> known.name().equalsIgnoreCase(header.get(row, ACTION)))
                    .findFirst()
                    .orElseThrow(() -> new IllegalArgumentException("the action is not add, rename or alias"));
            return Optional.of(new DivisionEdit(
                    action, header.get(row, CODE), header.get(row, Field.NAME), header.optionalLocation(row)));
        });
    }
}
