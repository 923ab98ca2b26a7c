package io.addrmatch.batch;

import java.util.List;
import java.util.regex.Pattern;

/** Tells by its look whether a cell holds an address or a piece of one. It is for cells that no parser has read. */
final class AddressCells {
    private static final int SHORTEST_ADDRESS = 4;
    private static final List<String> ADDRESS_MARKS = Words.list("address_marks");
    private static final List<String> NAME_MARKS = Words.list("name_marks");
    private static final Pattern HOME = Pattern.compile(String.join("|", Words.list("address.home")));
    private static final Pattern BUILDING = Pattern.compile(String.join("|", Words.list("address.building")));

    private static final Pattern START = Pattern.compile(String.join("|", Words.list("address.start")));

    private AddressCells() {}

    /** Returns whether a cell is an address, and not the name of a column. */
    static boolean isAddress(String cell) {
        String key = Words.key(cell);
        return key.length() >= SHORTEST_ADDRESS
                && !Field.isUsual(key)
                && ADDRESS_MARKS.stream().anyMatch(key::contains)
                && NAME_MARKS.stream().noneMatch(key::contains);
    }

    /** Returns whether a cell starts with a division, as the later pieces of an address do not. */
    static boolean startsAnAddress(String cell) {
        return START.matcher(cell).lookingAt();
    }

    /** Returns whether a cell has a room, a phone or an estate. */
    static boolean isHome(String cell) {
        return HOME.matcher(cell).matches();
    }

    /** Returns whether a cell has a building, a floor or an addressee. */
    static boolean isBuilding(String cell) {
        return BUILDING.matcher(cell).matches();
    }
}
