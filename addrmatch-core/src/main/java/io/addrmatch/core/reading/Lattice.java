package io.addrmatch.core.reading;

import io.addrmatch.core.text.LocatedTokens;
import io.addrmatch.core.text.Sounds;
import io.addrmatch.core.text.WordClass;
import java.util.List;

/**
 * A text's units and words, with the features that lie on them. Any stretch may be a name of an open kind, and is judged by the
 * features around and inside it, and by its length. Lists and shapes add {@link Proposal}s. Positions are {@linkplain Units
 * units}, and a boundary has the number of the unit after it.
 */
final class Lattice {
    private static final int OPEN_KINDS = (1 << SpanKind.OPEN) - 1;
    private static final int LONGEST_ENDING = 5;
    private static final int LONGEST_WORD = 5;
    static final long NAMES = WordClass.setOf(
            WordClass.DIVISION_NAME,
            WordClass.PROVINCE_NAME,
            WordClass.CITY_NAME,
            WordClass.ROAD_NAME,
            WordClass.MINORITY_NAME,
            WordClass.PLACE_NAME,
            WordClass.VILLAGE_NAME,
            WordClass.NOUN);

    private static final long ASIDES = WordClass.setOf(WordClass.REMARK_WORD, WordClass.LABEL);

    /** Receives features. One that lies on no unit, such as a gap's, weighs on its one boundary. */
    @FunctionalInterface
    interface Sink {
        void accept(int feature, int from, int to);
    }

    final Units units;
    final Endings endings;

    /** Whether divisions come before the first unit. */
    final boolean followsDivision;

    private final Matches matches;
    private final List<KnownName> known;

    /** Takes the tokens from a position on, before which there are only divisions. */
    Lattice(LocatedTokens text, int first, List<KnownName> known) {
        this(text, first, known, List.of());
    }

    /** Takes the same, as if the vocabulary lacked the words that are exactly some spans. */
    Lattice(LocatedTokens text, int first, List<KnownName> known, List<Span> unlisted) {
        this.known = known;
        units = new Units(text, first);
        followsDivision = first > 0;
        matches = new Matches(units, unlisted);
        endings = new Endings(units, matches);
    }

    /**
     * Returns whether no name goes on across a boundary. That is so where an estate's exact name starts after a gap, or ends before a
     * remark or a person.
     */
    boolean isWall(int boundary) {
        int token = units.start(boundary);
        boolean starts = false;
        boolean ends = false;
        for (KnownName name : known) {
            if (name.isExactEstate()) {
                if (name.from() < token && token < name.to()) {
                    return false;
                }
                starts |= name.from() == token;
                ends |= name.to() == token && boundary < units.size;
            }
        }
        boolean gap = units.gapBefore(boundary) != Units.Gap.NONE;
        return (starts && gap)
                || (ends
                        && (matches.endOfLongest(boundary, ASIDES) > boundary
                                || (gap && matches.single(boundary).isAny(PersonNames.SURNAMES))));
    }

    void forEachFeature(Sink sink) {
        sink.accept(Template.GAP.of(followsDivision ? units.tokens.symbol(units.start(0) - 1) : 0), 0, 0);
        for (int unit = 0; unit < units.size; unit++) {
            sink.accept(Template.UNIT.of(units.identity(unit)), unit, unit + 1);
            sink.accept(Template.UNIT_CLASS.of(classOf(unit)), unit, unit + 1);
            addGap(unit, sink);
            NumberProposer.describeMarkedNumber(units, matches, unit, sink);
            PersonProposer.describeUsualName(units, matches, unit, sink);
        }
        addGap(units.size, sink);
        for (Matches.Match match : matches.all()) {
            if (match.length() > 1 || units.tokens.isLetter(units.start(match.from()))) {
                sink.accept(Template.WORD_CLASS.of(keyOf(match)), match.from(), match.to());
                if (match.word().isStructural()) {
                    sink.accept(Template.WORD.of(units.hash(match.from(), match.to())), match.from(), match.to());
                }
            }
        }
        forEachKnown((key, from, to) -> sink.accept(Template.WORD_CLASS.of(key), from, to));
    }

    /** Returns the proposals that start and end at possible boundaries. */
    Proposals propose(boolean[] possible) {
        Proposals proposals = new Proposals(possible);
        new NumberProposer(units, matches, proposals).propose();
        new PhraseProposer(units, matches, proposals).propose();
        new PersonProposer(units, matches, endings, known, proposals).propose();
        for (Matches.Match match : matches.all()) {
            if (match.word().isAny(NAMES) && !match.word().isStructural()) {
                proposeName(keyOf(match), match.from(), match.to(), proposals);
            }
        }
        forEachKnown((key, from, to) -> proposeName(key, from, to, proposals));
        return proposals;
    }

    private void forEachKnown(Sink sink) {
        for (KnownName name : known) {
            if (name.from() >= units.start(0) && name.from() < name.to()) {
                int from = units.from(name.from());
                int to = units.from(name.to());
                sink.accept(keyOf(Long.SIZE + Units.key(name.source()), to - from), from, to);
            }
        }
    }

    /** Proposes a word by itself, and with each ending that follows it: 乌鲁木齐 and 乌鲁木齐中路. */
    private void proposeName(int key, int from, int to, Proposals proposals) {
        if (from < to && proposals.wants(from, to)) {
            proposals.add(new Proposal(from, to, OPEN_KINDS, Template.WHOLE_WORD.of(key)));
        }
        for (int end = to + 1; proposals.wants(from, from) && end <= Math.min(units.size, to + LONGEST_ENDING); end++) {
            if (proposals.wants(from, end) && endings.isEnding(to, end)) {
                proposals.add(new Proposal(from, end, OPEN_KINDS, Template.STEM.of(key, endings.classBefore(end))));
            }
        }
    }

    private void addGap(int boundary, Sink sink) {
        Units.Type before = units.type(boundary - 1);
        Units.Type after = units.type(boundary);
        Units.Gap gap = units.gapBefore(boundary);
        if (gap != Units.Gap.NONE || before != Units.Type.IDEOGRAPH || after != Units.Type.IDEOGRAPH) {
            sink.accept(
                    Template.GAP.of(Units.key(gap), Units.key(before) * Byte.SIZE + Units.key(after)),
                    boundary,
                    boundary);
        }
    }

    /** A character that sounds like a road's suffix may be a typo for it. */
    private int classOf(int unit) {
        long classes = matches.single(unit).classes();
        boolean likeRoad = WordClass.ROAD.soundsAt(units.tokens, units.start(unit));
        return Long.hashCode(classes * 0x9E3779B97F4A7C15L)
                + (likeRoad ? Sounds.of(units.tokens.symbol(units.start(unit))) : 0);
    }

    private static int keyOf(Matches.Match match) {
        return keyOf(match.word().mainClass(), match.length());
    }

    private static int keyOf(int wordClass, int length) {
        return wordClass * Byte.SIZE + Math.min(length, LONGEST_WORD);
    }
}
