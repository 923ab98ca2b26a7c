package io.addrmatch.spi;

import io.addrmatch.CoordinateSystem;
import io.addrmatch.Location;
import io.addrmatch.Place;
import java.util.Optional;

/** Takes points from one coordinate system to another, or leaves them as they are. */
public record Conversion(CoordinateSystem from, CoordinateSystem to) {
    public static final Conversion NONE = new Conversion(CoordinateSystem.WGS84, CoordinateSystem.WGS84);

    /** Seven decimals are a centimetre. */
    private static final double STEPS_PER_DEGREE = 1e7;

    /**
     * Returns the way from a table's system to the one that is wanted, if one is.
     *
     * @throws IllegalArgumentException if the table's is not declared, since a guess could be hundreds of metres off
     */
    public static Conversion of(Optional<CoordinateSystem> table, Optional<CoordinateSystem> wanted) {
        return wanted.isEmpty() ? NONE : new Conversion(requireDeclared(table), wanted.get());
    }

    /** Returns a table's system, or throws {@link IllegalArgumentException} with the remedy. */
    public static CoordinateSystem requireDeclared(Optional<CoordinateSystem> table) {
        return table.orElseThrow(
                () -> new IllegalArgumentException(
                        "coordinates cannot be converted, since the table's system was not declared; give --crs with the table, or to 'addrmatch rebuild'"));
    }

    public Conversion inverse() {
        return new Conversion(to, from);
    }

    public boolean isNone() {
        return from == to;
    }

    public Location apply(Location point) {
        Location exact = from.convert(point, to);
        return exact.equals(point) ? point : new Location(round(exact.lng()), round(exact.lat()));
    }

    public Place apply(Place place) {
        return isNone() || place.point().isEmpty() ? place : place.at(apply(place.location()));
    }

    private static double round(double degrees) {
        return Math.round(degrees * STEPS_PER_DEGREE) / STEPS_PER_DEGREE;
    }
}
