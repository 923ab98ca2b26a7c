package io.addrmatch.batch;

import com.google.gson.JsonObject;
import io.addrmatch.Geocoder;
import io.addrmatch.Location;
import io.addrmatch.Neighbour;
import io.addrmatch.Status;
import io.addrmatch.batch.format.Row;
import java.math.BigDecimal;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Function;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * A {@link Batch} of points through a geocoder, which the caller closes. Each gets its nearest place, and the next nearest
 * as alternatives. A point is the table's fields {@code lng} and {@code lat}, or {@code location}.
 */
public final class ReverseBatch extends Batch<Location, ReverseBatch.Nearest> {
    /** The places found, or why there are none. */
    record Nearest(Status status, List<Neighbour> places, String message) {}

    private final Geocoder geocoder;
    private final int limit;
    private final double withinMetres;

    /** Finds up to {@code limit} places for each point, none further than a distance, which may be infinite. */
    public ReverseBatch(Geocoder geocoder, int limit, double withinMetres) {
        if (!(withinMetres >= 0)) {
            throw new IllegalArgumentException("the radius must be 0 m or more");
        }
        this.geocoder = geocoder;
        this.limit = Neighbour.checkLimit(limit);
        this.withinMetres = withinMetres;
    }

    @Override
    Layout layout() {
        return Layout.of().needingPoint();
    }

    @Override
    Location query(Header header, Row row) {
        return header.location(row).requireNotZero();
    }

    @Override
    Location placeholder() {
        return new Location(0, 0);
    }

    @Override
    Stream<Nearest> answer(Stream<Location> points) {
        return geocoder.reverseAll(points, limit)
                .map(places -> places.stream()
                        .filter(place -> place.metres() <= withinMetres)
                        .toList())
                .map(places -> places.isEmpty()
                        ? new Nearest(Status.NO_MATCH, places, "no place is within the radius")
                        : new Nearest(Status.MATCHED, places, ""));
    }

    @Override
    Nearest invalid(String message) {
        return new Nearest(Status.INVALID, List.of(), message);
    }

    @Override
    Outcome outcome(Nearest result) {
        return new Outcome(result.status(), Optional.empty(), Set.of());
    }

    @Override
    List<ResultColumn<Nearest>> columns(@Nullable List<String> whole) {
        return List.of(
                ResultColumn.<Nearest>text("status", result -> ResultColumn.label(result.status()))
                        .asCoarse(),
                ResultColumn.literal("metres", first(found -> metres(found).toPlainString())),
                ResultColumn.literal(
                        "lng",
                        first(found ->
                                ResultColumn.degrees(found.place().location().lng()))),
                ResultColumn.literal(
                        "lat",
                        first(found ->
                                ResultColumn.degrees(found.place().location().lat()))),
                ResultColumn.literal(
                        "alternatives",
                        result -> ResultColumn.jsonArray(
                                result.places().stream().skip(1).toList(), ReverseBatch::alternative)),
                ResultColumn.text("message", Nearest::message),
                ResultColumn.text("id", first(found -> found.place().id())),
                ResultColumn.text("name", first(found -> found.place().name())),
                ResultColumn.text("address", first(found -> found.place().address())));
    }

    @Override
    List<ReviewFile.Choice> choices(Nearest result) {
        throw new IllegalArgumentException("points cannot be reviewed");
    }

    @Override
    Map<String, String> versions() {
        return geocoder.versions();
    }

    private static Function<Nearest, String> first(Function<Neighbour, String> cell) {
        return result ->
                result.places().isEmpty() ? "" : cell.apply(result.places().get(0));
    }

    private static JsonObject alternative(Neighbour found) {
        return ResultColumn.alternative(
                "id", found.place().id(), ResultColumn.title(found.place()), "metres", metres(found));
    }

    private static BigDecimal metres(Neighbour found) {
        return BigDecimal.valueOf(Math.round(found.metres() * 100), 2);
    }
}
