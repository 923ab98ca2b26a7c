package io.addrmatch.kg.graph;

import static java.util.Objects.requireNonNull;

import io.addrmatch.DivisionEdit;
import io.addrmatch.Location;
import io.addrmatch.core.text.WordFiles;
import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Loads the resources of this package, and applies a user's edits to them. */
final class BundledDivisions {
    static final String TABLE = "divisions.bin.gz";
    static final String FORMER_NAMES = "former-names.txt";
    static final String CENTRES = "centres.txt";

    private final List<DivisionEdit> edits;
    private final SortedMap<Long, String> changes = new TreeMap<>();

    /** Pairs of a code and the name that it had before an edit. */
    private final List<Map.Entry<String, String>> replaced = new ArrayList<>();

    BundledDivisions(List<DivisionEdit> edits) {
        this.edits = edits;
    }

    DivisionGraph load() {
        DivisionTable bundled = readTable();
        for (int i = 0; i < edits.size(); i++) {
            apply(bundled, edits.get(i), i + 1);
        }
        DivisionTable table = changes.isEmpty() ? bundled : bundled.with(changes);

        Map<Integer, Location> centres = new HashMap<>();
        for (List<String> line : WordFiles.read(BundledDivisions.class, CENTRES)) {
            centres.put(
                    table.find(line.get(0)),
                    new Location(Double.parseDouble(line.get(1)), Double.parseDouble(line.get(2))));
        }
        List<OtherName> names = new ArrayList<>();
        for (List<String> line : WordFiles.read(BundledDivisions.class, FORMER_NAMES)) {
            names.add(new OtherName(
                    table.find(line.get(0)), line.get(2), Rank.ALL.get(Integer.parseInt(line.get(1))), true));
        }
        for (List<String> line : WordFiles.read(BundledDivisions.class, "aliases.txt")) {
            line.subList(1, line.size()).forEach(alias -> names.add(otherName(table, line.get(0), alias, false)));
        }
        replaced.forEach(old -> names.add(otherName(table, old.getKey(), old.getValue(), true)));
        for (DivisionEdit edit : edits) {
            if (edit.action() == DivisionEdit.Action.ALIAS) {
                names.add(otherName(table, edit.code(), edit.name(), false));
            }
            if (edit.centre() != null) {
                centres.put(table.find(edit.code()), edit.centre());
            }
        }
        return new DivisionGraph(table, centres, names);
    }

    private void apply(DivisionTable table, DivisionEdit edit, int position) {
        String current = name(table, edit.code());
        String problem = problem(table, edit, current != null);
        if (!problem.isEmpty()) {
            throw new IllegalArgumentException("division edit " + position + ": " + problem);
        }
        if (current != null && edit.action() == DivisionEdit.Action.RENAME) {
            replaced.add(Map.entry(edit.code(), current));
        }
        if (edit.action() != DivisionEdit.Action.ALIAS) {
            changes.put(DivisionTable.key(edit.code()), edit.name());
        }
    }

    private String problem(DivisionTable table, DivisionEdit edit, boolean exists) {
        String code = edit.code();
        if (edit.action() != DivisionEdit.Action.ADD) {
            return exists ? "" : "no division has the code " + code;
        }
        if (exists) {
            return "the code " + code + " is taken; use rename or alias";
        }
        // A district may have no city above it, and a township no district.
        Stream<Integer> parentDigits = switch (Rank.ofCode(code)) {
            case PROVINCE -> Stream.of();
            case CITY -> Stream.of(2);
            case DISTRICT -> code.matches("(11|12|31|50|81|82|..90).*") ? Stream.of(2) : Stream.of(4);
            case TOWNSHIP -> code.startsWith("00", 4) || code.startsWith("620201") ? Stream.of(4) : Stream.of(6);
            case VILLAGE -> Stream.of(9);
        };
        return parentDigits.anyMatch(digits -> name(table, code.substring(0, digits)) != null)
                ? ""
                : "no division holds the code " + code + "; add its parent first";
    }

    private @Nullable String name(DivisionTable table, String code) {
        int row = table.find(code);
        return changes.getOrDefault(DivisionTable.key(code), row < 0 ? null : table.name(row));
    }

    private static OtherName otherName(DivisionTable table, String code, String name, boolean former) {
        return new OtherName(table.find(code), name, Rank.ofCode(code), former);
    }

    private static DivisionTable readTable() {
        try (InputStream in = requireNonNull(BundledDivisions.class.getResourceAsStream(TABLE), TABLE)) {
            return DivisionTable.read(in);
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }
}
