package io.addrmatch.core.reading;

import io.addrmatch.core.reading.Units.Gap;
import io.addrmatch.core.text.Sounds;
import io.addrmatch.core.text.Symbols;
import io.addrmatch.core.text.Vocabulary;
import io.addrmatch.core.text.Word;
import io.addrmatch.core.text.WordClass;

/** Proposes the spans that are numbers, with or without a marker: 甲10号院, 3-2-1201 and each of its parts, Flat H, 310012. */
final class NumberProposer {
    private static final int LONGEST_CODE = 7;
    private static final int KINDS = SpanKind.setOf(
            SpanKind.LANE,
            SpanKind.ROAD_NUMBER,
            SpanKind.GROUP,
            SpanKind.BUILDING,
            SpanKind.UNIT,
            SpanKind.FLOOR,
            SpanKind.ROOM,
            SpanKind.POSTCODE,
            SpanKind.CONTACT);
    private static final long MARKERS = WordClass.setOf(
            WordClass.HOUSE_NUMBER,
            WordClass.LANE,
            WordClass.GROUP,
            WordClass.BUILDING,
            WordClass.UNIT,
            WordClass.FLOOR,
            WordClass.ROOM);
    private static final long PREFIXES = WordClass.setOf(WordClass.PREFIX);
    private static final long SUB_NUMBERS = WordClass.setOf(WordClass.SUB_NUMBER);

    /** What a text has had so far says what a bare number is: a room after a building, a house number after a road. */
    private static final long MEMORABLE = WordClass.setOf(
            WordClass.ROAD,
            WordClass.STREET,
            WordClass.HOUSE_NUMBER,
            WordClass.LANE,
            WordClass.BUILDING,
            WordClass.UNIT,
            WordClass.FLOOR,
            WordClass.COMPOUND,
            WordClass.VILLAGE);

    /** Stand for the marker of a number that has none, and for a character that only sounds like one. */
    private static final int BARE = 0;

    private static final int TYPO = 1;

    /** Stands for the shape of a code such as the 东 of 东楼, which gives its marker another meaning. */
    private static final int SIDE = 2;

    private static final long MISTYPED = WordClass.setOf(WordClass.HOUSE_NUMBER, WordClass.LANE);

    private final Units units;
    private final Matches matches;
    private final Proposals proposals;

    /** The classes of the last memorable word, and of the last marker that followed a number. */
    private int lastWord;

    private int lastMarker;

    NumberProposer(Units units, Matches matches, Proposals proposals) {
        this.units = units;
        this.matches = matches;
        this.proposals = proposals;
    }

    /** Gives a feature to any number whose marker is at a position, since a name before 5号 is a road's and before 5栋 an estate's. */
    static void describeMarkedNumber(Units units, Matches matches, int marker, Lattice.Sink sink) {
        int end = units.isAtom(marker - 1) ? matches.endOfLongest(marker, MARKERS) : marker;
        if (end > marker) {
            int start = marker - 1;
            while (start > marker - LONGEST_CODE && units.isAtom(start - 1) && units.gapBefore(start) == Gap.NONE) {
                start--;
            }
            sink.accept(Template.MARKED_NUMBER.of(units.hash(marker, end), Units.key(units.type(start))), start, end);
        }
    }

    void propose() {
        for (int unit = 0; unit < units.size; unit++) {
            if (proposals.wants(unit, unit)) {
                proposeAt(unit);
            }
            remember(unit);
        }
    }

    private void remember(int unit) {
        Word word = matches.single(unit);
        if (word.isAny(MEMORABLE)) {
            lastWord = word.mainClass() + 1;
        }
        if (units.isAtom(unit - 1) && matches.endOfLongest(unit, MARKERS) > unit) {
            lastMarker = units.identity(unit);
        }
    }

    private void proposeAt(int start) {
        int afterPrefix = matches.endOfLongest(start, PREFIXES);
        if (matches.single(start).is(WordClass.NUMBERED)) {
            proposeCodes(start, start + 1, units.hash(start, start + 1));
        } else if (afterPrefix > start) {
            proposeMarked(start, afterPrefix, units.hash(start, afterPrefix), 0);
            proposeCodes(start, afterPrefix, units.hash(start, afterPrefix));
        } else if (matches.single(start).is(WordClass.SIDE)) {
            proposeMarked(start, start + 1, SIDE, SIDE);
        } else if (units.isAtom(start)
                && !(units.isAtom(start - 1) && units.gapBefore(start) == Gap.NONE && !splits(start))) {
            proposeCodes(start, start, 0);
        }
    }

    /** Proposes each run of numbers and letters from {@code first}, with the lead that it has before that. */
    private void proposeCodes(int start, int first, int lead) {
        int shape = lead;
        int outline = lead;
        int end = first;
        while (end < first + LONGEST_CODE) {
            int link = end > first && matches.single(end).isAny(SUB_NUMBERS) ? 1 : 0;
            if (!units.isAtom(end + link) || (end > start && !joins(end))) {
                break;
            }
            int gap = end == first ? 0 : link > 0 ? -1 : Units.key(units.gapBefore(end));
            end += link + 1;
            shape = Symbols.mix(Symbols.mix(shape, gap), units.shape(end - 1));
            outline = Symbols.mix(Symbols.mix(outline, gap), Units.key(units.type(end - 1)));
            boolean marked = proposeMarked(start, end, shape, outline);
            if (!marked
                    || units.gapBefore(end) != Gap.NONE
                    || matches.single(end).is(WordClass.UNIT)) {
                add(start, end, BARE, shape, outline);
            }
        }
    }

