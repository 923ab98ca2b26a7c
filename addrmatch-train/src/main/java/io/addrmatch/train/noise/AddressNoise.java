package io.addrmatch.train.noise;

import io.addrmatch.core.reading.Address;
import io.addrmatch.core.reading.AnalysedAddress;
import io.addrmatch.core.reading.HouseNumber;
import io.addrmatch.core.reading.HouseNumberSpan;
import io.addrmatch.core.reading.Span;
import io.addrmatch.core.reading.SpanKind;
import io.addrmatch.core.text.NumberWords;
import io.addrmatch.core.text.Role;
import io.addrmatch.core.text.Tokens;
import io.addrmatch.core.text.WordClass;
import java.util.List;
import java.util.Optional;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** Gives a place's address as someone might type it. */
final class AddressNoise {
    private static final String NUMBER = String.valueOf(NumberWords.NUMBER);

    private static final int SHORTEST_ROAD = 3;

    private final Address address;
    private final List<Span> spans;
    private final Tokens tokens;

    /** Where the address starts once its divisions are left out. */
    private final int start;

    /** The first street with a number, or else the first of all. */
    private final @Nullable HouseNumberSpan houseNumber;

    AddressNoise(String typed) {
        AnalysedAddress text = AnalysedAddress.of(typed);
        address = text.address();
        tokens = text.tokens();
        spans = text.address().spans();
        int first = 0;
        while (first < tokens.size() - 1 && tokens.role(first) == Role.DIVISION) {
            first++;
        }
        houseNumber = text.houseNumbers().stream()
                .filter(span -> span.houseNumber().hasNumber())
                .findFirst()
                .orElse(
                        text.houseNumbers().isEmpty()
                                ? null
                                : text.houseNumbers().get(0));
        start = houseNumber == null ? first : Math.min(first, houseNumber.from());
    }

    boolean isEnglish() {
        return tokens.isLetter(0)
                || tokens.isLetter(1)
                || (houseNumber != null && houseNumber.houseNumber().street().startsLatinName(0));
    }

    boolean hasNumber() {
        return houseNumber != null && houseNumber.houseNumber().hasNumber();
    }

    boolean isRange() {
        return houseNumber != null && houseNumber.houseNumber().isRange();
    }

    boolean hasStreet() {
        return houseNumber != null;
    }

    /** Gives the building and all below it, perhaps with other markers, or nothing if the address does not end with those. */
    String interior(RandomSource random) {
        int first = spans.size();
        while (first > 0 && tokens.role(spans.get(first - 1).from()) == Role.INTERIOR) {
            first--;
        }
        List<Span> inside = spans.subList(first, spans.size());
        if (inside.size() > 1 && random.chance(0.25)) {
            return inside.stream().map(span -> address.value(span).text()).collect(Collectors.joining("-"));
        }
        return Phrases.join(inside.stream()
                .map(span -> withOtherMarker(span.kind(), span.from(), span.to(), random))
                .toArray(String[]::new));
    }

    boolean hasRoom() {
        return IntStream.range(0, tokens.size()).anyMatch(i -> tokens.role(i) == Role.INTERIOR);
    }

    String whole() {
        return Phrases.part(tokens, start, tokens.size());
    }

    /** Gives the whole address as another source has it: with or without its township and its village, and with other markers. */
    String reworded(RandomSource random) {
        if (isEnglish()) {
            return withBearing(random);
        }
        String text = "";
        for (int i = 0; i < spans.size(); i++) {
            Span span = spans.get(i);
            int to = i + 1 < spans.size() ? spans.get(i + 1).from() : tokens.size();
            boolean followed = spans.stream()
                    .skip(i + 1L)
                    .anyMatch(later -> later.kind().isPlaceName() || later.kind() == SpanKind.POI);
            double dropped = switch (span.kind()) {
                case DIVISION -> 0.35;
                case LOCALITY, GROUP -> 0.3;
                case ROAD -> i + 1 < spans.size() && spans.get(i + 1).kind().isPlaceName() ? 0.15 : 0;
                default -> 0;
            };
            if (span.from() >= start && !(followed && random.chance(dropped))) {
                text = Phrases.join(text, withOtherMarker(span.kind(), span.from(), to, random));
            }
        }
        return text.isEmpty() ? whole() : text;
    }

