package io.addrmatch;

import static java.util.Objects.requireNonNull;

import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.Map;

/**
 * One row of a table of places. A text that the row lacks is empty, but it needs a name or an address.
 *
 * @param attributes the row's other columns, which are stored and returned but not searched
 */
public record Place(
        String id,
        String name,
        String address,
        String district,
        String category,
        Location location,
        Map<String, String> attributes) {

    public Place {
        requireNonNull(category);
        requireNonNull(location);
        if (id.isBlank()) {
            throw new IllegalArgumentException("the id is empty");
        }
        if (name.isBlank() && address.isBlank()) {
            throw new IllegalArgumentException("there is neither a name nor an address");
        }
        if (Math.max(name.length(), Math.max(address.length(), district.length())) > Query.MAX_LENGTH) {
            throw new IllegalArgumentException(
                    "the name, address or district is longer than " + Query.MAX_LENGTH + " characters");
        }
        attributes = attributes.isEmpty() ? Map.of() : Collections.unmodifiableMap(new LinkedHashMap<>(attributes));
    }

    /** Returns a place with no district, category or attributes. */
    public static Place of(String id, String name, String address, Location location) {
        return new Place(id, name, address, "", "", location, Map.of());
    }

    /** Returns this place at another point. */
    public Place at(Location point) {
        return new Place(id, name, address, district, category, point, attributes);
    }

    /** Gives the id alone, so that logging a result does not log an address. */
    @Override
    public String toString() {
        return "Place[" + id + "]";
    }
}
