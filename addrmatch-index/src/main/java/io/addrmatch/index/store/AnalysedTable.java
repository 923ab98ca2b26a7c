package io.addrmatch.index.store;

import com.google.common.geometry.S2CellId;
import com.google.common.geometry.S2LatLng;
import io.addrmatch.Location;
import io.addrmatch.Place;
import io.addrmatch.core.retrieval.GramIndex;
import io.addrmatch.core.retrieval.Rarity;
import io.addrmatch.core.text.Door;
import io.addrmatch.core.text.Grams;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import java.util.stream.DoubleStream;

/**
 * A table with everything worked out that needs no model. Places are numbered along the S2 curve, so that the places
 * of any cell have consecutive numbers.
 */
public final class AnalysedTable {
    /** A name's gram counts for more than an address's. */
    private static final int NAME_IMPACT = 14;

    private static final int ADDRESS_IMPACT = 12;

    private final List<Place> rows;
    private final List<Place> places;
    private final List<PlaceProfile> profiles;
    private final List<String> cities;
    private final List<String> districts;
    private final GramIndex grams;
    private final Divisions divisions;
    private final PlaceColumns columns;

    public AnalysedTable(List<Place> rows) {
        this.rows = rows;
        places = rows.stream()
                .map(place -> Map.entry(cell(place.location()), place))
                .sorted(Map.Entry.comparingByKey())
                .map(Map.Entry::getValue)
                .toList();
        List<ParsedPlace> parsed = places.parallelStream().map(ParsedPlace::of).toList();
        cities = parsed.stream().map(ParsedPlace::city).toList();
        districts = parsed.stream().map(ParsedPlace::district).toList();
        grams = indexGrams(parsed);
        divisions = Divisions.of(parsed);
        profiles = profile(parsed, new Rarity(grams, places.size()));
        columns = new PlaceColumns(
                parsed.stream()
                        .mapToInt(place -> Divisions.key(Divisions.stem(place.district())))
                        .toArray(),
                places.stream()
                        .flatMapToDouble(place -> DoubleStream.of(
                                place.location().lng(), place.location().lat()))
                        .toArray());
    }

    /** Returns the leaf cell of a point. */
    public static S2CellId cell(Location location) {
        return S2CellId.fromLatLng(S2LatLng.fromDegrees(location.lat(), location.lng()));
    }

    /** Returns the places in the order of their numbers. */
    public List<Place> places() {
        return places;
    }

    public PlaceProfile profile(int place) {
        return profiles.get(place);
    }

    /** Returns the text whose vector stands for a place. */
    public String document(int place) {
        Place row = places.get(place);
        return row.name() + ", " + (row.address().contains(row.district()) ? "" : row.district() + ", ")
                + row.address();
    }

    /** Returns a place's district, from its column or else its address, or empty. */
    public String district(int place) {
        return districts.get(place);
    }

    /** Returns a place's city, from its own row or else from the table as a whole, or empty. */
    public String city(int place) {
        return cities.get(place).isEmpty() ? divisions.homeCity() : cities.get(place);
    }

    Divisions divisions() {
        return divisions;
    }

    List<Place> rows() {
        return rows;
    }

    GramIndex grams() {
        return grams;
    }

    PlaceColumns columns() {
        return columns;
    }

    private static GramIndex indexGrams(List<ParsedPlace> parsed) {
        GramIndex.Builder builder = new GramIndex.Builder();
        for (int i = 0; i < parsed.size(); i++) {
            ParsedPlace place = parsed.get(i);
            builder.add(place.name().tokens(), i, NAME_IMPACT);
            builder.add(place.spoken(), i, NAME_IMPACT - 1);
            int number = i;
            Grams.ofClippedWords(place.name().tokens(), gram -> builder.add(gram, number, NAME_IMPACT));
            builder.add(place.branch(), i, ADDRESS_IMPACT - 4);
            builder.add(place.address().tokens(), i, ADDRESS_IMPACT);
            for (Door door : place.doors()) {
                builder.add(Grams.door(door, Door.NONE), i, ADDRESS_IMPACT);
                if (door.hasNumber()) {
                    builder.add(Grams.door(door, door.number()), i, GramIndex.MAX_IMPACT);
                }
            }
        }
        return builder.build();
    }

    private static List<PlaceProfile> profile(List<ParsedPlace> parsed, Rarity rarity) {
        Map<Integer, Long> names =
                parsed.stream().collect(Collectors.groupingBy(AnalysedTable::nameKey, Collectors.counting()));
        return parsed.parallelStream()
                .map(place -> new PlaceProfile(
                        rarity.weigh(place.name().tokens()),
                        rarity.weigh(place.spoken()),
                        rarity.weigh(place.branch()),
                        rarity.weigh(place.address().tokens()),
                        Divisions.key(Divisions.stem(place.city())),
                        place.name().tokens().isEmpty() ? 0 : (int) (names.getOrDefault(nameKey(place), 1L) - 1),
                        place.doors()))
                .toList();
    }

    private static int nameKey(ParsedPlace place) {
        return place.name().tokens().hash();
    }
}
