package io.addrmatch.core.reading;

import io.addrmatch.core.text.Role;
import io.addrmatch.core.text.Tokens;
import io.addrmatch.core.text.WordClass;
import java.util.Arrays;
import java.util.List;

/**
 * An address in the form that is searched for and compared. Immutable.
 *
 * @param tokens each with its role and, once {@linkplain #with weighed}, its weight
 * @param divisions those of county rank or above
 */
public record AnalysedAddress(
        Address address,
        Tokens tokens,
        List<HouseNumberSpan> houseNumbers,
        List<DivisionSpan> divisions,
        List<Landmark> landmarks) {

    public static AnalysedAddress of(String text) {
        return of(AddressReader.read(text));
    }

    public static AnalysedAddress of(Address address) {
        return of(address, DivisionSpan.find(address));
    }

    /** Takes the spans that the caller knows to be divisions. Any other is treated as a plain name. */
    public static AnalysedAddress of(Address address, List<DivisionSpan> divisions) {
        List<HouseNumberSpan> houseNumbers = HouseNumberSpan.find(address);
        List<Landmark> landmarks = Landmark.find(address);
        Role[] roles = new Role[address.tokens().size()];
        Arrays.fill(roles, Role.INTERIOR);
        for (Span span : address.spans()) {
            boolean country =
                    span.kind() == SpanKind.DIVISION && address.word(span).is(WordClass.COUNTRY);
            Arrays.fill(roles, span.from(), span.to(), country ? Role.DIVISION : roleOf(span.kind()));
        }
        for (HouseNumberSpan number : houseNumbers) {
            Arrays.fill(roles, number.from(), number.to(), Role.PLAIN);
        }
        for (Landmark landmark : landmarks) {
            Arrays.fill(roles, landmark.from(), landmark.to(), Role.LANDMARK);
        }
        for (DivisionSpan division : divisions) {
            Arrays.fill(roles, division.from(), division.to(), Role.DIVISION);
        }
        return new AnalysedAddress(
                address, address.tokens().withRoles(i -> roles[i]), houseNumbers, divisions, landmarks);
    }

    /** Returns this text with the same symbols in other roles or with other weights. */
    public AnalysedAddress with(Tokens tokens) {
        return new AnalysedAddress(address, tokens, houseNumbers, divisions, landmarks);
    }

    /** Returns this text as a table's row has it, where what reads as a person or a remark is a place's name. */
    public AnalysedAddress asRow() {
        return with(tokens.withRoles(i -> tokens.role(i) == Role.ASIDE ? Role.PLAIN : tokens.role(i)));
    }

    private static Role roleOf(SpanKind kind) {
        return switch (kind) {
            case DIVISION, LOCALITY, ROAD, ESTATE, POI, LANE, ROAD_NUMBER, GROUP, POSTCODE -> Role.PLAIN;
            case BUILDING, UNIT, FLOOR, ROOM -> Role.INTERIOR;
            case PERSON, REMARK, LABEL -> Role.ASIDE;
            case CONTACT, ELSEWHERE -> Role.CONTACT;
            case RELATION -> Role.RELATION;
        };
    }
}
