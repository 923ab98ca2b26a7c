package io.addrmatch.core.matching;

import io.addrmatch.core.ranking.FeatureVector;
import io.addrmatch.core.reading.AnalysedAddress;
import io.addrmatch.core.reading.Interior;
import io.addrmatch.core.reading.Span;
import io.addrmatch.core.reading.SpanKind;
import io.addrmatch.core.text.Role;
import java.util.Arrays;
import org.jspecify.annotations.Nullable;

/** Compares one query with many rows. Not thread-safe. */
public final class AddressMatcher {
    private final AnalysedAddress query;
    private final Interior interior;

    /** The hash of the query's last house number, which may be what a row calls its building, or 0. */
    private final int houseValue;

    private final @Nullable Span lastName;
    private final boolean bareAddress;
    private final Aligner aligner;
    private final boolean forgivesSounds;

    /** The span that each token is in. A dash between two spans has none. */
    private final @Nullable Span[] spans;

    /**
     * Takes a query whose tokens have been weighed.
     *
     * @param forgivesSounds whether sound-alikes are no fault, as in a query that was typed in pinyin
     */
    public AddressMatcher(AnalysedAddress query, boolean forgivesSounds) {
        this.query = query;
        this.interior = Interior.of(query);
        this.aligner = new Aligner(query.tokens());
        this.forgivesSounds = forgivesSounds;
        spans = new Span[query.tokens().size()];
        Span name = null;
        int house = 0;
        for (Span span : query.address().spans()) {
            Arrays.fill(spans, span.from(), span.to(), span);
            boolean meant = query.tokens().role(span.from()) == Role.PLAIN;
            name = meant && (span.kind() == SpanKind.ESTATE || span.kind() == SpanKind.POI) ? span : name;
            boolean number = span.kind() == SpanKind.ROAD_NUMBER || span.kind() == SpanKind.BUILDING;
            house = meant && number ? query.address().value(span).hash() : house;
        }
        lastName = name;
        houseValue = house;
        bareAddress = name == null
                && !query.houseNumbers().isEmpty()
                && query.houseNumbers().get(0).houseNumber().hasNumber();
    }

    public Comparison compare(Profile row) {
        Alignments alignments = new Alignments(query, aligner, row, bareAddress);
        FeatureVector.Builder<Feature> features = new FeatureVector.Builder<>(Feature.COUNT);
        TextFeatures.ofQuery(alignments, spans, features);
        if (lastName != null) {
            TextFeatures.ofLastName(alignments, lastName, features);
        }
        if (!forgivesSounds) {
            TextFeatures.ofTypos(alignments, features);
        }
        if (!row.name().isEmpty()) {
            NameFeatures.ofName(alignments, row, features);
            NameFeatures.ofSurroundings(alignments.name, spans, features);
        }
        if (!row.address().isEmpty()) {
            TextFeatures.ofAddress(alignments, features);
        }
        AddressFeatures.ofHouseNumbers(query, row, alignments, features);
        AddressFeatures.ofInterior(interior, row, alignments, features);
        AddressFeatures.ofBuilding(interior.building(), houseValue, row, features);
        AddressFeatures.ofPostcodes(alignments, features);
        AddressFeatures.ofTowns(query, alignments, features);
        AddressFeatures.ofLandmarks(query, alignments, features);
        return new Comparison(alignments, features.build());
    }
}