    /** Proposes a code with each marker that follows it, and says whether there is one. */
    private boolean proposeMarked(int start, int codeEnd, int shape, int outline) {
        boolean marked = false;
        boolean ordinal = units.type(codeEnd - 1) == Units.Type.NUMERAL;
        for (int i = matches.first(codeEnd); i < matches.first(codeEnd + 1); i++) {
            Matches.Match marker = matches.all().get(i);
            if (marker.word().isAny(MARKERS) || (ordinal && marker.word().is(WordClass.NUMBERED))) {
                marked = true;
                int key = Symbols.mix(
                        units.hash(marker.from(), marker.to()),
                        units.identity(marker.from()) + (outline == SIDE ? 1 : 0));
                add(start, marker.to(), key, shape, outline);
                proposeWithSubNumber(start, marker.to(), key);
            }
        }
        if (!marked && units.isNumber(codeEnd - 1) && soundsLikeAMarker(codeEnd)) {
            int key = Symbols.mix(TYPO, Sounds.of(units.tokens.symbol(units.start(codeEnd))));
            add(start, codeEnd + 1, key, shape, outline);
            proposeWithSubNumber(start, codeEnd + 1, key);
        }
        return marked;
    }

    /** Goes on behind a marker, as 32号增1号, 5楼之1, 18号-2 and 15号甲 do. */
    private void proposeWithSubNumber(int start, int markerEnd, int marker) {
        boolean linked = matches.single(markerEnd).isAny(SUB_NUMBERS)
                || (units.type(markerEnd) == Units.Type.IDEOGRAPH
                        && units.isNumber(markerEnd + 1)
                        && matches.single(markerEnd).isAny(PREFIXES));
        boolean listed = units.gapBefore(markerEnd) == Gap.DASH || units.gapBefore(markerEnd) == Gap.LIST;
        int number = markerEnd + (linked ? 1 : 0);
        if ((linked || listed) && units.isNumber(number)) {
            int link = linked ? units.identity(markerEnd) : Units.key(units.gapBefore(markerEnd));
            int end = matches.endOfLongest(number + 1, MARKERS);
            add(
                    start,
                    end,
                    Symbols.mix(Symbols.mix(marker, link), units.hash(number + 1, end)),
                    units.shape(number),
                    0);
        }
        if (matches.single(markerEnd).isAny(PREFIXES) && units.gapBefore(markerEnd) == Gap.NONE) {
            add(start, markerEnd + 1, Symbols.mix(marker, units.identity(markerEnd)), 0, 0);
        }
    }

    private void add(int from, int to, int marker, int shape, int outline) {
        if (!proposals.wants(from, to)) {
            return;
        }
        int gaps = Units.key(units.gapBefore(from)) * Short.SIZE + Units.key(units.gapBefore(to));
        int kind = marker == BARE ? shape : marker;
        proposals.add(new Proposal(
                from,
                to,
                KINDS,
                Template.NUMBER_MARKER.of(marker == BARE ? outline : marker),
                Template.NUMBER_SHAPE.of(marker + shape),
                Template.NUMBER_GAPS.of(kind + gaps),
                Template.NUMBER_BEFORE.of(marker + (from == 0 ? 0 : units.identity(from - 1))),
                Template.NUMBER_AFTER.of(marker + following(to)),
                Template.NUMBER_AFTER_WORD.of(kind + lastWord),
                Template.NUMBER_AFTER_MARKER.of(marker + lastMarker)));
    }

    /** Returns what follows a span: how many numbers, and the marker or the type of what comes after those. */
    private int following(int end) {
        int next = end;
        while (units.isAtom(next) && next < end + 3) {
            next++;
        }
        boolean marked = next > end && matches.endOfLongest(next, MARKERS) > next;
        return Symbols.mix(next - end, marked ? units.identity(next) : Units.key(units.type(next)));
    }

    /** Returns whether a new number may start straight after another: the B of 8号B座, the 2 of 一2单元. */
    private boolean splits(int unit) {
        return units.type(unit - 1) != Units.Type.CODE
                || matches.single(unit - 1).isAny(MARKERS);
    }

    private boolean joins(int unit) {
        return switch (units.gapBefore(unit)) {
            case NONE, DASH, LIST, SLASH, DOT -> true;
            case SPACE -> units.tokens.isLetter(units.start(unit - 1)) || units.type(unit + 1) == Units.Type.CODE;
            default -> false;
        };
    }

    private boolean soundsLikeAMarker(int unit) {
        return units.type(unit) == Units.Type.IDEOGRAPH
                && Vocabulary.soundsLike(units.tokens.symbol(units.start(unit))).isAny(MISTYPED);
    }
}
