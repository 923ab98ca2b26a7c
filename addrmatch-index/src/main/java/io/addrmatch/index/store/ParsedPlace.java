package io.addrmatch.index.store;

import io.addrmatch.Place;
import io.addrmatch.core.retrieval.GramIndex;
import io.addrmatch.core.retrieval.Rarity;
import io.addrmatch.core.text.Abbreviations;
import io.addrmatch.core.text.AddressText;
import io.addrmatch.core.text.DivisionSpan;
import io.addrmatch.core.text.DivisionSpan.Kind;
import io.addrmatch.core.text.Door;
import io.addrmatch.core.text.DoorSpan;
import io.addrmatch.core.text.Grams;
import io.addrmatch.core.text.Tokenizer;
import io.addrmatch.core.text.Tokens;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/**
 * A row's texts, normalised and split.
 *
 * @param name the name up to any bracket
 * @param spoken the name as it is abbreviated, or no tokens
 * @param branch the rest of the name, which tells a chain's branches apart
 * @param city the city that the address or the district column gives, or empty
 * @param district the district that the column or else the address gives, or empty
 */
record ParsedPlace(AddressText name, Tokens spoken, Tokens branch, AddressText address, String city, String district) {
    private static final Pattern BRACKET = Pattern.compile("(?<=\\S)\\s*[(（\\[【]");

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
        Matcher bracket = BRACKET.matcher(place.name());
        int cut = bracket.find() ? bracket.start() : place.name().length();
        AddressText name = AddressText.of(place.name().substring(0, cut));
        AddressText address = AddressText.of(place.address());
        AddressText column = AddressText.of(place.district());
        String district = column.tokens().isEmpty()
                ? leading(address, Kind.DISTRICT)
                : leading(column, Kind.DISTRICT).isEmpty() ? column.tokens().text() : leading(column, Kind.DISTRICT);
        String city = leading(address, Kind.CITY);
        return new ParsedPlace(
                name,
                Abbreviations.spoken(name.tokens()),
                Tokenizer.tokenize(place.name().substring(cut)),
                address,
                city.isEmpty() && column.divisions().size() > 1 ? leading(column, Kind.CITY) : city,
                district);
    }

    /** Returns what its namesakes have in common. */
    int nameKey() {
        return name.tokens().hash();
    }

    /** Takes how many places have its name, itself included. */
    PlaceProfile profile(Rarity rarity, int withItsName) {
        return new PlaceProfile(
                rarity.weigh(name.tokens()),
                rarity.weigh(spoken),
                rarity.weigh(branch),
                rarity.weigh(address.tokens()),
                Divisions.key(Divisions.stem(city)),
                name.tokens().isEmpty() ? 0 : withItsName - 1,
                doors());
    }

    private void addGrams(GramIndex.Builder builder, int number) {
        builder.add(name.tokens(), number, NAME_IMPACT);
        builder.add(spoken, number, NAME_IMPACT - 1);
        Grams.ofClippedWords(name.tokens(), gram -> builder.add(gram, number, NAME_IMPACT));
        builder.add(branch, number, ADDRESS_IMPACT - 4);
        builder.add(address.tokens(), number, ADDRESS_IMPACT);
        for (Door door : doors()) {
            builder.add(Grams.door(door, Door.NONE), number, ADDRESS_IMPACT);
            if (door.hasNumber()) {
                builder.add(Grams.door(door, door.number()), number, GramIndex.MAX_IMPACT);
            }
        }
    }

    /** Says little about one place, since a city has offices everywhere, but much about a table. */
    String cityInName() {
        return leading(name, Kind.CITY);
    }

    /** Returns the address's doors, and those of a name such as 育苗路8号院. A number in an English name is no door. */
    List<Door> doors() {
        Stream<Door> inName = name.doors().stream()
                .map(DoorSpan::door)
                .filter(door -> door.hasNumber() && !door.street().isLetter(0));
        return Stream.concat(address.doors().stream().map(DoorSpan::door), inName)
                .toList();
    }

    private static String leading(AddressText text, Kind kind) {
        int next = 0;
        for (DivisionSpan division : text.divisions()) {
            if (division.from() == next && division.kind() == kind) {
                return text.tokens().slice(division.from(), division.to()).text();
            }
            next = division.from() == next ? division.to() : -1;
        }
        return "";
    }
}
