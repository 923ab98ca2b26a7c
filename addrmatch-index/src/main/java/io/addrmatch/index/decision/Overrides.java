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
import io.addrmatch.index.store.PlaceIndex;
import java.io.IOException;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/** The results that a person has decided, by their texts. Immutable. */
public final class Overrides {
    private static final Set<Flag> CONFIRMED = Set.of(Flag.CONFIRMED);
    private static final GeocodeResult NONE = new GeocodeResult(
            Status.NO_MATCH,
            Optional.empty(),
            Optional.empty(),
            CONFIRMED,
            List.of(),
            "it was decided that no place is right");

    private final Map<String, GeocodeResult> results = new HashMap<>();

    /** Throws {@link IllegalArgumentException} if a decision is for a place that the index lacks. */
    public Overrides(PlaceIndex index, List<Label> decisions) throws IOException {
        Map<String, Place> places = index.places(
                decisions.stream().flatMap(label -> label.placeId().stream()).collect(Collectors.toSet()));
        for (int i = 0; i < decisions.size(); i++) {
            Label label = decisions.get(i);
            results.put(
                    label.text().strip(),
                    label.resolve(places, i + 1).map(Overrides::matched).orElse(NONE));
        }
    }

    /** Returns null if there is no decision on a query's text, or its place is outside the query's area. */
    public @Nullable GeocodeResult find(Query query) {
        GeocodeResult result =
                results.isEmpty() ? null : results.get(query.text().strip());
        Area area = query.area();
        return result == null
                        || (area != null
                                && result.best()
                                        .filter(best -> !area.contains(best.location()))
                                        .isPresent())
                ? null
                : result;
    }

    private static GeocodeResult matched(Place place) {
        return new GeocodeResult(
                Status.MATCHED,
                Optional.of(new Match(place, 1, List.of())),
                Optional.of(Level.PLACE),
                CONFIRMED,
                List.of(),
                "");
    }
}