    /** Returns the township that the address gives, or empty. */
    String township() {
        return spans.stream()
                .filter(span -> span.kind() == SpanKind.DIVISION && span.from() >= start && span.length() > 2)
                .map(span -> Phrases.part(tokens, span.from(), span.to()))
                .findFirst()
                .orElse("");
    }

    /** Ends at the house number in Chinese, and at the street in English. */
    String upToNumber(RandomSource random) {
        if (houseNumber == null) {
            return firstPart();
        }
        return Phrases.part(tokens, isEnglish() || random.chance(0.3) ? houseNumber.from() : start, houseNumber.to());
    }

    String street(RandomSource random) {
        return houseNumber == null
                ? firstPart()
                : Phrases.part(
                        tokens,
                        isEnglish() || random.chance(0.3) ? houseNumber.streetFrom() : start,
                        houseNumber.streetTo());
    }

    /** Gives an English address with another town and postcode, if it has any. */
    Optional<String> inAnotherTown(RandomSource random) {
        return (houseNumber == null ? firstPartEnd() : houseNumber.to()) == tokens.size()
                ? Optional.empty()
                : Optional.of(upToNumber(random) + ", "
                        + (random.chance(0.5)
                                ? Words.pick("ENGLISH_TOWN", random)
                                : Typos.randomLetters(random.between(5, 9), random))
                        + (random.chance(0.6) ? " " + random.between(1000, 99_999) : ""));
    }

    /** Gives the house number with no street. */
    String number() {
        return houseNumber == null
                ? ""
                : String.valueOf(houseNumber.houseNumber().number());
    }

    /** Gives the building or the like that follows the house number, or else what comes before the first comma. */
    String building() {
        return houseNumber == null || isEnglish() ? firstPart() : Phrases.part(tokens, houseNumber.to(), tokens.size());
    }

    String cutShort(RandomSource random) {
        int least = houseNumber == null ? tokens.size() / 2 : houseNumber.to();
        return least >= tokens.size()
                ? whole()
                : Phrases.part(tokens, start, tokens.wordEnd(random.between(least, tokens.size() - 1)));
    }

    /** Gives the house number without its sub-number, or one number of its range. */
    String mainNumber(RandomSource random) {
        HouseNumber house = houseNumber == null ? null : houseNumber.houseNumber();
        return shifted(
                house != null && house.isRange() ? 2 * random.below(1 + (house.last() - house.number()) / 2) : 0,
                random);
    }

    /** Gives a number some houses along, which may or may not be in the table. */
    String otherNumber(RandomSource random) {
        return shifted(random.between(1, random.chance(0.7) ? 8 : 80) * (random.chance(0.5) ? 1 : -1), random);
    }

    /** Gives the house number on a road with another bearing, as sources mix up 清江东路 and 清江中路. */
    String onSiblingRoad(RandomSource random) {
        if (houseNumber == null || houseNumber.streetTo() - houseNumber.streetFrom() < SHORTEST_ROAD) {
            return upToNumber(random);
        }
        int suffix = houseNumber.streetTo() - 1;
        int stemEnd = WordClass.ROAD_MODIFIER.isAt(tokens, suffix - 1) ? suffix - 1 : suffix;
        return Phrases.part(tokens, houseNumber.streetFrom(), stemEnd)
                + Words.pick("BEARING", random)
                + Phrases.part(tokens, suffix, houseNumber.to());
    }

    /** Gives a sub-number so high that the table will hardly have it, for tables with too few to learn from. */
    String unlikelySubNumber(RandomSource random) {
        return hasNumber() && !isEnglish()
                ? mainNumber(random) + NumberWords.SUB_NUMBER + random.between(40, 99) + NUMBER
                : street(random);
    }

