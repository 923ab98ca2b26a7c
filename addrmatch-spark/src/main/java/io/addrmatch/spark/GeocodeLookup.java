package io.addrmatch.spark;

import io.addrmatch.Area;
import io.addrmatch.GeocodeResult;
import io.addrmatch.Geocoder;
import io.addrmatch.Location;
import io.addrmatch.Match;
import io.addrmatch.Query;
import io.addrmatch.Status;
import java.util.List;
import java.util.Optional;

/** Geocodes a text, perhaps with its area filter and its location bias. */
record GeocodeLookup(PerJvm<Geocoder> geocoder) implements Lookup<Query, GeocodeResult> {
    private static final Struct<GeocodeResult> STRUCT = new Struct<GeocodeResult>()
            .text("status", result -> Struct.label(result.status()))
            .number("confidence", GeocodeResult::confidence)
            .text("level", result -> result.level().map(Struct::label).orElse(""))
            .flags(GeocodeResult::flags)
            .place(result -> result.best().map(Match::place))
            .structs(
                    "alternatives",
                    new Struct<Match>()
                            .place(match -> Optional.of(match.place()))
                            .number("confidence", Match::confidence),
                    GeocodeResult::alternatives)
            .text("message", GeocodeResult::message);

    @Override
    public Query query(String... arguments) {
        return arguments.length == 1
                ? Query.of(arguments[0])
                : new Query(
                        arguments[0],
                        arguments[1].isBlank() ? null : Area.parse(arguments[1]),
                        arguments[2].isBlank() ? null : Location.parse(arguments[2]));
    }

    @Override
    public GeocodeResult answer(Query query) {
        return geocoder.get().geocode(query);
    }

    @Override
    public List<GeocodeResult> answerAll(List<Query> queries) {
        return geocoder.get().geocodeAll(queries);
    }

    @Override
    public GeocodeResult invalid(String message) {
        return GeocodeResult.empty(Status.INVALID, message);
    }

    @Override
    public Struct<GeocodeResult> struct() {
        return STRUCT;
    }
}
