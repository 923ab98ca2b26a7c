package io.addrmatch.batch;

import io.addrmatch.Compound;
import io.addrmatch.DivisionEdit;
import io.addrmatch.ParseLabel;
import java.io.IOException;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.Function;
import java.util.stream.Stream;

/** Reads the files that a graph is built from. A bad row fails the call, with its line number and cause. */
public final class GraphInputs {
    private static final Column ID = Column.named("id", "编号");
    private static final Column NAME = Column.named("name", "名称");
    private static final Column PROVINCE = Column.named("province", "省份", "省");
    private static final Column CITY = Column.named("city", "城市", "市");
    private static final Column DISTRICT = Column.named("district", "区县", "区");
    private static final Column TOWNSHIP = Column.named("township", "街道", "乡镇");
    private static final Column ALIASES = Column.named("aliases", "别名");
    private static final Column ADDRESS = Column.named("address", "地址");
    private static final Column TEXT = Column.named("address", "地址", "query", "text");
    private static final Column COMPOUND = Column.named("compound_id", "compound", "小区");
    private static final Column TOWNSHIP_CODE = Column.named("township_code");
    private static final Column ANSWER = Column.named(
            "compound or township", "compound_id", "compound", "小区", "township_code", "township", "街道", "乡镇");
    private static final Column ACTION = Column.named("action");
    private static final Column CODE = Column.named("code");

    private GraphInputs() {}

    /**
     * Reads {@code province}, {@code district}, {@code township} and {@code name}, and if they are there {@code id},
     * {@code city}, {@code aliases} (between bars or semicolons), {@code address}, {@code lng} and {@code lat}.
     * Without an {@code id} column, compounds are numbered from 1.
     */
    public static List<Compound> compounds(TableFile file) throws IOException {
        Set<String> ids = new HashSet<>();
        return TableReader.readAll(file, List.of(PROVINCE, DISTRICT, TOWNSHIP, NAME), (header, row) -> {
            Function<Column, String> cell = column -> row.get(column.in(header));
            String id = ID.in(header) < 0 ? String.valueOf(ids.size() + 1) : cell.apply(ID);
            if (!ids.add(id) && !id.isEmpty()) {
                throw new IllegalArgumentException("the id repeats that of an earlier row");
            }
            List<String> aliases = Stream.of(cell.apply(ALIASES).split("[|;；、]"))
                    .map(String::strip)
                    .filter(alias -> !alias.isEmpty())
                    .toList();
            return new Compound(
                    id,
                    cell.apply(NAME),
                    cell.apply(PROVINCE),
                    cell.apply(CITY),
                    cell.apply(DISTRICT),
                    cell.apply(TOWNSHIP),
                    aliases,
                    cell.apply(ADDRESS),
                    Cells.optionalLocation(cell.apply(Cells.LNG), cell.apply(Cells.LAT)));
        });
    }

    /**
     * Reads {@code address}, with {@code compound_id} or {@code compound}, or {@code township_code} or {@code township}
     * and perhaps its {@code district}. A row with no answer teaches nothing, and is left out.
     */
    public static List<ParseLabel> labels(TableFile file) throws IOException {
        return TableReader.<Optional<ParseLabel>>readAll(file, List.of(TEXT, ANSWER), (header, row) -> {
                    Function<Column, String> cell = column -> row.get(column.in(header));
                    String named = cell.apply(TOWNSHIP).isEmpty() ? "" : cell.apply(DISTRICT) + cell.apply(TOWNSHIP);
                    String township = cell.apply(TOWNSHIP_CODE).isEmpty() ? named : cell.apply(TOWNSHIP_CODE);
                    return (cell.apply(COMPOUND) + township).isEmpty()
                            ? Optional.empty()
                            : Optional.of(new ParseLabel(cell.apply(TEXT), cell.apply(COMPOUND), township));
                })
                .stream()
                .flatMap(Optional::stream)
                .toList();
    }

    /** Reads {@code action} (add, rename or alias), {@code code} and {@code name}, and perhaps {@code lng} and {@code lat}. */
    public static List<DivisionEdit> edits(TableFile file) throws IOException {
        return TableReader.readAll(file, List.of(ACTION, CODE, NAME), (header, row) -> {
            Function<Column, String> cell = column -> row.get(column.in(header));
            DivisionEdit.Action action = Stream.of(DivisionEdit.Action.values())
                    .filter(known -> known.name().equalsIgnoreCase(cell.apply(ACTION)))
                    .findFirst()
                    .orElseThrow(() -> new IllegalArgumentException("the action is not add, rename or alias"));
            return new DivisionEdit(
                    action,
                    cell.apply(CODE),
                    cell.apply(NAME),
                    Cells.optionalLocation(cell.apply(Cells.LNG), cell.apply(Cells.LAT)));
        });
    }
}