    /** Gives this number or, as often, one on its street that the table may well lack. */
    String anyNumber(RandomSource random) {
        return random.chance(0.5) ? upToNumber(random) : otherNumber(random);
    }

    /** Adds what lies below the address: a building or a room, or a room if it has a building of its own. */
    String withRoom(String text, RandomSource random) {
        SpanKind last =
                spans.isEmpty() ? SpanKind.ROOM : spans.get(spans.size() - 1).kind();
        if (text.isEmpty()) {
            return text;
        }
        if (hasRoom() && isEnglish()) {
            boolean hasFloor = spans.stream().anyMatch(span -> span.kind() == SpanKind.FLOOR);
            return hasFloor || random.chance(0.5)
                    ? text
                    : text.replaceFirst("^\\S+ \\S+", "$0 " + Words.room("ENGLISH_FLOOR", random));
        }
        if (hasRoom()) {
            boolean hasBelow = last == SpanKind.BUILDING || last == SpanKind.UNIT;
            return hasBelow
                    ? Phrases.join(text, Words.room(last == SpanKind.UNIT ? "IN_UNIT" : "IN_BUILDING", random))
                    : text;
        }
        String room = Words.room(isEnglish() ? "ENGLISH_ROOM" : random.chance(0.5) ? "BARE_ROOM" : "ROOM", random);
        if (hasNumber()
                && houseNumber != null
                && houseNumber.houseNumber().sub() == HouseNumber.NONE
                && text.endsWith(NUMBER)
                && random.chance(0.1)) {
            return text.substring(0, text.length() - 1) + "-" + random.between(1, 9) + "-" + random.between(101, 909);
        }
        return isEnglish() ? room + text : Phrases.join(text, room);
    }

    String withLandmark(String text, String landmark, RandomSource random) {
        return text + (isEnglish() ? ", near " + landmark + "," : Words.pick("LANDMARK", random, landmark));
    }

    private String withOtherMarker(SpanKind kind, int from, int to, RandomSource random) {
        int marker = to;
        while (marker > from + 1 && tokens.isIdeograph(marker - 1)) {
            marker--;
        }
        if (kind == SpanKind.BUILDING && marker < to && !tokens.isIdeograph(marker - 1) && random.chance(0.4)) {
            return Phrases.part(tokens, from, marker) + Words.pick("BUILDING_MARKER", random);
        }
        if (kind == SpanKind.ROOM && marker < to && !tokens.isIdeograph(marker - 1) && random.chance(0.5)) {
            return Phrases.part(tokens, from, marker);
        }
        int suffix = kind == SpanKind.DIVISION ? WordClass.TOWNSHIP.lengthBefore(tokens, to) : 0;
        return suffix > 0 && random.chance(0.15)
                ? Phrases.part(tokens, from, to - suffix) + Words.pick("TOWNSHIP_SUFFIX", random)
                : Phrases.part(tokens, from, to);
    }

    /** English sources differ in a street's N or West. */
    private String withBearing(RandomSource random) {
        String text = whole();
        if (houseNumber != null && random.chance(0.2)) {
            int at = random.chance(0.5) ? houseNumber.streetFrom() : houseNumber.streetTo();
            text = Phrases.join(
                    Phrases.part(tokens, start, at),
                    Words.pick("ENGLISH_BEARING", random),
                    Phrases.part(tokens, at, tokens.size()));
        }
        return text;
    }

    private String shifted(int houses, RandomSource random) {
        if (houseNumber == null || !houseNumber.houseNumber().hasNumber()) {
            return whole();
        }
        int number = Math.max(1, houseNumber.houseNumber().number() + houses);
        return isEnglish() ? number + " " + street(random) : street(random) + number + NUMBER;
    }

    private String firstPart() {
        return Phrases.part(tokens, start, firstPartEnd());
    }

    private int firstPartEnd() {
        int end = Math.min(start + 1, tokens.size());
        while (!tokens.punctuationBefore(end)) {
            end++;
        }
        return end;
    }
}
