package io.addrmatch;

import java.util.List;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * One row of a table of residential compounds (小区). A text that the row lacks is empty.
 *
 * @param aliases other names that it goes by
 * @param address its street address, by which it is found too
 */
public record Compound(
        String id,
        String name,
        String province,
        String city,
        String district,
        String township,
        List<String> aliases,
        String address,
        @Nullable Location location) {

    public Compound {
        aliases = List.copyOf(aliases);
        if (id.isBlank() || name.isBlank()) {
            throw new IllegalArgumentException("the " + (id.isBlank() ? "id" : "name") + " is empty");
        }
        if (Stream.concat(Stream.of(name, province + city + district + township, address), aliases.stream())
                .anyMatch(text -> text.length() > Query.MAX_LENGTH)) {
            throw new IllegalArgumentException(
                    "a name or the address is longer than " + Query.MAX_LENGTH + " characters");
        }
    }

    /** Returns a compound with no city, aliases, address or location. */
    public static Compound of(String id, String name, String province, String district, String township) {
        return new Compound(id, name, province, "", district, township, List.of(), "", null);
    }

    /** Gives the id alone, so that logging a result does not log an address. */
    @Override
    public String toString() {
        return "Compound[" + id + "]";
    }
}
