package io.addrmatch.kg;

import static java.util.Objects.requireNonNull;

import io.addrmatch.Part;
import io.addrmatch.Part.Kind;
import io.addrmatch.core.reading.Address;
import io.addrmatch.core.reading.Landmark;
import io.addrmatch.core.reading.Span;
import io.addrmatch.core.reading.SpanKind;
import io.addrmatch.core.text.WordClass;
import io.addrmatch.kg.resolution.Resolved;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.EnumSet;
import java.util.List;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/**
 * Gives each span of an address its place in the result. There is one road, one estate, one building and so on; any further one
 * goes to the rest.
 */
final class AddressParts {
    private static final int NONE = -1;

    private final String text;
    private final Address address;
    private final Vouched vouched;

    /** The kind of each span in turn. */
    private final @Nullable Kind[] kinds;

    /** Which spans make one part with the span before them. */
    private final BitSet joined = new BitSet();

    AddressParts(Resolved resolved, Vouched vouched) {
        this.text = resolved.text();
        this.address = resolved.address();
        this.vouched = vouched;
        kinds = new Kind[address.spans().size()];
        int road = mainRoad();
        if (road != NONE) {
            placeStreet(road);
            placeCrossRoad(road);
        }
        placeEstate();
        placeTheRest();
    }

    /** Returns what the span at a position is in the result. */
    Kind kindOf(int position) {
        return requireNonNull(kinds[position]);
    }

    /** Returns whether the span at a position is the result's road or cross road. */
    boolean isRoad(int position) {
        return address.kindOf(position) == SpanKind.ROAD
                && (kinds[position] == Kind.ROAD || kinds[position] == Kind.CROSS_ROAD);
    }

    /** Returns whether the span at a position is a place, or a house number such as the 5号院 of a compound's name. */
    boolean isPlace(int position) {
        return kinds[position] == Kind.DIVISION
                || kinds[position] == Kind.COMPOUND
                || kinds[position] == Kind.ROAD
                || (kinds[position] == Kind.ROAD_NUMBER
                        && vouched.kindOf(address.spans().get(position)) == Kind.COMPOUND);
    }

    /** Returns whether a token is in no name of a division or of the graph's compound. */
    boolean isBeyondTheGraph(int token) {
        return vouched.kindOf(token) == null;
    }

    /** Returns whether the road at a position has a lane or a house number. */
    boolean isNumbered(int road) {
        return numberOf(road) != NONE || address.kindOf(road + 1) == SpanKind.LANE;
    }

    /** Cuts the whole input into parts. What lies between two spans is a separator. */
    List<Part> cut() {
        List<Span> spans = address.spans();
        List<Part> parts = new ArrayList<>(spans.size() + 1);
        int covered = 0;
        for (int first = 0, next; first < kinds.length; first = next) {
            next = joined.nextClearBit(first + 1);
            // One character, such as ㈠ or ㎡, can give several tokens, and then belongs to the first one's part.
            int start =
                    Math.max(covered, address.located().start(spans.get(first).from()));
            int end = Math.max(start, address.located().end(spans.get(next - 1).to() - 1));
            add(parts, Kind.SEPARATOR, covered, start);
            add(parts, requireNonNull(kinds[first]), start, end);
            covered = end;
        }
        add(parts, Kind.SEPARATOR, covered, text.length());
        return parts;
    }

    /** Returns the first road that has a number, or else the first that is not just near. */
    private int mainRoad() {
        int first = NONE;
        for (int i = 0; i < kinds.length; i++) {
            if (address.kindOf(i) == SpanKind.ROAD) {
                if (isNumbered(i)) {
                    return i;
                }
                first = first == NONE && !isRelation(i - 1, WordClass.BEFORE_LANDMARK) ? i : first;
            }
        }
        return first;
    }

    /** Returns a road's house number. It comes before an English road, and may follow a word such as 北侧. */
    private int numberOf(int road) {
        if (address.tokens().startsLatinName(address.spans().get(road).from())
                && address.kindOf(road - 1) == SpanKind.ROAD_NUMBER) {
            return road - 1;
        }
        int next = road + 1;
        while (address.kindOf(next) == SpanKind.LANE || address.kindOf(next) == SpanKind.RELATION) {
            next++;
        }
        boolean inAlley = address.kindOf(next) == SpanKind.BUILDING && address.kindOf(road + 2) == SpanKind.LANE;
        return address.kindOf(next) == SpanKind.ROAD_NUMBER || inAlley ? next : NONE;
    }

