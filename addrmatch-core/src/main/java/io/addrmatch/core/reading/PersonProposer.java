package io.addrmatch.core.reading;

import io.addrmatch.core.text.Symbols;
import io.addrmatch.core.text.WordClass;
import java.util.List;

/** Proposes each surname with a given name after it, so that the weights can judge such a span as a whole. */
final class PersonProposer {
    private static final long COMPOUND_SURNAMES = WordClass.setOf(WordClass.COMPOUND_SURNAME);
    private static final long GIVEN_NAMES = WordClass.setOf(WordClass.GIVEN_NAME);
    private static final long LABELS = WordClass.setOf(WordClass.LABEL);

    /** What stands beside a span. */
    private enum Side {
        TEXT,
        GAP,
        NUMBER,
        DIVISION,
        ESTATE
    }

    /** The same, whatever gap lies between. */
    private enum Neighbour {
        NOTHING,
        TEXT,
        CONTACT,
        DIVISION,
        LABEL;

        static Neighbour of(Units.Type type) {
            return type == Units.Type.EDGE ? NOTHING : type == Units.Type.CONTACT ? CONTACT : TEXT;
        }
    }

    private final Units units;
    private final Matches matches;
    private final Endings endings;
    private final List<KnownName> known;
    private final Proposals proposals;

    PersonProposer(Units units, Matches matches, Endings endings, List<KnownName> known, Proposals proposals) {
        this.units = units;
        this.matches = matches;
        this.endings = endings;
        this.known = known;
        this.proposals = proposals;
    }

    /** Gives a feature on a name of the usual shape that starts at a unit, so that the boundary after it is not passed over. */
    static void describeUsualName(Units units, Matches matches, int unit, Lattice.Sink sink) {
        if (matches.single(unit).is(WordClass.COMMON_SURNAME)
                && matches.single(unit + 1).is(WordClass.GIVEN_CHARACTER)) {
            int end = Math.max(unit + 2, matches.endOfLongest(unit + 1, GIVEN_NAMES));
            sink.accept(Template.USUAL_NAME.of(units.identity(unit), end - unit), unit, end);
            sink.accept(Template.USUAL_NAME.of(end - unit), unit, end);
        }
    }

    void propose() {
        for (int start = 0; start < units.size; start++) {
            if (proposals.wants(start, start)) {
                int compound = matches.endOfLongest(start, COMPOUND_SURNAMES);
                if (compound > start) {
                    proposeGivenNames(start, compound, WordClass.COMPOUND_SURNAME);
                } else if (matches.single(start).isAny(PersonNames.SURNAMES)) {
                    boolean common = matches.single(start).is(WordClass.COMMON_SURNAME);
                    proposeGivenNames(start, start + 1, common ? WordClass.COMMON_SURNAME : WordClass.SURNAME);
                }
            }
        }
    }

    private void proposeGivenNames(int start, int given, WordClass surname) {
        int shape = Units.key(surname);
        for (int end = given + 1; end <= given + PersonNames.LONGEST_GIVEN_NAME && continuesName(end - 1); end++) {
            shape = Symbols.mix(shape, matches.single(end - 1).is(WordClass.GIVEN_CHARACTER) ? 1 : 0);
            shape = end > given + 1 && matches.endOfLongest(given, GIVEN_NAMES) == end ? Symbols.mix(shape, 2) : shape;
            if (proposals.wants(start, end)) {
                int sides = Units.key(sideBefore(start)) * Byte.SIZE + Units.key(sideAfter(end));
                proposals.add(new Proposal(
                        start,
                        end,
                        1 << SpanKind.PERSON.index(),
                        Template.PERSON_SHAPE.of(shape),
                        Template.PERSON_CONTEXT.of(sides, end - given),
                        Template.PERSON_BEFORE_NAME.of(shape, nameAfter(end)),
                        Template.PERSON_SURNAME.of(continuesName(end) ? units.identity(start) : 0),
                        Template.PERSON_LAST.of(continuesName(end) ? units.identity(end - 1) : 0, end - given),
                        Template.PERSON_AS_WORD.of(listedLength(start), end - start),
                        Template.PERSON_AS_KNOWN.of(knownAs(start, end))));
            }
        }
    }

    /** 王涛 is likelier a person before 天坛北里, which is a name by itself, than before 北里. */
    private int nameAfter(int boundary) {
        boolean opensWord = matches.endOfLongest(boundary, Lattice.NAMES) > boundary + 1;
        return continuesName(boundary) ? Symbols.mix(endings.stemAfter(boundary), opensWord ? 1 : 2) : 0;
    }

    /** 黄村 opens 黄村中里 as a listed name, and 黄明 is none. */
    private int listedLength(int start) {
        return matches.endOfLongest(start, Lattice.NAMES) - start;
    }

    /**
     * Returns a key for the caller's name of exactly a span and for its neighbours, or 0 if there is none. The county 罗平 is likelier a
     * person beside a phone or before another division than after its city or before a road.
     */
    private int knownAs(int start, int end) {
        for (KnownName name : known) {
            if (name.from() == units.start(start) && name.to() == units.start(end)) {
                int sides = Units.key(neighbourBefore(start)) * Byte.SIZE + Units.key(neighbourAfter(end));
                return Symbols.mix(Units.key(name.source()) + 1, sides);
            }
        }
        return 0;
    }

    private Neighbour neighbourBefore(int boundary) {
        for (KnownName name : known) {
            if (name.source() == KnownName.Source.DIVISION && name.to() == units.start(boundary)) {
                return Neighbour.DIVISION;
            }
        }
        return Neighbour.of(units.type(boundary - 1));
    }

    private Neighbour neighbourAfter(int boundary) {
        for (KnownName name : known) {
            if (name.source() == KnownName.Source.DIVISION && name.from() == units.start(boundary)) {
                return Neighbour.DIVISION;
            }
        }
        return matches.endOfLongest(boundary, LABELS) > boundary ? Neighbour.LABEL : Neighbour.of(units.type(boundary));
    }

    private boolean continuesName(int unit) {
        return units.type(unit) == Units.Type.IDEOGRAPH && units.gapBefore(unit) == Units.Gap.NONE;
    }

    private Side sideBefore(int boundary) {
        for (KnownName name : known) {
            if (name.to() == units.start(boundary) && units.gapBefore(boundary) == Units.Gap.NONE) {
                return sideOf(name);
            }
        }
        return side(boundary, units.type(boundary - 1));
    }

    private Side sideAfter(int boundary) {
        for (KnownName name : known) {
            if (name.from() == units.start(boundary) && units.gapBefore(boundary) == Units.Gap.NONE) {
                return sideOf(name);
            }
        }
        return side(boundary, units.type(boundary));
    }

    private static Side sideOf(KnownName name) {
        return name.isExactEstate()
                ? Side.ESTATE
                : name.source().compareTo(KnownName.Source.ESTATE) < 0 ? Side.DIVISION : Side.TEXT;
    }

    private Side side(int boundary, Units.Type neighbour) {
        if (units.gapBefore(boundary) != Units.Gap.NONE
                || neighbour == Units.Type.EDGE
                || neighbour == Units.Type.CONTACT) {
            return boundary == 0 && units.start(0) > 0 && units.gapBefore(0) == Units.Gap.NONE
                    ? Side.DIVISION
                    : Side.GAP;
        }
        return neighbour == Units.Type.DIGITS ? Side.NUMBER : Side.TEXT;
    }
}
