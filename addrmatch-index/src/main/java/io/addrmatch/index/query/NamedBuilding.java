package io.addrmatch.index.query;

import io.addrmatch.core.matching.EstateNames;
import io.addrmatch.core.reading.Address;
import io.addrmatch.core.reading.Span;
import io.addrmatch.core.reading.SpanKind;
import java.util.Optional;

/**
 * A building that a query gives by its estate and its number: 听澜花园11栋.
 *
 * @param stemEnd where the estate's name ends, but for a suffix such as 小区 and a part such as 二期
 * @param value the hash of the number's {@linkplain Address#value value}
 */
public record NamedBuilding(Span estate, int stemEnd, Span number, int value) {
    static Optional<NamedBuilding> in(Address address) {
        for (int i = 1; i < address.spans().size(); i++) {
            Span estate = address.spans().get(i - 1);
            Span number = address.spans().get(i);
            boolean named = estate.kind() == SpanKind.ESTATE
                    || estate.kind() == SpanKind.LOCALITY
                    || estate.kind() == SpanKind.POI;
            if (named && (number.kind() == SpanKind.BUILDING || number.kind() == SpanKind.ROAD_NUMBER)) {
                int stem = EstateNames.stemLength(address.tokens().slice(estate.from(), estate.to()));
                return Optional.of(new NamedBuilding(
                        estate,
                        estate.from() + stem,
                        number,
                        address.value(number).hash()));
            }
        }
        return Optional.empty();
    }
}