    /** Lanes belong to the road. One that no house number follows is itself the number, as is Shanghai's 99弄 in 99弄12号. */
    private void placeStreet(int road) {
        kinds[road] = Kind.ROAD;
        int number = numberOf(road);
        for (int lane = road + 1; address.kindOf(lane) == SpanKind.LANE; lane++) {
            Span span = address.spans().get(lane);
            boolean last = address.kindOf(lane + 1) != SpanKind.LANE
                    && address.tokens().isDigits(span.from());
            if (last
                    && (number == NONE
                            || (lane == road + 1
                                    && WordClass.ESTATE_LANE.covers(address.tokens(), span.to() - 1, span.to())))) {
                number = lane;
            } else {
                kinds[lane] = Kind.ROAD;
                joined.set(lane);
            }
        }
        if (number != NONE) {
            kinds[number] = Kind.ROAD_NUMBER;
        }
    }

    /** The other road of 花园路与农业路交叉口, 古墩路余杭塘路口 or 花园路5号农业路口. */
    private void placeCrossRoad(int road) {
        for (int i = 0; i < kinds.length; i++) {
            boolean paired = (i == road + 2 && isRelation(road + 1, WordClass.CONJUNCTION))
                    || (i == road - 2 && isRelation(road - 1, WordClass.CONJUNCTION));
            if (i != road && address.kindOf(i) == SpanKind.ROAD && (paired || isRelation(i + 1, WordClass.JUNCTION))) {
                kinds[i] = Kind.CROSS_ROAD;
                return;
            }
        }
    }

    /** Takes the spans that name the graph's compound or, if none does, the first estate that is not just near. */
    private void placeEstate() {
        int first = NONE;
        boolean found = false;
        for (int i = 0; i < kinds.length; i++) {
            Span span = address.spans().get(i);
            if (kinds[i] == null && vouched.kindOf(span) == Kind.COMPOUND) {
                kinds[i] = Kind.COMPOUND;
                joined.set(i, i > 0 && kinds[i - 1] == Kind.COMPOUND);
                found = true;
            } else if (first == NONE && span.kind() == SpanKind.ESTATE && !isLandmark(i)) {
                first = i;
            }
        }
        if (!found && first != NONE) {
            kinds[first] = Kind.COMPOUND;
        }
    }

    private void placeTheRest() {
        Set<Kind> taken = EnumSet.noneOf(Kind.class);
        for (int i = 0; i < kinds.length; i++) {
            if (kinds[i] == null) {
                Span span = address.spans().get(i);
                Kind kind = switch (span.kind()) {
                    // A house number with no road is the building.
                    case ROAD_NUMBER -> address.kindOf(i - 1) == SpanKind.ROAD ? Kind.REST : once(Kind.BUILDING, taken);
                    case BUILDING -> once(Kind.BUILDING, taken);
                    case UNIT -> once(Kind.UNIT, taken);
                    case FLOOR -> once(Kind.FLOOR, taken);
                    case ROOM -> once(Kind.ROOM, taken);
                    case POSTCODE -> once(Kind.POSTCODE, taken);
                    case PERSON -> Kind.PERSON;
                    case CONTACT -> Kind.CONTACT;
                    case LABEL -> Kind.SEPARATOR;
                    case REMARK -> Kind.REMARK;
                    case DIVISION, LOCALITY, ESTATE, POI, GROUP ->
                        vouched.kindOf(span) == Kind.DIVISION ? Kind.DIVISION : Kind.REST;
                    case ROAD, LANE, RELATION, ELSEWHERE -> Kind.REST;
                };
                kinds[i] = kind;
                joined.set(
                        i,
                        kind == Kind.REST
                                && i > 0
                                && kinds[i - 1] == Kind.REST
                                && !address.tokens().gapBefore(span.from()));
            }
        }
    }

    private static Kind once(Kind kind, Set<Kind> taken) {
        return taken.add(kind) ? kind : Kind.REST;
    }

    private boolean isLandmark(int position) {
        return isRelation(position - 1, WordClass.BEFORE_LANDMARK)
                || (position + 1 < kinds.length
                        && Landmark.isPointedAtBy(address, address.spans().get(position + 1)));
    }

    private boolean isRelation(int position, WordClass wordClass) {
        return address.kindOf(position) == SpanKind.RELATION
                && address.word(address.spans().get(position)).is(wordClass);
    }

    private void add(List<Part> parts, Kind kind, int start, int end) {
        if (end > start) {
            parts.add(new Part(kind, text.substring(start, end), start, end));
        }
    }
}
