package io.addrmatch.batch;

import com.google.gson.JsonArray;
import com.google.gson.JsonObject;
import io.addrmatch.Area;
import io.addrmatch.GeocodeResult;
import io.addrmatch.Geocoder;
import io.addrmatch.Location;
import io.addrmatch.Match;
import io.addrmatch.Place;
import io.addrmatch.Query;
import io.addrmatch.Status;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.function.BiFunction;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** A {@link Batch} through a geocoder, which the caller closes. */
public final class GeocodeBatch extends Batch<Query, GeocodeResult> {
    private final Geocoder geocoder;
    private boolean explain;
    private @Nullable Area area;
    private @Nullable Location bias;
    private @Nullable Column areaColumn;
    private @Nullable Column biasColumn;

    public GeocodeBatch(Geocoder geocoder) {
        this.geocoder = geocoder;
    }

    /** Adds the column {@code result_evidence}. */
    public GeocodeBatch explain() {
        explain = true;
        return this;
    }

    /** Sets the area filter of the rows that have none of their own. */
    public GeocodeBatch within(Area area) {
        this.area = area;
        return this;
    }

    /** Sets the location bias of the rows that have none of their own. */
    public GeocodeBatch near(Location bias) {
        this.bias = bias;
        return this;
    }

    /** Names a column with each row's area filter, as {@link Geometry#area} reads it. */
    public GeocodeBatch withinColumn(String name) {
        areaColumn = Column.named(name);
        return this;
    }

    /** Names a column with each row's location bias, as {@link Geometry#point} reads it. */
    public GeocodeBatch nearColumn(String name) {
        biasColumn = Column.named(name);
        return this;
    }

    @Override
    List<Column> otherColumns() {
        return Stream.of(areaColumn, biasColumn).filter(Objects::nonNull).toList();
    }

    @Override
    BiFunction<String, Row, Query> queryReader(List<String> header) {
        int areaAt = areaColumn == null ? -1 : areaColumn.in(header);
        int biasAt = biasColumn == null ? -1 : biasColumn.in(header);
        return (text, row) -> new Query(
                text,
                row.get(areaAt).isEmpty() ? area : Geometry.area(row.get(areaAt)),
                row.get(biasAt).isEmpty() ? bias : Geometry.point(row.get(biasAt)));
    }

    @Override
    Stream<GeocodeResult> answer(Stream<Query> queries) {
        return geocoder.geocodeAll(queries);
    }

    @Override
    GeocodeResult invalid(String message) {
        return GeocodeResult.empty(Status.INVALID, message);
    }

    @Override
    Status status(GeocodeResult result) {
        return result.status();
    }

    @Override
    List<String> columns() {
        List<String> own = explain ? List.of("id", "name", "address", "evidence") : List.of("id", "name", "address");
        return Stream.concat(Cells.sharedHeader().stream(), own.stream()).toList();
    }

    @Override
    List<String> cells(GeocodeResult result) {
        JsonArray alternatives = new JsonArray();
        for (Match match : result.alternatives()) {
            Place other = match.place();
            alternatives.add(Cells.alternative(
                    "id", other.id(), other.name().isEmpty() ? other.address() : other.name(), match.confidence()));
        }
        Optional<Place> place = result.best().map(Match::place);
        List<String> cells = Cells.shared(
                result.status(),
                result.confidence(),
                result.level(),
                result.flags(),
                place.map(Place::location),
                alternatives,
                result.message());
        cells.add(Cells.asText(place.map(Place::id).orElse("")));
        cells.add(Cells.asText(place.map(Place::name).orElse("")));
        cells.add(Cells.asText(place.map(Place::address).orElse("")));
        if (explain) {
            cells.add(result.best().map(GeocodeBatch::evidence).orElse(""));
        }
        return cells;
    }

    private static String evidence(Match match) {
        JsonObject object = new JsonObject();
        match.evidence().forEach(evidence -> object.addProperty(evidence.name(), Cells.round(evidence.value())));
        return object.toString();
    }
}
