package io.addrmatch.index.decision;

import io.addrmatch.Area;
import io.addrmatch.Flag;
import io.addrmatch.GeocodeResult;
import io.addrmatch.Label;
import io.addrmatch.Level;
import io.addrmatch.Match;
import io.addrmatch.Place;
import io.addrmatch.Query;
import io.addrmatch.Status;
import io.addrmatch.core.reading.AddressReader;
import io.addrmatch.core.review.Decisions;
import io.addrmatch.core.review.TypedAddress;
import io.addrmatch.core.text.Tokenizer;
import io.addrmatch.index.query.Mention;
import io.addrmatch.index.query.QueryReader;
import io.addrmatch.index.store.PlaceIndex;
import java.io.IOException;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.OptionalDouble;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** The results that a person has decided, by their texts and by the addresses in them. Immutable. */
public final class Overrides {
    private static final Set<Flag> CONFIRMED = Set.of(Flag.CONFIRMED);
    private static final GeocodeResult NONE = new GeocodeResult(
            Status.NO_MATCH,
            Optional.empty(),
            Optional.empty(),
            CONFIRMED,
            List.of(),
            "it was decided that no place is right",
            Optional.empty(),
            OptionalDouble.empty());

    private final Decisions<GeocodeResult> decisions = new Decisions<>(Overrides::names);
    private final QueryReader reader;

    /** Throws {@link IllegalArgumentException} if a decision is for a place that the index lacks. */
    public Overrides(PlaceIndex index, QueryReader reader, List<Label> labels) throws IOException {
        this.reader = reader;
        Map<String, Place> places = index.places(
                labels.stream().flatMap(label -> label.placeId().stream()).collect(Collectors.toSet()));
        for (int i = 0; i < labels.size(); i++) {
            Label label = labels.get(i);
            String address = label.text().length() > Query.MAX_LENGTH
                    ? label.text()
                    : read(label.text()).withoutAsides(pair -> index.grams().find(pair) >= 0);
            decisions.add(
                    label.text(),
                    address,
                    label.resolve(places, i + 1).map(Overrides::matched).orElse(NONE));
        }
    }

    /** Returns null if there is no decision on exactly a query's text, or its place is outside the query's area. */
    public @Nullable GeocodeResult find(Query query) {
        GeocodeResult decided = decisions.onText(query.text()).orElse(null);
        return decided != null && isInArea(decided, query) ? decided : null;
    }

    /** Returns the geocoder's own results, except those that a decision on a shorter text settles. */
    public List<GeocodeResult> revise(List<Query> queries, List<GeocodeResult> own) {
        return decisions.isEmpty()
                ? own
                : IntStream.range(0, own.size())
                        .mapToObj(i -> revise(queries.get(i), own.get(i)))
                        .toList();
    }

    private GeocodeResult revise(Query query, GeocodeResult own) {
        if (own.status() == Status.INVALID || own.flags().contains(Flag.CONFIRMED)) {
            return own;
        }
        TypedAddress typed = read(query.text());
        boolean doubtful = own.status() != Status.MATCHED;
        return decisions
                .afterDivisions(typed, (divisions, decided) -> fits(divisions, decided, doubtful))
                .or(() -> doubtful ? decisions.onGroup(typed, names(own)) : Optional.empty())
                .filter(decided -> isInArea(decided, query))
                .orElse(own);
    }

    public String reviewText(Query query, GeocodeResult own) {
        return own.status() == Status.INVALID ? query.text() : decisions.reviewText(read(query.text()), names(own));
    }

    private static TypedAddress read(String text) {
        return new TypedAddress(text, AddressReader.weigh(Tokenizer.locate(text), List.of()), true);
    }

    /** A place in other divisions never fits. One that is not known to lie in them settles only a doubt. */
    private boolean fits(String divisions, GeocodeResult decided, boolean doubtful) {
        if (decided.best().isEmpty()) {
            return doubtful;
        }
        Place place = decided.best().get().place();
        List<Mention> own = mentions(place.district() + " " + place.address());
        boolean inside = false;
        for (Mention named : mentions(divisions)) {
            boolean same = own.stream().anyMatch(other -> other.key() == named.key());
            if (!same && own.stream().anyMatch(other -> other.city() == named.city())) {
                return false;
            }
            inside |= same;
        }
        return inside || doubtful;
    }

    private List<Mention> mentions(String text) {
        return reader.read(Query.of(text)).mentions();
    }

    private static boolean isInArea(GeocodeResult decided, Query query) {
        Area area = query.area();
        return area == null
                || decided.best().map(best -> area.contains(best.location())).orElse(true);
    }

    private static List<String> names(GeocodeResult result) {
        return Stream.concat(result.best().stream(), result.alternatives().stream())
                .map(Match::place)
                .flatMap(place -> Stream.of(place.name(), place.address()))
                .toList();
    }

    private static GeocodeResult matched(Place place) {
        return new GeocodeResult(
                Status.MATCHED,
                Optional.of(new Match(place, 1, List.of())),
                Optional.of(Level.PLACE),
                CONFIRMED,
                List.of(),
                "",
                place.point(),
                place.point().isPresent() ? OptionalDouble.of(0) : OptionalDouble.empty());
    }
}
