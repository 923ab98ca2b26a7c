package io.addrmatch.index;

import io.addrmatch.Area;
import io.addrmatch.GeocodeOptions;
import io.addrmatch.GeocodeResult;
import io.addrmatch.Location;
import io.addrmatch.Match;
import io.addrmatch.Query;
import io.addrmatch.core.storage.Manifest;
import io.addrmatch.spi.Conversion;
import java.util.List;

/** Converts what goes into a geocoder to its table's system, and what comes out to the caller's. */
record Coordinates(Conversion in, Conversion out) {
    static Coordinates of(Manifest manifest, GeocodeOptions options) {
        return new Coordinates(
                Conversion.of(manifest.coordinateSystem(), options.inputSystem())
                        .inverse(),
                Conversion.of(manifest.coordinateSystem(), options.outputSystem()));
    }

    List<Query> toTable(List<Query> queries) {
        return in.isNone() ? queries : queries.stream().map(this::toTable).toList();
    }

    List<GeocodeResult> toCaller(List<GeocodeResult> results) {
        return out.isNone() ? results : results.stream().map(this::toCaller).toList();
    }

    private Query toTable(Query query) {
        return new Query(
                query.text(),
                query.area() == null ? null : toTable(query.area()),
                query.bias() == null ? null : in.apply(query.bias()));
    }

    private Area toTable(Area area) {
        if (area instanceof Area.Circle circle) {
            return new Area.Circle(in.apply(circle.centre()), circle.metres());
        }
        Location a = in.apply(((Area.Box) area).southWest());
        Location b = in.apply(((Area.Box) area).northEast());
        // The corners of a thin box may cross.
        return new Area.Box(
                new Location(Math.min(a.lng(), b.lng()), Math.min(a.lat(), b.lat())),
                new Location(Math.max(a.lng(), b.lng()), Math.max(a.lat(), b.lat())));
    }

    private GeocodeResult toCaller(GeocodeResult result) {
        return new GeocodeResult(
                result.status(),
                result.best().map(this::toCaller),
                result.level(),
                result.flags(),
                result.alternatives().stream().map(this::toCaller).toList(),
                result.message(),
                result.location().map(out::apply),
                result.radius());
    }

    private Match toCaller(Match match) {
        return new Match(out.apply(match.place()), match.confidence(), match.evidence());
    }
}
