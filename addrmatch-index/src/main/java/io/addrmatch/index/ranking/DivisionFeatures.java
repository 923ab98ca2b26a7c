package io.addrmatch.index.ranking;

import static io.addrmatch.index.ranking.ContextFeature.CITY_AGREES;
import static io.addrmatch.index.ranking.ContextFeature.CITY_CONFLICT;
import static io.addrmatch.index.ranking.ContextFeature.DISTRICT_AGREES;
import static io.addrmatch.index.ranking.ContextFeature.DISTRICT_CONFLICT;
import static io.addrmatch.index.ranking.ContextFeature.VILLAGE_CONFLICT;

import io.addrmatch.core.ranking.FeatureVector;
import io.addrmatch.core.reading.Span;
import io.addrmatch.core.reading.SpanKind;
import io.addrmatch.core.text.Tokens;
import io.addrmatch.core.text.WordClass;
import io.addrmatch.index.query.Mention;
import io.addrmatch.index.query.Request;
import io.addrmatch.index.store.Divisions;
import io.addrmatch.index.store.PlaceColumns;
import io.addrmatch.index.store.PlaceIndex;
import java.util.List;

/** Compares the cities and districts that a query names with a place's. Thread-safe. */
final class DivisionFeatures {
    private static final double CITY_METRES = 150_000;

    /** A name this common in the table that is not one of its districts is a zone, such as 高新区, across them. */
    private static final float FAMILIAR = 0.6f;

    private final PlaceColumns columns;
    private final int homeCity;

    DivisionFeatures(PlaceIndex index) {
        this.columns = index.columns();
        this.homeCity = Divisions.key(Divisions.stem(index.divisions().homeCity()));
    }

    /** A row that names no city is in the table's home city. One that names another may be a county of that city. */
    void addTo(FeatureVector.Builder<ContextFeature> features, Request request, Candidate candidate) {
        int city = candidate.profile().city();
        int district = columns.district(candidate.place());
        boolean cityFits = false;
        boolean otherCity = false;
        boolean otherDistrict = false;
        boolean elsewhere = false;
        for (Mention mention : request.mentions()) {
            int last = Math.min(mention.from() + 1, mention.to() - 1);
            boolean placesOwnWords = candidate.comparison().explains(mention.from())
                    && candidate.comparison().explains(last);
            if (mention.elsewhere()) {
                elsewhere |= !placesOwnWords;
            } else if (mention.city()) {
                // A place far from the rest of the table is not in their city.
                boolean far = columns.hasPoints()
                        && columns.squaredMetres(candidate.place(), columns.size() / 2) > CITY_METRES * CITY_METRES;
                int home = far ? Divisions.NONE : homeCity;
                features.raise(CITY_AGREES, mention.key() == city && city != home);
                cityFits |= mention.key() == city || mention.key() == home;
                otherCity |= !placesOwnWords && (home != Divisions.NONE || city != Divisions.NONE);
            } else {
                boolean localZone = !mention.listed() && request.tokens().weight(mention.from()) < FAMILIAR;
                otherDistrict |= !placesOwnWords && !localZone && district != Divisions.NONE;
            }
        }
        features.set(DISTRICT_AGREES, request.names(district));
        features.set(DISTRICT_CONFLICT, otherDistrict && !request.names(district));
        features.set(CITY_CONFLICT, (otherCity || (elsewhere && !request.names(district))) && !cityFits);
        features.set(VILLAGE_CONFLICT, namesOtherVillage(request, candidate));
    }

    /** A village of the same name in another township is another village. A road or an estate may cross a border. */
    private static boolean namesOtherVillage(Request request, Candidate candidate) {
        return namesOther(SpanKind.LOCALITY, WordClass.VILLAGE, request, candidate)
                || (request.isRural() && namesOther(SpanKind.DIVISION, WordClass.TOWNSHIP, request, candidate));
    }

    /** One area that both have outweighs any that differ, since a hamlet is often given with the village that it is part of. */
    private static boolean namesOther(SpanKind kind, WordClass suffixes, Request request, Candidate candidate) {
        Tokens query = request.tokens();
        List<Span> spans = request.text().address().spans();
        boolean other = false;
        for (int i = 0; i < spans.size(); i++) {
            Span span = spans.get(i);
            if (span.kind() != kind) {
                continue;
            }
            // What has groups is a village whatever its suffix: 明和里5鄰.
            boolean grouped = request.text().address().kindOf(i + 1) == SpanKind.GROUP;
            int suffix = Math.max(suffixes.lengthBefore(query, span.to()), grouped ? 1 : 0);
            if (suffix > 0 && span.length() > suffix) {
                if (candidate.comparison().explains(span.to() - suffix - 1)) {
                    return false;
                }
                Tokens address = candidate.profile().text().address();
                for (int end = suffix + 1; end <= address.size(); end++) {
                    boolean sameEnd = address.is(end - 1, query.symbol(span.to() - 1));
                    // A 镇 and a 街道 are of one rank, but a 村 may lie in a 社区.
                    other |= kind == SpanKind.DIVISION
                            ? suffixes.lengthBefore(address, end) > 0
                            : sameEnd && (grouped || suffixes.lengthBefore(address, end) == suffix);
                }
            }
        }
        return other;
    }
}
