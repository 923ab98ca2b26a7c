package io.addrmatch.spark;

import io.addrmatch.Geocoder;
import io.addrmatch.Location;
import io.addrmatch.Neighbour;
import io.addrmatch.Status;
import java.util.List;
import java.util.Optional;

/** Finds the places nearest to a longitude and a latitude. */
record ReverseLookup(PerJvm<Geocoder> geocoder, int limit) implements Lookup<Location, ReverseLookup.Nearest> {
    /** The places found, or why there are none. */
    record Nearest(List<Neighbour> places, String message) {}

    private static final Struct<Nearest> STRUCT = new Struct<Nearest>()
            .text("status", result -> Struct.label(result.places().isEmpty() ? Status.INVALID : Status.MATCHED))
            .number(
                    "metres",
                    result -> result.places().isEmpty()
                            ? null
                            : result.places().get(0).metres())
            .place(result -> result.places().stream().findFirst().map(Neighbour::place))
            .structs(
                    "alternatives",
                    new Struct<Neighbour>()
                            .place(found -> Optional.of(found.place()))
                            .number("metres", Neighbour::metres),
                    result -> result.places().stream().skip(1).toList())
            .text("message", Nearest::message);

    ReverseLookup {
        Neighbour.checkLimit(limit);
    }

    @Override
    public Location query(String... arguments) {
        return Location.parse(arguments[0] + "," + arguments[1]).requireNotZero();
    }

    @Override
    public Nearest answer(Location point) {
        return new Nearest(geocoder.get().reverse(point, limit), "");
    }

    @Override
    public List<Nearest> answerAll(List<Location> points) {
        return points.stream().map(this::answer).toList();
    }

    @Override
    public Nearest invalid(String message) {
        return new Nearest(List.of(), message);
    }

    @Override
    public Struct<Nearest> struct() {
        return STRUCT;
    }
}
