package io.addrmatch.index.query;

import io.addrmatch.Location;
import io.addrmatch.Query;
import io.addrmatch.core.matching.Profile;
import io.addrmatch.core.reading.AnalysedAddress;
import io.addrmatch.core.reading.HouseNumberSpan;
import io.addrmatch.core.reading.Span;
import io.addrmatch.core.reading.SpanKind;
import io.addrmatch.core.text.Role;
import io.addrmatch.core.text.Tokens;
import java.util.List;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.function.IntPredicate;
import java.util.function.IntToDoubleFunction;

/**
 * A query that has been read.
 *
 * @param text its parts, with weights from the table
 * @param romanised whether it was typed in letters, and is now in characters that only sound right
 * @param allowed the places that may be returned, by number
 * @param nearness gives {@link #proximity}
 * @param hiddenNameKey the {@linkplain Profile#nameKey name} of a place that the table is taken to lack
 */
public record Request(
        Query query,
        AnalysedAddress text,
        boolean romanised,
        List<Mention> mentions,
        IntPredicate allowed,
        IntToDoubleFunction nearness,
        OptionalInt hiddenNameKey) {
    /** The distance from the bias at which a place's prior has fallen to a quarter. */
    private static final double BIAS_METRES = 2000;

    public Tokens tokens() {
        return text.tokens();
    }

    /** Returns this request as if a place were not in the table. */
    public Request without(int place, Profile profile) {
        return new Request(
                query,
                text,
                romanised,
                mentions,
                allowed.and(other -> other != place),
                nearness,
                OptionalInt.of(profile.nameKey()));
    }

    /** Returns whether the text is one street with its number, and says no more than divisions and a room. */
    public boolean isBareAddress() {
        List<HouseNumberSpan> streets = text.houseNumbers();
        boolean bare = streets.size() == 1 && streets.get(0).houseNumber().hasNumber();
        for (int i = 0; bare && i < tokens().size(); i++) {
            Role role = tokens().role(i);
            bare = streets.get(0).contains(i) || role == Role.DIVISION || role == Role.INTERIOR || role == Role.CONTACT;
        }
        return bare;
    }

    public Optional<NamedBuilding> building() {
        return NamedBuilding.in(text.address());
    }

    /** Returns whether the text has a village, and no road, estate or shop to go by. */
    public boolean isRural() {
        boolean village = false;
        for (Span span : text.address().spans()) {
            if (span.kind() == SpanKind.ROAD || span.kind() == SpanKind.ESTATE || span.kind() == SpanKind.POI) {
                return false;
            }
            village |= span.kind() == SpanKind.LOCALITY;
        }
        return village;
    }

    /** Returns whether the text names a district, given by its key. */
    public boolean names(int district) {
        for (Mention mention : mentions) {
            if (!mention.city() && mention.key() == district) {
                return true;
            }
        }
        return false;
    }

    /** Returns a prior that is 1 at the query's bias and falls with distance. It is 1 everywhere without a bias. */
    public double proximity(int place) {
        return nearness.applyAsDouble(place);
    }

    /** Returns the prior of a point for a bias. */
    static double proximity(Location bias, Location point) {
        return Math.pow(1 + bias.metresTo(point) / BIAS_METRES, -2);
    }
}
