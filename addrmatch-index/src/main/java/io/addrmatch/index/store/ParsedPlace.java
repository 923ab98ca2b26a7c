package io.addrmatch.index.store;

import io.addrmatch.Place;
import io.addrmatch.core.matching.Profile;
import io.addrmatch.core.reading.Address;
import io.addrmatch.core.reading.AnalysedAddress;
import io.addrmatch.core.reading.DivisionSpan;
import io.addrmatch.core.reading.DivisionSpan.Kind;
import io.addrmatch.core.reading.HouseNumber;
import io.addrmatch.core.reading.Span;
import io.addrmatch.core.reading.SpanKind;
import io.addrmatch.core.retrieval.GramIndex;
import io.addrmatch.core.retrieval.Grams;
import io.addrmatch.core.retrieval.Rarity;
import io.addrmatch.core.text.Tokenizer;
import io.addrmatch.core.text.Tokens;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/**
 * A row that has been read.
 *
 * @param city the city that the address or the district column gives, or empty
 * @param district the district that the column or else the address gives, or empty
 * @param cityInName says little about one place, since a city has offices everywhere, but much about a table
 */
record ParsedPlace(Profile text, List<Profile> aliases, String city, String district, String cityInName) {
    private static final Pattern BRACKET = Pattern.compile("(?<=\\S)\\s*[(（\\[【]");

    private static final int SHORTEST_NAME = 3;

    /** A name's gram counts for more than an address's. */
    private static final int NAME_IMPACT = 14;

    private static final int ADDRESS_IMPACT = 12;

    /** Indexes places whose numbers start at {@code first}. */
    static GramIndex grams(List<ParsedPlace> places, int first) {
        GramIndex.Builder builder = new GramIndex.Builder();
        for (int i = 0; i < places.size(); i++) {
            places.get(i).addGrams(builder, first + i);
        }
        return builder.build();
    }

    static ParsedPlace of(Place place) {
        AnalysedAddress address = AnalysedAddress.of(place.address());
        String fullName = place.name().isBlank() ? nameIn(address, place.address()) : place.name();
        AnalysedAddress name = AnalysedAddress.of(beforeBracket(fullName));
        AnalysedAddress column = AnalysedAddress.of(place.district());
        String district = column.tokens().isEmpty()
                ? leading(address, Kind.DISTRICT)
                : leading(column, Kind.DISTRICT).isEmpty() ? column.tokens().text() : leading(column, Kind.DISTRICT);
        String city = leading(address, Kind.CITY);
        return new ParsedPlace(
                Profile.of(
                        name,
                        Tokenizer.tokenize(
                                fullName.substring(beforeBracket(fullName).length())),
                        address),
                place.aliases().stream()
                        .map(alias -> Profile.of(AnalysedAddress.of(alias), Tokens.EMPTY, address))
                        .toList(),
                city.isEmpty() && column.divisions().size() > 1 ? leading(column, Kind.CITY) : city,
                district,
                leading(name, Kind.CITY));
    }

    private static String beforeBracket(String name) {
        Matcher bracket = BRACKET.matcher(name);
        return bracket.find() ? name.substring(0, bracket.start()) : name;
    }

    /** Where one cell has both, the name is what follows the street: 博爱小区3栋 in 博爱街与泰公街交叉口博爱小区3栋. */
    private static String nameIn(AnalysedAddress text, String typed) {
        Address address = text.address();
        int from = -1;
        boolean named = false;
        for (Span span : address.spans()) {
            boolean lastVillage = span.kind() == SpanKind.LOCALITY
                    && span.to() == address.tokens().size();
            boolean name = span.kind() == SpanKind.ESTATE || span.kind() == SpanKind.POI || lastVillage;
            if (name && (from < 0 || !named)) {
                from = span.from();
            }
            named = name || (named && span.kind() == SpanKind.LOCALITY);
        }
        return from < 0 || address.tokens().isLetter(0) || address.tokens().isLetter(1)
                ? ""
                : typed.substring(address.located().start(lastStart(address, from)));
    }

    /** An address often ends with a name of its own, in brackets or not, and the row's name then follows: 望湖花园(东门旁)望湖花园3栋. */
    private static int lastStart(Address address, int from) {
        Tokens tokens = address.tokens();
        int start = from;
        boolean bracketed = false;
        for (int i = from + 1; i + SHORTEST_NAME <= tokens.size(); i++) {
            char before = address.located().separatorBefore(i);
            boolean afterBracket = before == ')';
            boolean again = !bracketed
                    && before != '('
                    && i >= start + SHORTEST_NAME
                    && tokens.isIdeograph(i)
                    && tokens.hash(i, i + 2) == tokens.hash(start, start + 2);
            start = (afterBracket && !bracketed) || again ? i : start;
            bracketed = before == '(' || (bracketed && !afterBracket);
        }
        return start;
    }

    int nameKey() {
        return text.nameKey();
    }

    /** Takes how many places have its name, itself included. */
    PlaceProfile profile(Rarity rarity, int withItsName) {
        return new PlaceProfile(
                Divisions.key(Divisions.stem(city)),
                text.name().isEmpty() ? 0 : withItsName - 1,
                text.weighed(rarity),
                aliases.stream().map(alias -> alias.weighed(rarity)).toList());
    }

    private void addGrams(GramIndex.Builder builder, int number) {
        builder.add(text.name(), number, NAME_IMPACT);
        aliases.forEach(alias -> builder.add(alias.name(), number, NAME_IMPACT));
        builder.add(text.spoken(), number, NAME_IMPACT - 1);
        Grams.ofClippedWords(text.name(), gram -> builder.add(gram, number, NAME_IMPACT));
        builder.add(text.branch(), number, ADDRESS_IMPACT - 4);
        builder.add(text.address(), number, ADDRESS_IMPACT);
        Grams.of(text.interior(), gram -> builder.add(gram, number, GramIndex.MAX_IMPACT));
        for (HouseNumber house : text.houseNumbers()) {
            builder.add(Grams.houseNumber(house.streetKey(), HouseNumber.NONE), number, ADDRESS_IMPACT);
            if (house.hasNumber()) {
                builder.add(Grams.wholeHouseNumber(house), number, GramIndex.MAX_IMPACT);
            }
            for (int door = house.number();
                    house.hasNumber() && door <= (house.isRange() ? house.last() : house.number());
                    door += 2) {
                builder.add(Grams.houseNumber(house.streetKey(), door), number, GramIndex.MAX_IMPACT);
            }
        }
    }

    /** Returns the division of a level that a text opens with, written with its suffix. */
    private static String leading(AnalysedAddress text, Kind kind) {
        int next = 0;
        for (DivisionSpan division : text.divisions()) {
            if (division.from() == next && division.kind() == kind && division.stemEnd() < division.to()) {
                return text.tokens().slice(division.from(), division.to()).text();
            }
            next = division.from() == next ? division.to() : -1;
        }
        return "";
    }
}
